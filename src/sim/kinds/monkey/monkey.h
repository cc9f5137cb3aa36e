/* What the monkey's files share. monkey.c has its class and its lobs, theft.c how it steals a
 * mount, carrying.c what it does once it is won, and chestnut.c what it throws. */
#pragma once

#include "wild.h"

/* Its states while it hunts. */
enum {
    MONKEY_SITTING,
    MONKEY_SCAMPERING,
    MONKEY_AIMING,
    MONKEY_THROWING,
    MONKEY_CROUCHING,
    MONKEY_LEAPING,
    MONKEY_JEERING,
};

/* Its states once it is won. */
enum { MONKEY_ON_FOOT, MONKEY_TUMBLING, MONKEY_CLIMBING, MONKEY_CLINGING };

/* The velocity with which something goes this way in this many ticks, if gravity is added before
 * each move. */
static inline Vec arc_velocity(Vec way, Fixed gravity, int32_t ticks)
{
    return vec(way.x / ticks, way.y / ticks - gravity * (ticks + 1) / 2);
}

/* ---- chestnut.c ---- */
/* Whether a lob of the monkey's could reach the hero. */
bool chestnut_can_reach_hero(const Step *step, const Character *monkey);
void chestnut_lob_at_hero(Step *step, const Character *monkey);
/* Throws one that strikes enemies and spares the hero. */
void chestnut_throw_for_hero(Step *step, const Character *monkey, Vec velocity);

/* ---- theft.c ---- */
/* Crouches to leap, if a free mount is near. */
bool theft_begin(Step *step, Character *self);
/* These are `update` for MONKEY_CROUCHING and MONKEY_LEAPING. */
void theft_crouch(Step *step, Character *self);
void theft_leap(Step *step, Character *self);
/* Steers the mount that it has stolen, or gives it up. Call it from `resolve`. */
void theft_resolve(Step *step, Character *self);
bool theft_is_under_way(const World *world, const Character *self);
/* Puts it back where it last sat, in a puff. False if that place has gone or is taken. */
bool theft_return_to_perch(Step *step, Character *self);

/* ---- carrying.c ---- */
void monkey_update_won(Step *step, Character *self, WildMode mode);
/* Makes one that has just been won fall toward this x. */
void monkey_tumble(Character *self, Fixed goal_x);
void monkey_pelt(Step *step, Character *self, int32_t age);
const char *monkey_won_pose(const World *world, const Character *self);
