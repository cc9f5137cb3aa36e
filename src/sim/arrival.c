#include "arrival.h"

#include "container.h"
#include "manager.h"
#include "wiring.h"

static bool is_coming(const Step *step, int32_t slot)
{
    return receiver_is_awaited(step->world, step->stage, slot) ||
           (step->world->characters[slot].body & BODY_ARRIVING);
}

/* The nearest of those that it travels with that is all there, or NULL. */
static const Character *carrier_of(const Step *step, int32_t slot)
{
    const Character *start = step->stage->start;
    for (; start[slot].body & BODY_ATTACHED; slot = start[slot].parent.slot) {
        if (!is_coming(step, start[slot].parent.slot)) {
            return world_find(step->world, start[slot].parent);
        }
    }
    return NULL;
}

static Vec place_of(const Step *step, int32_t slot)
{
    const Character *start = step->stage->start;
    const Character *carrier = carrier_of(step, slot);
    Vec moved =
        carrier ? vec_sub(carrier->position, start[step_slot(step, carrier)].position) : vec(0, 0);
    return vec_add(start[slot].position, moved);
}

/* Makes the slot hold its character as the stage describes it, but at this place. */
static Character *put(Step *step, int32_t slot, Vec feet, bool arriving)
{
    const Character *before = &step->world->characters[slot];
    Character character = step->stage->start[slot];
    character.position = feet;
    character.footing = FOOTING_AIR;
    character.support = (Handle){0};
    character.done = before->done | DONE_APPEARED;
    character.kept = before->kept;
    character.hit_points = character_alive(before) ? before->hit_points : character.hit_points;
    bool is_content = stage_container_of(step->stage, slot) != NO_PARENT;
    if (is_content && class_of(&character)->update) {
        /* What can act leaves its container behind. */
        character.body &= ~BODY_ATTACHED;
    }
    if (arriving) {
        bool pops_out = is_content && (class_of(&character)->info.roles & ROLE_PICKUP);
        character.body = BODY_ARRIVING;
        character.signal_ticks = pops_out ? POP_OUT_TICKS : ARRIVAL_TICKS;
    } else if ((character.body & BODY_LOOSE) &&
               terrain_holds(step->terrain, character_box(&character))) {
        character.footing = FOOTING_GROUND;
    }
    manager_replace(step->world, step->workspace, slot, &character);
    return step_edit(step, slot);
}

/* A child waits for its parent as well as for its own signals. */
static bool is_due(const Step *step, int32_t slot)
{
    const Stage *stage = step->stage;
    const Character *start = &stage->start[slot];
    if ((start->body & BODY_ATTACHED) &&
        receiver_is_awaited(step->world, stage, start->parent.slot)) {
        return false;
    }
    int32_t container = stage_container_of(stage, slot);
    if (container != NO_PARENT && !signal_holds(step->world, container)) {
        return false;
    }
    return (step->world->characters[slot].done & DONE_APPEARED) ||
           !kind_appears((Kind)start->kind) || receiver_is_on(step->world, stage, slot);
}

/* All are chosen before any begins, so that the order of their slots does not matter. */
static void begin_those_due(Step *step)
{
    uint64_t due[SLOT_WORDS] = {0};
    FOR_EACH_WIRED (slot, step->stage) {
        if (receiver_is_awaited(step->world, step->stage, slot) && is_due(step, slot)) {
            bits_add(due, slot);
        }
    }
    FOR_EACH_BIT (slot, due, SLOT_WORDS) {
        bool is_new = !(step->world->characters[slot].done & DONE_APPEARED);
        step_emit(step, EVENT_APPEAR, put(step, slot, place_of(step, slot), true), is_new);
    }
}

void arrival_recall(Step *step, Character *self)
{
    int32_t slot = step_slot(step, self);
    step_emit(step, EVENT_POP, self, 0);
    step_emit(step, EVENT_APPEAR, put(step, slot, step->stage->start[slot].position, true), 0);
}

static bool has_gate(Step *step, Box box)
{
    const SlotList *bodies = workspace_bodies(step->workspace, box);
    for (int32_t i = 0; i < bodies->count; i++) {
        if (step->world->characters[bodies->slots[i]].body & BODY_STRETCHES) {
            return true;
        }
    }
    return false;
}

bool arrival_find_place_aside(Step *step, Box box, int32_t first_way, Vec *feet)
{
    bool grounded = terrain_holds(step->terrain, box);
    for (int32_t i = 0; i < 2 * ASIDE_CELLS; i++) {
        Box there = box_moved(box, vec((i % 2 ? -first_way : first_way) * (i / 2 + 1) * CELL, 0));
        Box way = box_around(box, there);
        if (!terrain_overlaps(step->terrain, way) && !has_gate(step, way) &&
            !step_has_body(step, there, NULL) && !terrain_thorns_touch(step->terrain, there) &&
            (!grounded || terrain_holds(step->terrain, there))) {
            *feet = vec(box_centre(there).x, there.bottom);
            return true;
        }
    }
    return false;
}

static void follow_carrier(Step *step, Character *self)
{
    int32_t slot = step_slot(step, self);
    Vec place = place_of(step, slot);
    bool is_solid = step->stage->start[slot].body & BODY_SOLID;
    if (carrier_of(step, slot) &&
        !(is_solid && terrain_overlaps(step->terrain, box_on_feet(place, self->size)))) {
        self->position = place;
    }
}

static void advance(Step *step, Character *self)
{
    int32_t slot = step_slot(step, self);
    bool is_solid = step->stage->start[slot].body & BODY_SOLID;
    Vec place;
    self->signal_ticks -= self->signal_ticks > 0;
    if (self->signal_ticks > 0) {
        return;
    }
    int32_t away = world_hero(step->world)->position.x <= self->position.x ? 1 : -1;
    if (!is_solid || step_is_free(step, character_box(self), NULL)) {
        step_emit(step, EVENT_ARRIVE, put(step, slot, self->position, false), 0);
    } else if (!carrier_of(step, slot) &&
               arrival_find_place_aside(step, character_box(self), away, &place)) {
        /* The new place gets its own warning. */
        step_emit(step, EVENT_APPEAR, put(step, slot, place, true), 0);
    }
}

void arrivals_tick(Step *step)
{
    begin_those_due(step);
    /* All follow before any arrives, so that the order of their slots does not matter. */
    FOR_EACH_WIRED (slot, step->stage) {
        if (step->world->characters[slot].body & BODY_ARRIVING) {
            follow_carrier(step, step_edit(step, slot));
        }
    }
    FOR_EACH_WIRED (slot, step->stage) {
        if (step->world->characters[slot].body & BODY_ARRIVING) {
            advance(step, step_edit(step, slot));
        }
    }
}
