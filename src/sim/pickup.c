#include "pickup.h"

#include "manager.h"

void pickup_collect(Step *step, Character *pickup, EventType event, int32_t value)
{
    step_emit(step, event, pickup, value);
    pickup->done |= DONE_COLLECTED;
    manager_remove(step, pickup);
}

void pickup_equip(Step *step, Character *pickup, int32_t equipment)
{
    step->world->run.hero.has.equipment |= equipment;
    pickup_collect(step, pickup, EVENT_EQUIP, equipment);
}
