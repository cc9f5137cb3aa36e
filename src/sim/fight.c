#include "fight.h"

#include "boss.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

/* The walls close this far behind the hero, so that they shut on neither it nor its mount. */
static const Fixed THRESHOLD = CELL;

Box fight_arena(const Stage *stage, int32_t slot)
{
    const Placement *boss = &stage->placements[slot];
    int32_t left = boss->cell.x - boss->options[ARENA_WIDTH] / 2;
    int32_t floor = boss->cell.y + 1;
    return (Box){
        .left = int_max(left, 0) * CELL,
        .top = (floor - boss->options[ARENA_HEIGHT]) * CELL,
        .right = int_min(left + boss->options[ARENA_WIDTH], stage->columns) * CELL,
        .bottom = int_min(floor + boss->options[ARENA_DEPTH], stage->rows) * CELL,
    };
}

static bool has_entered(const Step *step, Box arena)
{
    Box hero = character_box(world_hero(step->world));
    /* The stage's own edge is a wall already. */
    Fixed left = arena.left > 0 ? arena.left + THRESHOLD : 0;
    Fixed right = arena.right - (arena.right < step->stage->columns * CELL ? THRESHOLD : 0);
    return hero.left >= left && hero.right <= right && hero.bottom > arena.top &&
           hero.bottom <= arena.bottom;
}

static void enter(Fight *fight, FightState state)
{
    fight->state = (int32_t)state;
    fight->ticks = 0;
}

/* The cell where the hero would land, if that is in the arena. Otherwise the cell that it is in. */
static Cell cell_under_hero(const Step *step, Box arena)
{
    Cell from = cell_of_feet(world_hero(step->world)->position);
    for (Cell cell = from; cell.y * CELL < arena.bottom; cell.y++) {
        if (terrain_holds(step->terrain, cell_box(cell))) {
            return cell;
        }
    }
    return from;
}

static void begin(Step *step, const Character *boss, Box arena)
{
    Fight *fight = &step->world->run.fight;
    int32_t slot = step_slot(step, boss);
    bool met = fight->met == slot;
    *fight = (Fight){.boss = slot, .arena = arena, .met = slot};
    enter(fight, met ? FIGHT_ON : FIGHT_ENTRANCE);
    step_emit(step, EVENT_ARENA, world_hero(step->world), 0);
    if (!met) {
        step_emit(step, EVENT_ENTRANCE, boss, 0);
    }
    /* Otherwise thorns would put the hero back outside the walls. */
    Fixed firm = cell_feet(hero_of(step)->firm_cell).x;
    if (firm < arena.left || firm > arena.right) {
        hero_of(step)->firm_cell = cell_under_hero(step, arena);
    }
}

/* Chooses between two bosses by place and not by slot: the nearer to the hero, then the left one,
 * then the lower. */
static bool comes_before(const Step *step, const Character *boss, const Character *other)
{
    Vec way = enemy_way_to_hero(step, boss);
    Vec other_way = enemy_way_to_hero(step, other);
    Fixed farther = vec_both_sides(way) - vec_both_sides(other_way);
    if (farther != 0) {
        return farther < 0;
    }
    return way.x != other_way.x ? way.x > other_way.x : way.y < other_way.y;
}

static void await_hero(Step *step)
{
    const PlacementLists *lists = step->stage->lists;
    const Character *nearest = NULL;
    for (int32_t slot = lists[HERO_SLOT].next_boss; slot != 0; slot = lists[slot].next_boss) {
        const Character *boss = world_find(step->world, (Handle){slot, 1});
        if (boss && !(boss->body & BODY_ARRIVING) &&
            has_entered(step, fight_arena(step->stage, slot)) &&
            (!nearest || comes_before(step, boss, nearest))) {
            nearest = boss;
        }
    }
    if (nearest) {
        begin(step, nearest, fight_arena(step->stage, step_slot(step, nearest)));
    }
}

static bool is_over_nothing(const Step *step, Box arena)
{
    const Character *hero = world_hero(step->world);
    return !step->world->run.hero.in_water && hero->footing != FOOTING_GROUND &&
           !terrain_holds(step->terrain, cell_box(cell_under_hero(step, arena))) &&
           !tile_has(terrain_tile(step->terrain, (Cell){fixed_to_cell(hero->position.x),
                                                        fixed_to_cell(arena.bottom - 1)}),
                     TRAIT_LIQUID);
}

/* The boss goes for good, so that no retry brings it back once a lantern has kept that. */
static void open_the_way(Step *step)
{
    Fight *fight = &step->world->run.fight;
    if (is_over_nothing(step, fight->arena)) {
        /* What held the hero up goes with the fight. This puts it on firm ground, unhurt. */
        hero_meet_thorns(step, step_hero(step));
    }
    Character *boss = manager_find(step, (Handle){fight->boss, 1});
    if (boss) {
        harm_pop(step, boss);
    }
    step_edit(step, fight->boss)->done |= DONE_COLLECTED;
    *fight = (Fight){.daylight = fight->daylight};
}

void fight_tick(Step *step)
{
    Fight *fight = &step->world->run.fight;
    if (fight->state == FIGHT_NONE) {
        fight->daylight -= int_sign(fight->daylight);
        await_hero(step);
        return;
    }
    fight->ticks++;
    if (fight->state == FIGHT_DEFEAT) {
        bool ends_stage = stage_ends_at(step->stage, fight->boss);
        if (ends_stage && fight->ticks >= FIGHT_DEFEAT_TICKS) {
            step_clear_stage(step);
        } else if (!ends_stage && fight->ticks >= FIGHT_OPENING_TICKS) {
            open_the_way(step);
        }
    } else if (!world_find(step->world, (Handle){fight->boss, 1})) {
        /* In a place that does not suit it, a boss may fall out of the stage or be crushed. */
        enter(fight, FIGHT_DEFEAT);
    } else if (fight->state == FIGHT_ENTRANCE && fight->ticks >= FIGHT_ENTRANCE_TICKS) {
        enter(fight, FIGHT_ON);
    }
}

/* What the boss sent out goes with it, except for what the hero is riding. */
static void remove_spawned_enemies(Step *step)
{
    const int32_t follower = ROLE_ENEMY | ROLE_SPAWNED_ONLY;
    FOR_EACH_BIT (slot, step->world->live, SLOT_WORDS) {
        const Character *character = &step->world->characters[slot];
        if ((class_of(character)->info.roles & follower) == follower &&
            character != hero_mount(step->world)) {
            harm_pop(step, step_edit(step, slot));
        }
    }
}

void fight_win(Step *step, Character *boss)
{
    enter(&step->world->run.fight, FIGHT_DEFEAT);
    step_emit(step, EVENT_TRIUMPH, boss, 0);
    remove_spawned_enemies(step);
}
