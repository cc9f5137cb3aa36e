#include "walking.h"

#include "collision/body.h"
#include "collision/sweep.h"
#include "water.h"

static const Fixed ICE_GRIP = PX(0.25);
static const Fixed SINK_SPEED = PX(2);
/* This is more than the 8 px that a walker has to spare in a hole one cell wide. */
static const Fixed TURNING_SPACE = PX(12);

bool walking_on_ice(const Step *step, const Character *self)
{
    return self->footing == FOOTING_GROUND && terrain_is_icy(step->terrain, character_box(self));
}

void walking_go(Step *step, Character *self, Fixed speed)
{
    Fixed wanted = self->facing * speed;
    bool slips = self->velocity.x != wanted && walking_on_ice(step, self);
    self->velocity.x = slips ? int_approach(self->velocity.x, wanted, ICE_GRIP) : wanted;
}

void walking_fall(Step *step, Character *self)
{
    bool in_water = water_at(step, box_centre(character_box(self)));
    self->velocity.y = int_min(self->velocity.y + GRAVITY, in_water ? SINK_SPEED : FASTEST_FALL);
}

static Fixed speed_to_rise(Fixed height)
{
    Fixed speed = 0;
    for (Fixed risen = 0; risen < height; risen += speed) {
        speed += GRAVITY;
    }
    return speed + GRAVITY;
}

void walking_launch(Step *step, Character *body, Fixed y)
{
    if (body_is_enclosed(step->world, body)) {
        return;
    }
    body->velocity.y = -speed_to_rise(body->position.y - y + LAUNCH_MARGIN);
    body_leave_footing(body);
    if (class_of(body)->launched) {
        class_of(body)->launched(step, body);
    }
}

/* Whether there is no floor this far beyond one side of it. */
static bool drops_away(Step *step, const Character *self, Side side, Fixed distance)
{
    if (self->footing == FOOTING_AIR) {
        return false;
    }
    Box box = character_box(self);
    Box toe = box_moved(box_beside(box, side, 1), side_vec(side, distance));
    if (sweep_is_surely_held(step, self, vec(toe.left, toe.bottom))) {
        return false;
    }
    /* On a slope it rests on its rear corner, and the floor ahead is as far down as it is wide. */
    Fixed depth = self->size.x + distance + PX(1);
    if (terrain_is_open(step->stage, box_stretched(toe, SIDE_BOTTOM, depth + 1)) &&
        !step_has_body(step, box_beside(toe, SIDE_BOTTOM, 1), self)) {
        return true;
    }
    if (terrain_overlaps(step->terrain, toe)) {
        return false;
    }
    Hit below = sweep(step, self, toe, SIDE_BOTTOM, depth);
    if (below.blocked && below.distance == 0) {
        return false;
    }
    Vec floor = vec(toe.left, toe.bottom + below.distance);
    bool on_slope = self->position.y % CELL != 0;
    return !(self->footing == FOOTING_GROUND && below.tile &&
             (on_slope || tile_is_slope(terrain_tile_at(step->terrain, floor)) ||
              tile_is_slope(terrain_tile_at(step->terrain, self->position))));
}

bool walking_at_ledge(Step *step, const Character *self)
{
    return drops_away(step, self, side_ahead(self), 0);
}

bool walking_at_brink(Step *step, const Character *self, bool afloat)
{
    Vec toe = vec(self->position.x + self->facing * (self->size.x / 2 + 1), self->position.y);
    if (afloat) {
        return !water_at(step, toe) && !tile_is_floor(terrain_tile_at(step->terrain, toe));
    }
    return !water_at(step, toe) && walking_at_ledge(step, self);
}

static bool is_blocked(Step *step, const Character *self, Side side)
{
    Hit hit = sweep_body(step, self, side, TURNING_SPACE);
    return (hit.distance < TURNING_SPACE && !hit.slope) || hit.overlapped >= 0;
}

bool walking_turn(Step *step, Character *self, bool avoids_ledges)
{
    Side behind = side_opposite(side_ahead(self));
    if ((avoids_ledges && drops_away(step, self, behind, TURNING_SPACE)) ||
        is_blocked(step, self, behind)) {
        return false;
    }
    self->facing = -self->facing;
    return true;
}

void walking_patrol(Step *step, Character *self, Fixed speed)
{
    bool stuck = walking_at_ledge(step, self) &&
                 (!walking_turn(step, self, true) || walking_at_ledge(step, self));
    walking_go(step, self, stuck ? 0 : speed);
}
