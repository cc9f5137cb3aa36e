/* A monkey, which keeps its distance, lobs chestnuts and steals free mounts. Two blows win it, or
 * one of its own chestnuts, which also knocks it off its perch. Won, it climbs walls. */
#include "monkey.h"

#include "collision/sweep.h"
#include "harm.h"
#include "manager.h"
#include "walking.h"
#include "water.h"

static const Fixed SCAMPER_SPEED = PX(4);
static const Fixed FLOAT_DEPTH = PX(24);

enum { EVERY, RANGE };
enum { SHY_CELLS = 2, SIGHT_BELOW_CELLS = 7, SIGHT_ABOVE_CELLS = 3 };
enum { AIM_TICKS = 30, THROW_TICKS = 16, SCAMPER_TICKS = 30, LOOK_AGAIN_TICKS = 10 };
enum { PELT_TICKS = 20 };

static bool sees_hero(const Step *step, const Character *self, Vec way)
{
    return int_abs(way.x) <= character_option(step, self, RANGE) * CELL &&
           way.y <= SIGHT_BELOW_CELLS * CELL && way.y >= -SIGHT_ABOVE_CELLS * CELL;
}

static bool can_run(Step *step, const Character *self)
{
    Hit ahead = sweep_body(step, self, side_ahead(self), SCAMPER_SPEED);
    return self->footing == FOOTING_GROUND && (!ahead.blocked || ahead.slope) &&
           !walking_at_ledge(step, self);
}

/* It runs once between two lobs, so one that is chased still fights. */
static bool try_scamper(Step *step, Character *self, Vec way)
{
    if (self->as.monkey.has_run || int_abs(way.x) > SHY_CELLS * CELL || int_abs(way.y) > CELL) {
        return false;
    }
    self->facing = -self->facing;
    if (!can_run(step, self)) {
        self->facing = -self->facing;
        return false;
    }
    self->as.monkey.has_run = true;
    enemy_set_state(self, MONKEY_SCAMPERING, SCAMPER_TICKS);
    return true;
}

static void sit(Step *step, Character *self)
{
    Vec way = enemy_way_to_hero(step, self);
    bool rested = enemy_time_is_up(self);
    if (self->footing == FOOTING_GROUND) {
        self->as.monkey.perch = self->position;
    }
    if (!sees_hero(step, self, way)) {
        return;
    }
    self->facing = way.x ? int_sign(way.x) : self->facing;
    if (try_scamper(step, self, way) || !rested || theft_begin(step, self)) {
        return;
    }
    if (chestnut_can_reach_hero(step, self)) {
        enemy_warn(step, self, MONKEY_AIMING, AIM_TICKS);
    } else {
        self->timer = LOOK_AGAIN_TICKS;
    }
}

static void aim(Step *step, Character *self)
{
    if (enemy_time_is_up(self)) {
        chestnut_lob_at_hero(step, self);
        self->as.monkey.has_run = false;
        enemy_set_state(self, MONKEY_THROWING, THROW_TICKS);
        step_emit(step, EVENT_ATTACK, self, 0);
    }
}

static void hunt(Step *step, Character *self)
{
    self->as.monkey.mischief_ticks -= self->as.monkey.mischief_ticks > 0;
    switch (self->state) {
    case MONKEY_SITTING:
        sit(step, self);
        break;
    case MONKEY_SCAMPERING:
        if (enemy_time_is_up(self) || !can_run(step, self)) {
            enemy_set_state(self, MONKEY_SITTING, 0);
        }
        break;
    case MONKEY_AIMING:
        aim(step, self);
        break;
    case MONKEY_THROWING:
        if (enemy_time_is_up(self)) {
            int32_t every = character_option(step, self, EVERY);
            enemy_set_state(self, MONKEY_SITTING, every - AIM_TICKS - THROW_TICKS);
        }
        break;
    case MONKEY_CROUCHING:
        theft_crouch(step, self);
        break;
    case MONKEY_LEAPING:
        theft_leap(step, self);
        break;
    default:
        if (enemy_time_is_up(self)) {
            enemy_set_state(self, MONKEY_SITTING, 0);
        }
        break;
    }
    if (self->state != MONKEY_LEAPING) {
        walking_go(step, self, self->state == MONKEY_SCAMPERING ? SCAMPER_SPEED : 0);
    }
    self->velocity.y = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
}

static void update(Step *step, Character *self)
{
    WildMode mode = wild_update(step, self);
    if (mode == WILD_HUNTING) {
        hunt(step, self);
    } else {
        monkey_update_won(step, self, mode);
    }
    bool climbs = mode != WILD_HUNTING && self->state == MONKEY_CLIMBING;
    self->as.monkey.afloat = !climbs && water_float(step, self, FLOAT_DEPTH);
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (enemy_is_ridden(step->world, self) && !enemy_is_reined(step->world, self) &&
        self->state == MONKEY_ON_FOOT) {
        enemy_turn_at_bump(step, self, contact);
    }
}

/* From a perch it falls to the hero's feet, where it is of use, and from a mount off the far side.
 */
static void knock_down(Step *step, Character *self, Blow blow)
{
    Vec way = enemy_way_to_hero(step, self);
    if (way.y > CELL + CELL / 2) {
        monkey_tumble(self, self->position.x + int_approach(way.x, 0, CELL + CELL / 2));
    } else if (self->footing == FOOTING_CHARACTER) {
        int32_t away = blow.direction ? blow.direction : -self->facing;
        monkey_tumble(self, self->position.x + away * (CELL + CELL / 2));
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    bool was_wild = !wild_is_tame(self);
    if (was_wild && blow.type == BLOW_RETURNED_SEED) {
        self->hit_points = 1;
        self->hurt_ticks = 0;
    }
    BlowResult result = wild_take_hit(step, self, blow);
    if (was_wild && wild_is_tame(self)) {
        knock_down(step, self, blow);
    }
    return result;
}

/* A stage may need it, so one that leaps or is knocked into a pit climbs back to its perch. */
static void perish(Step *step, Character *self)
{
    bool fell = character_box(self).top >= step->stage->rows * CELL;
    if (fell && theft_return_to_perch(step, self)) {
        self->tame_ticks = wild_is_tame(self);
        enemy_set_state(self, MONKEY_SITTING, AIM_TICKS);
    } else {
        harm_defeat(step, self);
    }
}

static const char *pose(const World *world, const Character *self)
{
    if (wild_is_tame(self)) {
        return monkey_won_pose(world, self);
    }
    bool airborne = self->footing == FOOTING_AIR && !self->as.monkey.afloat;
    if (self->state == MONKEY_LEAPING || (self->state == MONKEY_SITTING && airborne)) {
        return self->velocity.y < 0 ? "leap" : "fall";
    }
    bool gloats = self->state == MONKEY_SITTING && theft_is_under_way(world, self);
    return class_of(self)->info.poses[gloats ? MONKEY_JEERING : self->state];
}

const CharacterClass monkey_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(40), PX(48)},
    .info.poses =
        WORDS([MONKEY_SITTING] = "sit", [MONKEY_SCAMPERING] = "scamper", [MONKEY_AIMING] = "warn",
              [MONKEY_THROWING] = "throw", [MONKEY_CROUCHING] = "crouch", [MONKEY_LEAPING] = "leap",
              [MONKEY_JEERING] = "jeer", "fall", "tumble", "climb", "cling", "bound", "pelt",
              WILD_POSES),
    .info.attacks = WORDS("monkey_leap"),
    .info.options =
        {
            [EVERY] = {"every", OPTION_NUMBER, .fallback = 110, .min = 60, .max = 3600},
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 6, .min = 2, .max = 10},
        },
    .body = BODY_WILD | BODY_LOOSE,
    .hit_points = 2,
    .attack_ticks = PELT_TICKS,
    .update = update,
    .resolve = theft_resolve,
    .bump = bump,
    .hurt = hurt,
    .attack = monkey_pelt,
    .perish = perish,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
