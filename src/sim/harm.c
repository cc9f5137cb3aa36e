#include "harm.h"

#include "manager.h"

enum { HIT_STOP_TICKS = 4 };

BlowResult harm_strike(Step *step, Character *target, Blow blow, Vec point)
{
    if (!character_alive(target) || !class_of(target)->hurt) {
        return BLOW_MISSED;
    }
    BlowResult result = class_of(target)->hurt(step, target, blow);
    if (result != BLOW_MISSED) {
        step_emit_at(step, result == BLOW_LANDED ? EVENT_HIT : EVENT_BLOCK, target, point, 0);
    }
    return result;
}

bool harm_is_walled_off(const Step *step, Box from, Side side, Box target, Vec point)
{
    Box ray = side_is_level(side) ? (Box){from.left, point.y, from.right, point.y + 1}
                                  : (Box){point.x, from.top, point.x + 1, from.bottom};
    Fixed gap = int_max(0, box_gap(ray, side, target));
    return terrain_sweep(step->terrain, ray, side, gap, PLANKS_NONE).distance < gap;
}

void harm_hit_stop(Step *step)
{
    step->world->run.hit_stop_ticks = HIT_STOP_TICKS;
}

void harm_defeat(Step *step, Character *character)
{
    step_emit(step, EVENT_DEFEAT, character, character->facing);
    manager_remove(step, character);
}

void harm_pop(Step *step, Character *character)
{
    step_emit(step, EVENT_POP, character, 0);
    manager_remove(step, character);
}

void harm_perish(Step *step, Character *character)
{
    if (class_of(character)->perish) {
        class_of(character)->perish(step, character);
    } else {
        harm_defeat(step, character);
    }
}
