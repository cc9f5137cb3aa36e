#include "step.h"

#include "turn_order.h"

/* This many places are kept for the hero's events, so that a crowd cannot use them all. */
enum { KEPT_FOR_HERO = 16 };

void step_overlaps(const Step *step, Box box, SlotList *found)
{
    found->count = workspace_overlaps(step->workspace, box, found->slots);
    order_list(step, found);
}

void step_bodies(const Step *step, Box box, SlotList *found)
{
    found->count = workspace_bodies_into(step->workspace, box, found->slots);
    order_list(step, found);
}

void step_non_solids(const Step *step, Box box, SlotList *found)
{
    found->count = workspace_non_solids(step->workspace, box, found->slots);
    order_list(step, found);
}

bool step_has_body(Step *step, Box box, const Character *except)
{
    const SlotList *near = workspace_bodies(step->workspace, box);
    for (int32_t i = 0; i < near->count; i++) {
        if (&step->world->characters[near->slots[i]] != except) {
            return true;
        }
    }
    return false;
}

bool step_is_free(Step *step, Box box, const Character *except)
{
    return !terrain_overlaps(step->terrain, box) && !step_has_body(step, box, except);
}

void step_emit(Step *step, EventType type, const Character *who, int32_t value)
{
    step_emit_at(step, type, who, who->position, value);
}

void step_emit_at(Step *step, EventType type, const Character *who, Vec position, int32_t value)
{
    int32_t slot = who ? step_slot(step, who) : -1;
    Events *events = step->events;
    if (events->count < MAX_EVENTS - (slot == HERO_SLOT ? 0 : KEPT_FOR_HERO)) {
        Kind kind = who ? (Kind)who->kind : KIND_NONE;
        events->items[events->count++] = (Event){type, kind, slot, position, value};
    }
}

void step_clear_stage(Step *step)
{
    if (step->world->run.state == STATE_PLAYING) {
        step->world->run.state = STATE_CLEARED;
        step_emit(step, EVENT_CLEAR, world_hero(step->world), 0);
    }
}
