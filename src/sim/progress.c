#include "progress.h"

#include "manager.h"

void progress_collect(Step *step, Character *pickup, EventType event, int32_t value)
{
    step_emit(step, event, pickup, value);
    pickup->done |= DONE_COLLECTED;
    manager_remove(step, pickup);
}

void progress_equip(Step *step, Character *pickup, int32_t equipment)
{
    step->world->run.hero.has.equipment |= equipment;
    progress_collect(step, pickup, EVENT_EQUIP, equipment);
}

void progress_clear(Step *step)
{
    if (step->world->run.state == STATE_PLAYING) {
        step->world->run.state = STATE_CLEARED;
        step_emit(step, EVENT_CLEAR, world_hero(step->world), 0);
    }
}
