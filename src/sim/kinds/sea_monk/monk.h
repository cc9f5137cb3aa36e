/* What the sea monk's files share. He stands in the sea, behind the action, so only his attacks
 * harm. Each round of them ends with his fist on one end of a boat, and the other end throws the
 * hero or the stump at him. His weak point is always his crown. */
#pragma once

#include "boss.h"

#include <kodama/sim/hazards.h>

typedef enum {
    MONK_LURKING,
    MONK_RISING,
    MONK_WATCHING,
    MONK_ATTACKING,
    MONK_SMITING,  /* his fist has just come down */
    MONK_STARTLED, /* the boat has thrown the hero over his bare crown */
    MONK_DAZED,    /* the stump has knocked off his hat */
    MONK_DREADING, /* the stump is on his crown, and lightning has marked it */
    MONK_REELING,
    MONK_SHOCKED,
    MONK_SINKING,
    MONK_STATE_COUNT,
} MonkState;

typedef enum { MONK_BARE, MONK_HATTED, MONK_TOWERING } MonkPhase;

/* In the order of his class's `attacks`. */
typedef enum { MONK_FIST, MONK_POUR, MONK_SCOOP, MONK_BOLT } MonkAttack;

/* The middle of the top of his head. */
static inline Vec monk_crown(const Character *self)
{
    return vec(self->position.x, self->position.y - self->size.y);
}

static inline Box monk_arena(const Step *step, const Character *self)
{
    return fight_arena(step->stage, step_slot(step, self));
}

/* Whether he is there to be stood on, and to attack. */
static inline bool monk_is_steady(const Character *self)
{
    return self->state >= MONK_WATCHING && self->state <= MONK_DREADING;
}

/* ---- sea_monk.c ---- */
/* Spawns one of his parts. NULL if the world is full. */
Character *monk_send(Step *step, const Character *self, Kind kind, Vec feet, int32_t facing);
/* The first or the next of his parts of this kind, from `*slot` on. NULL after the last. */
Character *monk_next_part(Step *step, const Character *self, Kind kind, int32_t *slot);
void monk_take_wound(Step *step, Character *self);
void monk_lose_hat(Step *step, Character *self);

/* ---- rounds.c ---- */
/* Makes the next attack of his round, or begins another round. */
void monk_attack(Step *step, Character *self);
/* Announces an attack that will come at x. */
void monk_warn(Step *step, const Character *self, MonkAttack attack, Fixed x);
/* Called by his fist once it has struck. */
void monk_finish_round(Character *self, bool threw_hero);
bool monk_has_hero_aloft(const Step *step, const Character *self);

/* ---- storm.c ---- */
void storm_mark(Step *step, Character *self, Vec target);
void storm_update(Step *step, Character *self);

/* ---- footholds.c ---- */
/* Makes a body solid only while the hero is above it, so that the hero rises through it. Call it
 * once the velocity is set. */
void foothold_update(Step *step, Character *self, bool holds);
void beads_string(Step *step, const Character *monk);

/* ---- skiff.c ---- */
typedef enum {
    SKIFF_AFLOAT,
    SKIFF_AIMED,           /* it faces the end that will throw */
    SKIFF_AIMED_FOR_STUMP, /* the same, and it shows where to plant */
    SKIFF_TIPPED,
    SKIFF_SWAMPED,
    SKIFF_SURFACING,
} SkiffState;

/* From the middle of a skiff to the middle of either end. */
#define SKIFF_END PX(56)

void skiffs_launch(Step *step, const Character *monk);
/* His skiff that is afloat and nearest to x, other than `except`. NULL if there is none. */
Character *skiff_nearest(Step *step, const Character *monk, Fixed x, const Character *except);
/* What is in this box is thrown when the other end is struck. */
Box skiff_throwing_end(const Character *self);
/* True if it has thrown the hero. */
bool skiff_tip(Step *step, Character *self);
void skiff_swamp(Step *step, Character *self);

/* ---- flung_stump.c ---- */
/* Whether the stump is where the skiff would throw it. */
bool stump_is_loaded(const Step *step, const Character *skiff);
void stump_fling(Step *step, const Character *monk);

/* ---- monk_fist.c and monk_ladle.c: each announces its attack, and later makes it ---- */
void fist_raise(Step *step, Character *monk, Character *skiff, int32_t end, int32_t ticks);
/* The arm that holds it is on the side away from `clear_x`. */
void ladle_raise(Step *step, Character *monk, Fixed clear_x);
void ladle_dip(Step *step, Character *monk);
