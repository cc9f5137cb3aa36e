/* A frog that crouches, then leaps toward the hero as high as the hero jumps. Ridden, it leaps on
 * its own way; under the reins it leaps at once, straight up unless it is steered. It floats.
 * Its rider can make its tongue strike an enemy, or fetch what lies out of reach. */
#include "enemy.h"
#include "mount_attack.h"
#include "walking.h"
#include "water.h"

static const Fixed LEAP_SPEED = PX(15.5);
static const Fixed FORWARD_SPEED = PX(3);
static const Fixed SPURRED_SPEED = PX(5);
static const Fixed FLOAT_DEPTH = PX(18);
static const Fixed MOUTH_HEIGHT = PX(14);
static const Fixed TONGUE_STEP = CELL / 2; /* how far it goes out in a tick */

enum { SITTING, CROUCHING, LEAPING };
enum { REST_TICKS = 40, CROUCH_TICKS = 24, SPURRED_CROUCH_TICKS = 10, SIGHT_CELLS = 7 };
enum { TONGUE_STEPS = 6, TONGUE_BACK_TICK = 11, TONGUE_TICKS = 18 };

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

static void fetch(Step *step, const Character *self, Box tongue)
{
    SlotList met;
    mount_attack_targets(step, self, tongue, &met);
    for (int32_t i = 0; i < met.count; i++) {
        Character *thing = step_edit(step, met.slots[i]);
        if (character_alive(thing) && (class_of(thing)->info.roles & ROLE_PICKUP) &&
            class_of(thing)->touch) {
            class_of(thing)->touch(step, thing);
        }
    }
}

static int32_t tongue_steps_to_wall(const Step *step, const Character *self)
{
    Box mouth = character_box(self);
    mouth.bottom -= MOUTH_HEIGHT;
    mouth.top = mouth.bottom - 1;
    Fixed reach = TONGUE_STEPS * TONGUE_STEP;
    return terrain_sweep(step->terrain, mouth, side_ahead(self), reach, PLANKS_NONE).distance /
           TONGUE_STEP;
}

static void lash(Step *step, Character *self, int32_t age)
{
    int32_t *out = &self->as.hopper.tongue_out;
    int32_t *is_spent = &self->as.hopper.tongue_is_spent;
    if (age == 0) {
        *out = *is_spent = 0;
    }
    if (*is_spent || age >= TONGUE_BACK_TICK) {
        *out = int_max(*out - 1, 0);
        return;
    }
    *out = int_min(*out + 1, tongue_steps_to_wall(step, self));
    /* It reaches as high as the frog does, so that the rider need not aim to the pixel. */
    Box tongue = box_beside(character_box(self), side_ahead(self), *out * TONGUE_STEP);
    if (*out > 0) {
        fetch(step, self, tongue);
        *is_spent = mount_attack_strike(step, self, tongue, self->facing) != BLOW_MISSED;
    }
}

#define TONGUE_POSES "gape", "tongue_1", "tongue_2", "tongue_3", "tongue_4", "tongue_5", "tongue_6"

static const char *pose(const World *world, const Character *self)
{
    static const char *const TONGUES[TONGUE_STEPS + 1] = {TONGUE_POSES};
    if (self->attack_ticks > 0) {
        return TONGUES[self->as.hopper.tongue_out];
    }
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
    .info.poses = WORDS("sit", "crouch", "leap", "fall", "swim", "ridden", TONGUE_POSES),
    .body = BODY_MOUNT | BODY_LOOSE,
    .hit_points = 1,
    .attack_ticks = TONGUE_TICKS,
    .update = update,
    .bump = bump,
    .hurt = enemy_take_hit,
    .attack = lash,
    .pose = pose,
    .aid = roaming_aid,
};
