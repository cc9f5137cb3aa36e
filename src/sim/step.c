#include "step.h"

#include "order.h"

/* A crowd cannot use up the places that the hero's own events need. */
enum { KEPT_FOR_HERO = 16 };

void step_overlaps(const Step *step, Box box, SlotList *found)
{
    found->count = scratch_overlaps(step->scratch, box, found->slots);
    order_list(step, found);
}

void step_bodies(const Step *step, Box box, SlotList *found)
{
    found->count = scratch_bodies_into(step->scratch, box, found->slots);
    order_list(step, found);
}

void step_things(const Step *step, Box box, SlotList *found)
{
    found->count = scratch_things(step->scratch, box, found->slots);
    order_list(step, found);
}

bool step_has_body(Step *step, Box box, const Character *except)
{
    const SlotList *near = scratch_bodies(step->scratch, box);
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
