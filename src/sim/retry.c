#include "retry.h"

#include "manager.h"
#include "safe_place.h"
#include "wiring.h"

/* Enemies may have been placed right beside a lantern. */
enum { LANTERN_SAFE_TICKS = 40 };

void retry_keep(Step *step, Character *lantern)
{
    World *world = step->world;
    Run *run = &world->run;
    run->lantern = step_slot(step, lantern);
    run->kept = run->hero.has;
    run->visit = (LanternVisit){world_hero(world)->position, run->hero.firm_cell};
    lantern->done |= DONE_LATCHED;
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        world->characters[slot].kept = world->characters[slot].done;
    }
    cell_set_copy(&world->kept_gone, &world->gone, step->stage);
}

void retry_place_hero(World *world, const Stage *stage)
{
    Character *self = &world->characters[HERO_SLOT];
    *self = stage->start[HERO_SLOT];
    self->hit_points = world_full_hearts(world);
    bits_add(world->touched, HERO_SLOT);
    Cell cell = cell_of_feet(self->position);
    if (world->run.lantern != 0 && safe_place_for_retry(world, stage, &cell)) {
        self->position = safe_place_feet(world_terrain(world, stage), cell);
        self->support = (Handle){0};
        self->footing = FOOTING_GROUND;
        self->hurt_ticks = LANTERN_SAFE_TICKS;
    }
    world->run.hero = (Hero){.has = world->run.kept, .firm_cell = cell};
}

/* Whether a character can only hold its children in place, and never takes them anywhere. */
static bool only_holds_children(const Character *start)
{
    const CharacterClass *class = class_of(start);
    bool moves = class->update && !(class->info.roles & ROLE_STATIONARY);
    return !moves && start->footing != FOOTING_CHARACTER && !(start->body & BODY_ATTACHED);
}

/* An enemy that was beaten comes back, because it may be the only mount. What its defeat opened
 * stays open, since its DONE_REMOVED is kept. */
static Character as_kept(const World *world, const Stage *stage, int32_t slot)
{
    Character character = *manager_start_of(stage, slot);
    int32_t kept = world->characters[slot].kept;
    if (kept & DONE_COLLECTED) {
        character = (Character){.generation = character.generation};
    } else if (bits_has(stage->appearing, slot)) {
        character = (Character){0};
    }
    character.done = character.kept = kept;
    int32_t parent = character.parent.slot;
    if ((world->characters[parent].kept & DONE_REMOVED) &&
        only_holds_children(&stage->start[parent])) {
        character.body &= ~BODY_ATTACHED;
    }
    return character;
}

/* Whether the block is part of a pile with open air on top. */
static bool can_be_stood_on(const Stage *stage, Cell cell)
{
    while (tile_has(stage_tile(stage, cell), TRAIT_BREAKS)) {
        cell.y--;
    }
    return !tile_is_block(stage_tile(stage, cell));
}

/* A block that can be stood on may be needed as a floor. So it comes back, as long as the hero has
 * the slash to break it again. */
static bool stays_broken(const World *world, const Stage *stage, Cell cell)
{
    Tile tile = stage_tile(stage, cell);
    bool can_slash = (world->run.kept.abilities & ABILITY_SLASH) && !tile_has(tile, TRAIT_HARD);
    return tile_has(tile, TRAIT_BREAKS) && !(can_slash && can_be_stood_on(stage, cell));
}

static void restore_cells(World *world, const Stage *stage)
{
    world->crumbling = (Crumbling){0};
    cell_set_clear(&world->gone, stage);
    Cell cell;
    for (int32_t cursor = 0; cell_set_next(&world->kept_gone, stage, &cursor, &cell);) {
        cell_set_put(&world->gone, stage, cell,
                     stays_broken(world, stage, cell) ||
                         tile_has(stage_tile(stage, cell), TRAIT_HIDES));
    }
}

static void restore_characters(Step *step)
{
    World *world = step->world;
    for (int32_t slot = 0; slot < MAX_CHARACTERS; slot++) {
        Character character = as_kept(world, step->stage, slot);
        if (!character_equals(&character, &world->characters[slot])) {
            manager_replace(world, step->workspace, slot, &character);
        }
    }
    /* This is a second pass, so that each can look at the others as they have been restored. */
    FOR_EACH_BIT (slot, world->live, SLOT_WORDS) {
        const CharacterClass *class = class_of(&world->characters[slot]);
        if (class->restore) {
            class->restore(world, step->stage, step_edit(step, slot));
            workspace_index(step->workspace, world, slot);
        }
    }
}

void retry_restore(Step *step)
{
    restore_cells(step->world, step->stage);
    restore_characters(step);
    signals_settle(step->world, step->stage);
    retry_place_hero(step->world, step->stage);
    workspace_index(step->workspace, step->world, HERO_SLOT);
}

void retry_now(Step *step)
{
    Run *run = &step->world->run;
    *run = (Run){
        .tick = run->tick,
        .held = run->held,
        .assists = run->assists,
        .retries = run->retries + 1,
        .lantern = run->lantern,
        .kept = run->kept,
        .visit = run->visit,
        .fight.met = run->fight.met,
        .amulets = run->amulets,
        .extra_hearts = run->extra_hearts,
    };
    retry_restore(step);
    step_emit(step, EVENT_RETRY, world_hero(step->world), 0);
}
