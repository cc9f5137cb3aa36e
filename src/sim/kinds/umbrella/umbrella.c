/* An old paper umbrella that hops on its one leg. It springs up over the hero, opens, and drips as
 * it comes down. Won, it is a glider: see gliding.c. */
#include "umbrella.h"

#include "collision/sweep.h"
#include "drift.h"
#include "manager.h"
#include "walking.h"
#include "water.h"

static const Fixed HOP_SPEED = PX(1.5);
static const Fixed LEAP_SPEED = PX(15.5);
static const Fixed LEAP_FORWARD_SPEED = PX(4);
static const Fixed STALKING_SPEED = PX(2);
static const Fixed STALKING_GRIP = PX(0.125);
static const Fixed SINK_SPEED = PX(1.25);
static const Fixed DEEPEST_DROP = 6 * CELL; /* that it will drift over */
static const Fixed DRIP_HEIGHT = PX(24);

enum { HOPPING, WARNING, LEAPING, DRIPPING, RESTING };
enum { SIGHT_CELLS = 4, WARN_TICKS = 28, TICKS_A_DRIP = 30, REST_TICKS = 70 };

/* It keeps over its floor, so that a stage does not lose its ride. */
static void drift_toward_hero(Step *step, Character *self, Fixed speed)
{
    Box toe = box_beside(character_box(self), side_of_x(speed), 1);
    toe = box_moved(toe, vec(speed, 0));
    Hit below = sweep(step, self, toe, SIDE_BOTTOM, DEEPEST_DROP);
    bool is_safe = below.blocked &&
                   !terrain_thorns_touch(step->terrain, box_moved(toe, vec(0, below.distance)));
    self->velocity.x = is_safe ? speed : 0;
}

static void drip(Step *step, Character *self)
{
    int32_t way = int_sign(enemy_way_to_hero(step, self).x);
    drift_toward_hero(step, self,
                      int_approach(self->velocity.x, way * STALKING_SPEED, STALKING_GRIP));
    self->velocity.y = int_min(self->velocity.y, SINK_SPEED);
    if (self->timer == 0) {
        /* From each side of the rim in turn. */
        self->timer = TICKS_A_DRIP;
        self->as.umbrella.drips_left = !self->as.umbrella.drips_left;
        Fixed side = (self->as.umbrella.drips_left ? -1 : 1) * self->size.x / 3;
        Vec place = vec_add(self->position, vec(side, -DRIP_HEIGHT));
        Character drop = manager_prepare(step, KIND_DRIP, place, self->facing);
        manager_spawn(step, &drop);
    }
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    walking_fall(step, self);
    bool landed = self->footing != FOOTING_AIR || water_float(step, self, UMBRELLA_FLOAT_DEPTH);
    self->as.umbrella.momentum = self->as.umbrella.owed = self->as.umbrella.lift = 0;
    if (self->state == HOPPING) {
        walking_patrol(step, self, self->footing != FOOTING_AIR ? HOP_SPEED : 0);
        if (landed && enemy_notices_hero(step, self, SIGHT_CELLS)) {
            enemy_face_hero(step, self);
            enemy_warn(step, self, WARNING, WARN_TICKS);
        }
    } else if (self->state == WARNING || self->state == RESTING) {
        walking_go(step, self, 0);
        if (over && self->state == WARNING) {
            self->velocity.y = -LEAP_SPEED;
            step_emit(step, EVENT_ATTACK, self, 0);
        }
        self->state = !over ? self->state : self->state == WARNING ? LEAPING : HOPPING;
    } else if (landed) {
        enemy_set_state(self, RESTING, REST_TICKS);
    } else if (self->state == DRIPPING) {
        drip(step, self);
    } else {
        drift_toward_hero(step, self, self->facing * LEAP_FORWARD_SPEED);
        if (self->velocity.y >= 0) {
            enemy_set_state(self, DRIPPING, MIN_WARNING_TICKS);
            step_emit(step, EVENT_JUMP, self, 0);
        }
    }
}

static void update(Step *step, Character *self)
{
    WildMode mode = wild_update(step, self);
    if (mode == WILD_HUNTING) {
        hunt(step, self);
    } else {
        umbrella_ride(step, self, mode);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (wild_is_tame(self)) {
        umbrella_ride_bump(step, self, contact);
    } else if (self->state == HOPPING && contact.side == side_ahead(self)) {
        walking_turn(step, self, true);
    }
}

static const char *pose(const World *world, const Character *self)
{
    static const char *const POSES[] = {"hop", "warn", "leap", "drip", "rest"};
    if (wild_is_tame(self)) {
        return umbrella_ride_pose(world, self);
    }
    return self->state == HOPPING && self->velocity.x == 0 ? "stand" : POSES[self->state];
}

const CharacterClass umbrella_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(56), PX(56)},
    .info.poses = WORDS("stand", "hop", "warn", "leap", "drip", "rest", "skip", "hover", "glide",
                        "soar", "plunge", "twirl", WILD_POSES),
    .body = BODY_WILD | BODY_LOOSE,
    .hit_points = 1,
    .attack_ticks = UMBRELLA_ATTACK_TICKS,
    .drifting = &DRIFTING_GLIDES,
    .update = update,
    .bump = bump,
    .hurt = wild_take_hit,
    .attack = umbrella_attack,
    .launched = umbrella_launched,
    .blown = umbrella_blown,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
