/* What the amulets do. Each has a file here, and the rest of the rules know it only by these calls,
 * which do nothing, or give the plain answer, unless it is worn. */
#pragma once

#include "step.h"

static inline AmuletState *amulet_state(Step *step)
{
    return &step->world->run.hero.amulet;
}

/* Reports that the amulet with this bit has acted at that place. */
static inline void amulet_emit(Step *step, int32_t amulet, Vec place)
{
    step_emit_at(step, EVENT_AMULET, world_hero(step->world), place, amulet);
}

/* ---- amulets.c ---- */
/* Plays the amulets that act on every tick: once every character has stated its intent, and once
 * the hero has met its surroundings. */
void amulets_before_moving(Step *step);
void amulets_end_tick(Step *step);
/* Whether an amulet may strike this without being asked to. It spares whatever is harmless to the
 * hero just now, such as its mount, so that no ride is lost by accident. */
bool amulet_may_strike(const World *world, const Character *target);

/* ---- twin.c ---- */
/* Whether a hero whose plant is spent may plant all the same. */
bool twin_allows_plant(const World *world);
void twin_note_plant(Step *step, const Character *stump);

/* ---- spring_jump.c ---- */
/* The speed of the jump that the hero is about to make. */
Fixed spring_jump_speed(Step *step, Fixed plain);

/* ---- swallow.c ---- */
/* The states of a thrown charm. */
enum { CHARM_PLAIN, CHARM_OUTWARD, CHARM_RETURNING, CHARM_SPENT };

int32_t swallow_state_of_throw(const Step *step);
/* Turns back a charm whose flight is over. False if it is not one that comes back. */
bool swallow_turn_back(Step *step, Character *charm);
/* These take the place of the `update` and `resolve` of a charm that is on its way back. */
void swallow_fly_back(Step *step, Character *charm);
void swallow_resolve(Step *step, Character *charm);

static inline bool swallow_is_coming_back(const Character *charm)
{
    return charm->state >= CHARM_RETURNING;
}

/* ---- quake.c ---- */
/* Whether a downward blade that has met no character bounces off the ground. */
bool quake_meets_ground(Step *step, Box blade);
/* Starts the shock of a pogo, and gives the speed of its bounce. */
Fixed quake_pogo(Step *step, Fixed plain);

/* ---- guardian.c ---- */
/* Whether the hero's mount takes the hit that was about to land. */
bool guardian_takes_hit(Step *step, Character *hero);
/* Whether the mount that has just taken one still keeps its rider from being thrown off. */
bool guardian_holds_rider(const World *world);

/* ---- gallop.c ---- */
/* Whether the dash button belongs to the mount just now. A press starts its gallop. */
bool gallop_takes_dash(Step *step);

/* ---- ember.c ---- */
/* Called as the flare lights, which may be sooner than without it. */
void ember_note_flare(Step *step);

/* ---- The rules that amulets.c plays while their amulet is worn ---- */
void sickle_strike(Step *step);
void leaf_glide(Step *step);
void leaf_fold_on_landing(Step *step);
void quake_spread(Step *step);
void gallop_drive(Step *step);
void ember_feed_flare(Step *step);
void fortune_beckon(Step *step);
