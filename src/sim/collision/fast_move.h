/* Short cuts for the many bodies that meet nothing in a tick. Each does exactly what body_move_y or
 * body_move_x would do for a body that nothing carries, or returns false and changes nothing. */
#pragma once

#include "collision/sweep.h"

/* Makes the move if it stays inside the body's free box: see near_index.h. `ahead` is one unit in
 * the direction of `by`, because what the body would only touch counts too. */
static inline bool fast_move_within_free_box(Step *step, Character *self, int32_t slot, Vec by,
                                             Vec ahead)
{
    Box *box = &step->workspace->boxes[slot];
    Box moved = box_moved(*box, by);
    Box path = box_around(*box, box_moved(moved, ahead));
    if (!box_contains(step->workspace->near_bodies.free_boxes[slot], path) ||
        terrain_arena(step->terrain)) {
        return false;
    }
    /* A free box lies within its owner's extent, so no index has to change. */
    *box = moved;
    self->position = vec_add(self->position, by);
    return true;
}

static inline bool fast_move_y(Step *step, Character *self, int32_t slot)
{
    Fixed speed = self->velocity.y;
    if (self->body & BODY_DROPPING) {
        return false;
    }
    if (self->footing == FOOTING_GROUND) {
        if (speed < 0 || !(self->body & BODY_SOLID) ||
            !sweep_is_surely_held(step, self, self->position)) {
            return false;
        }
        self->velocity.y = 0;
        return true;
    }
    if (speed == 0 && !(self->body & BODY_LOOSE)) {
        return true;
    }
    return !(self->body & BODY_STRETCHES) &&
           fast_move_within_free_box(step, self, slot, vec(0, speed), vec(0, speed < 0 ? -1 : 1));
}

static inline bool fast_move_x(Step *step, Character *self, int32_t slot)
{
    Vec by = vec(self->velocity.x, 0);
    if (self->footing == FOOTING_GROUND &&
        (self->velocity.y != 0 || !sweep_is_surely_held(step, self, vec_add(self->position, by)))) {
        return false;
    }
    return by.x == 0 || fast_move_within_free_box(step, self, slot, by, vec(int_sign(by.x), 0));
}
