#include "progress.h"

#include "cells.h"
#include "manager.h"

/* Enemies may have been placed right beside a lantern. */
enum { LANTERN_SAFE_TICKS = 40 };

void progress_collect(Step *step, Character *pickup, EventType event, int32_t value)
{
    step_emit(step, event, pickup, value);
    pickup->claim = CLAIM_TAKEN;
    manager_remove(step, pickup);
}

void progress_equip(Step *step, Character *pickup, int32_t equipment)
{
    step->world->run.hero.has.equipment |= equipment;
    progress_collect(step, pickup, EVENT_EQUIP, equipment);
}

void progress_keep(Step *step, Character *lantern)
{
    World *world = step->world;
    world->run.lantern = step_slot(step, lantern);
    world->run.kept = world->run.hero.has;
    lantern->claim = CLAIM_KEPT;
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        if (world->characters[slot].claim == CLAIM_TAKEN) {
            world->characters[slot].claim = CLAIM_KEPT;
        }
    }
}

void progress_start_hero(World *world, const Stage *stage)
{
    Character *self = &world->characters[HERO_SLOT];
    Terrain terrain = stage_terrain(stage);
    *self = stage->start[HERO_SLOT];
    bits_add(world->touched, HERO_SLOT);
    if (world->run.lantern != 0) {
        Vec feet = stage->start[world->run.lantern].position;
        Box box = box_on_feet(feet, self->size);
        if (!terrain_overlaps(terrain, box)) {
            self->position = feet;
            self->support = (Handle){0};
            self->footing = terrain_holds(terrain, box) ? FOOTING_GROUND : FOOTING_AIR;
            self->hurt_ticks = LANTERN_SAFE_TICKS;
        }
    }
    world->run.hero = (Hero){.has = world->run.kept, .firm_cell = cell_of_feet(self->position)};
}

static Character restored(const Step *step, int32_t slot)
{
    Character character = *manager_start_of(step->stage, slot);
    if (step->world->characters[slot].claim != CLAIM_KEPT) {
        return character;
    }
    if (!(class_of(&character)->info.roles & ROLE_CHECKPOINT)) {
        character = (Character){.generation = character.generation};
    }
    character.claim = CLAIM_KEPT;
    return character;
}

void progress_retry(Step *step)
{
    World *world = step->world;
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        Character character = restored(step, slot);
        manager_replace(world, step->scratch, slot, &character);
    }
    cells_restore_all(world, step->stage);
    Run last = world->run;
    world->run = (Run){
        .tick = last.tick,
        .held = last.held,
        .assists = last.assists,
        .retries = last.retries + 1,
        .lantern = last.lantern,
        .kept = last.kept,
        .fight.met = last.fight.met,
    };
    progress_start_hero(world, step->stage);
    scratch_index(step->scratch, world, HERO_SLOT);
    step_emit(step, EVENT_RETRY, world_hero(world), 0);
}

void progress_clear(Step *step)
{
    if (step->world->run.state == STATE_PLAYING) {
        step->world->run.state = STATE_CLEARED;
        step_emit(step, EVENT_CLEAR, world_hero(step->world), 0);
    }
}
