/* Wild enemies, which must be won. One is all points until it is struck. Then it is tame: it lies
 * stunned and flat-topped, and is a ride for as long as the hero stays on. Left alone, it warns and
 * turns wild again.
 *
 * It counts as beaten from the first time that it is won, which sets DONE_REMOVED. Its `state` and
 * `timer` are its kind's, and start again from 0 whenever it is won or turns wild. */
#pragma once

#include "enemy.h"

#define ROLES_OF_A_WILD_ENEMY (ROLE_ENEMY | ROLE_MOUNT | ROLE_WILD)
#define BODY_WILD (BODY_SOLID | BODY_HURTS_AT_SIDES | BODY_HURTS_ON_TOP)

/* What `wild_pose` can answer. These end the kind's list of poses. */
#define WILD_POSES "stunned", "rouse", "ridden", "reined"

enum {
    WILD_STUN_TICKS = 5 * TICKS_PER_SECOND, /* for which it stays tame with no rider */
    WILD_ROUSE_TICKS = 50,                  /* the last of those, which are its warning */
    WILD_SPARED_TICKS = 40,                 /* the first, in which the hero's blows pass it by */
    WILD_FINISHING_BLOWS = 2,               /* that defeat a tame one */
};

typedef enum {
    WILD_HUNTING,
    WILD_STUNNED, /* tame, with no rider */
    WILD_RIDDEN,  /* the hero stands on it, or has leapt off at a gallop and may come down on it */
} WildMode;

static inline bool wild_is_tame(const Character *self)
{
    return self->tame_ticks > 0;
}

static inline bool wild_is_rousing(const Character *self)
{
    return wild_is_tame(self) && self->tame_ticks <= WILD_ROUSE_TICKS;
}

/* Keeps the stun's time, and says how the enemy should act on this tick. Call it first in
 * `update`. */
WildMode wild_update(Step *step, Character *self);

/* Draws a rider who holds the reins to its very middle. One who overhung it would be left on the
 * lip of a hole, or be hurt by what it runs up to. */
void wild_seat_rider(Step *step, const Character *self);

/* The usual `hurt`. The blow that takes its last hit point wins it, but a ram defeats it outright.
 * The hero cannot harm one that it has just won or just left, so a flurry does not cost the ride.
 */
BlowResult wild_take_hit(Step *step, Character *self, Blow blow);

/* Whether this is one of the blows that pass it by. */
bool wild_is_spared(const Character *self, Blow blow);

/* The attack of one that hunts. It strikes the hero and all else that is in the box, but for wild
 * ones of its own kind, and says whether it met anything. */
bool wild_strike(Step *step, const Character *self, Box box);

/* The same with a blow that comes up from the ground, which no shield or armour stops. */
void wild_strike_from_below(Step *step, const Character *self, Box box);

/* Makes it tame, whatever its hit points. */
void wild_win(Step *step, Character *self);

/* One of WILD_POSES while it is tame, and NULL while it hunts. */
const char *wild_pose(const World *world, const Character *self);

/* The usual `resistance`: the blows that are still needed to win it. */
int32_t wild_resistance(const Character *self);
