/* A frog that crouches, then leaps toward the hero as high as the hero jumps. Ridden, it leaps on
 * its own way; under the reins it leaps at once, straight up unless it is steered. It floats. */
#include "enemy.h"
#include "walking.h"
#include "water.h"

static const Fixed LEAP_SPEED = PX(15.5);
static const Fixed FORWARD_SPEED = PX(3);
static const Fixed SPURRED_SPEED = PX(5);
static const Fixed FLOAT_DEPTH = PX(18);

enum { SITTING, CROUCHING, LEAPING };
enum { REST_TICKS = 40, CROUCH_TICKS = 24, SPURRED_CROUCH_TICKS = 10, SIGHT_CELLS = 7 };

static void sit(Step *step, Character *self, Reins reins)
{
    Vec way = enemy_way_to_hero(step, self);
    bool rested = enemy_time_is_up(self);
    if (reins.held) {
        enemy_set_state(self, CROUCHING, SPURRED_CROUCH_TICKS);
    } else if (rested && enemy_is_ridden(step->world, self)) {
        enemy_set_state(self, CROUCHING, CROUCH_TICKS);
    } else if (rested && vec_longer_side(way) <= SIGHT_CELLS * CELL) {
        self->facing = way.x ? int_sign(way.x) : self->facing;
        enemy_warn(step, self, CROUCHING, CROUCH_TICKS);
    }
}

static void leap(Step *step, Character *self)
{
    self->velocity.y = -LEAP_SPEED;
    self->as.hopper.leap_speed = FORWARD_SPEED;
    enemy_set_state(self, LEAPING, 0);
    step_emit(step, EVENT_ATTACK, self, 0);
}

static void update(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    bool settled = self->footing != FOOTING_AIR || self->as.hopper.afloat;
    if (self->state == LEAPING && settled) {
        enemy_set_state(self, SITTING, REST_TICKS);
    } else if (self->state == SITTING && settled) {
        sit(step, self, reins);
    } else if (self->state == CROUCHING && enemy_time_is_up(self) && settled) {
        leap(step, self);
    }
    if (reins.held) {
        self->as.hopper.leap_speed = reins.direction ? SPURRED_SPEED : 0;
    }
    walking_go(step, self, self->state == LEAPING ? self->as.hopper.leap_speed : 0);
    self->velocity.y = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
    self->as.hopper.afloat = water_float(step, self, FLOAT_DEPTH);
}

/* It keeps pressing on a wall while it rises, so it can clear one that is low enough. */
static void bump(Step *step, Character *self, Contact contact)
{
    if (self->state == LEAPING && self->velocity.y > 0) {
        enemy_turn_at_bump(step, self, contact);
    }
}

static const char *pose(const World *world, const Character *self)
{
    if (self->state == CROUCHING) {
        return "crouch";
    }
    if (self->as.hopper.afloat) {
        return "swim";
    }
    if (self->footing == FOOTING_AIR) {
        return self->velocity.y < 0 ? "leap" : "fall";
    }
    return enemy_is_ridden(world, self) ? "ridden" : "sit";
}

const CharacterClass hopper_class = {
    .info.code = "H",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(40), PX(36)},
    .info.poses = WORDS("sit", "crouch", "leap", "fall", "swim", "ridden"),
    .body = BODY_MOUNT | BODY_LOOSE,
    .hit_points = 1,
    .update = update,
    .bump = bump,
    .hurt = enemy_take_hit,
    .pose = pose,
    .aid = roaming_aid,
};
