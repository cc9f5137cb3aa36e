/* What the great boar's files share. It goes round one loop: it stalks the hero with its bristles
 * up, attacks, and is winded with them down. Only then, or as it charges, can it be mounted. */
#pragma once

#include "boss.h"

typedef enum {
    BOAR_SLEEPING,
    BOAR_WAKING,
    BOAR_STALKING,
    /* attacks.c */
    BOAR_PAWING,
    BOAR_CHARGING,
    BOAR_SKIDDING,
    BOAR_REARING,
    BOAR_STAMPING,
    BOAR_CALLING,
    /* The openings in which it can be mounted, and the states that end them. */
    BOAR_WINDED,
    BOAR_DAZED,
    BOAR_QUIVERING,
    BOAR_BRISTLING,
    /* ride.c */
    BOAR_RIDDEN,
    BOAR_CROUCHING,
    BOAR_BUCKING,
    BOAR_TOSSING,
    BOAR_CRASHED,
    BOAR_RAGING, /* between two phases */
    BOAR_BEATEN,
    BOAR_STATE_COUNT,
} BoarState;

/* In the order of its class's `attacks`. */
typedef enum { BOAR_CHARGE, BOAR_STAMP, BOAR_CALL, BOAR_BUCK, BOAR_BRISTLE } BoarAttack;

/* From this speed on, a wall wounds it. It takes about four cells to get there. */
#define BOAR_RAMMING_SPEED PX(9)

static inline Fixed boar_speed(const Character *self)
{
    return self->as.boar.momentum * self->facing;
}

static inline void boar_gather_speed(Character *self, Fixed wanted, Fixed grip)
{
    Fixed *momentum = &self->as.boar.momentum;
    *momentum = int_approach(*momentum, self->facing * wanted, grip);
}

/* ---- attacks.c ---- */
/* Whether a wall is this near, or a drop is just ahead. */
bool boar_is_near_wall_or_drop(Step *step, const Character *self, Side side, Fixed distance);
void boar_stalk(Step *step, Character *self);
void boar_paw(Step *step, Character *self);
void boar_charge(Step *step, Character *self);
void boar_charge_into(Step *step, Character *self, const Character *other);
void boar_skid(Step *step, Character *self);
void boar_rear(Step *step, Character *self);
void boar_call(Step *step, Character *self);
void boar_recover(Step *step, Character *self);
void boar_start_quivering(Step *step, Character *self);
/* Loosens boulders over the hero and to either side, from the second phase on. None hangs
 * over its own back. */
void boar_shake_roof(Step *step, const Character *self);

/* ---- ride.c ---- */
void boar_start_ride(Character *self);
void boar_bear_rider(Step *step, Character *self);
void boar_crouch(Step *step, Character *self);
void boar_buck(Step *step, Character *self);
void boar_meet_wall(Step *step, Character *self);
void boar_reel(Step *step, Character *self);
/* Throws off any rider, harmlessly, until the state's time is up. */
void boar_shed_rider(Step *step, Character *self);
