#include "water.h"

static const Fixed RISE_SPEED = PX(2);

bool water_float(const Step *step, Character *self, Fixed depth)
{
    if (self->velocity.y < -RISE_SPEED) {
        return false;
    }
    Vec line = vec(self->position.x, self->position.y - depth);
    Fixed below_line = int_max(self->velocity.y, 0);
    if (water_at(step, line)) {
        bool deep = water_at(step, vec(line.x, line.y - RISE_SPEED));
        self->velocity.y = deep ? -RISE_SPEED : fixed_to_cell(line.y) * CELL - line.y;
        return true;
    }
    if (water_at(step, vec(line.x, line.y + below_line))) {
        self->velocity.y = fixed_to_cell(line.y + below_line) * CELL - line.y;
        return true;
    }
    return false;
}

void water_splash(Step *step, const Character *self, Vec point)
{
    Fixed surface = fixed_to_cell(point.y + CELL / 2) * CELL;
    step_emit_at(step, EVENT_SPLASH, self, vec(point.x, surface), 0);
}
