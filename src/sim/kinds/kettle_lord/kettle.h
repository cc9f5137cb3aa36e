/* What the kettle lord's files share. He goes round one loop: he changes into a giant copy of a
 * ride, attacks in that form, and stops to be admired. Only then can he be mounted, and a gong
 * appears where that ride's way of moving will take him. */
#pragma once

#include "boss.h"

typedef enum {
    KETTLE_HIDING,
    KETTLE_ENTERING,
    KETTLE_CASTING, /* he puts the leaf on his head */
    KETTLE_SMOKE,
    /* attacks.c */
    KETTLE_WARNING,
    KETTLE_ATTACKING,
    /* gong_course.c: the opening, in which he can be mounted. */
    KETTLE_OPEN,
    KETTLE_SWAPPING, /* he changes form under his rider */
    KETTLE_SIMMERING,
    /* What ends it. */
    KETTLE_BOILING,
    KETTLE_DAZED,
    KETTLE_RAGING, /* between two phases */
    KETTLE_BEATEN,
    KETTLE_STATE_COUNT,
} KettleState;

/* Each form has one attack, so this is also the order of his class's `attacks`. */
typedef enum {
    FORM_MUSHROOM,
    FORM_FROG,
    FORM_BOAR,
    FORM_CROW,
    FORM_LANTERN,
    FORM_UMBRELLA,
    FORM_KETTLE,
    FORM_COUNT,
} KettleForm;

enum { ATTACK_BOIL_OVER = FORM_COUNT };

#define KETTLE_HEIGHT PX(120)

/* His lid rides the geyser up by this much on each tick, so each height has a pose. */
#define GEYSER_STEP PX(12)
enum { GEYSER_STEPS = 13 };

static inline bool kettle_is_open(const Character *self)
{
    return self->state >= KETTLE_OPEN && self->state <= KETTLE_SIMMERING;
}

static inline bool form_flies(int32_t form)
{
    return form >= FORM_CROW && form <= FORM_UMBRELLA;
}

/* ---- rounds.c ---- */
enum { MOST_GONGS = 3 };

/* What it takes to wound him once. */
typedef struct {
    int32_t gong_count;
    KettleForm forms[MOST_GONGS]; /* in which he must ring each */
    bool has_decoy;
    KettleForm decoy; /* he attacks in this form first, and changes again with no opening */
} KettleRound;

const KettleRound *kettle_round(const Character *self);

/* ---- moving.c ---- */
bool kettle_is_grounded(const Step *step, const Character *self);
void kettle_fall(Character *self);
/* Rises or sinks toward this height above his floor. */
void kettle_hover(Character *self, Fixed height);
/* The nearest place to `x` at which he is wholly in the arena. */
Fixed kettle_within_arena(const Step *step, const Character *self, Fixed x);
/* Cuts his velocity short at the arena's sides and floor, and below its top. */
void kettle_keep_in_arena(const Step *step, Character *self);

/* ---- attacks.c ---- */
void kettle_start_casting(Step *step, Character *self);
void kettle_cast(Step *step, Character *self);
void kettle_drift_as_smoke(Step *step, Character *self);
void kettle_warn(Step *step, Character *self);
void kettle_attack(Step *step, Character *self);
/* Whether touching him hurts. */
bool kettle_is_scalding(const Character *self);

/* ---- gong_course.c ---- */
void kettle_start_opening(Step *step, Character *self);
void kettle_stay_open(Step *step, Character *self);
void kettle_boil_over(Step *step, Character *self);
/* Answers the gong, if he has just been ridden into it. */
void kettle_hear_gong(Step *step, Character *self);

/* ---- rides.c ---- */
/* Whether the hero is on his lid, or has jumped from it and is still above it. */
bool kettle_bears_hero(const World *world, const Character *self);
void kettle_move_as_ride(Step *step, Character *self);
/* Takes his lid, and whoever is on it, a step up or down the geyser. */
void kettle_lift_lid(Step *step, Character *self);
bool kettle_lid_rattles(const Character *self);

/* ---- poses.c ---- */
extern const char *const KETTLE_POSES[];
const char *kettle_pose(const World *world, const Character *self);

/* ---- tea_drop.c ---- */
/* Throws one so that it comes to `target` after this many ticks. */
void tea_drop_lob(Step *step, Vec from, Vec target, int32_t ticks);
/* Leaves one to swell, and then fall. */
void tea_drop_hang(Step *step, Vec at);

/* ---- plume.c ---- */
typedef enum { PLUME_ONCE, PLUME_ON_A_BEAT, PLUME_STEADY } PlumeManner;
void plume_open(Step *step, Vec feet, PlumeManner manner);
/* Whether one is blowing on any part of the box. */
bool plume_blows_on(const Step *step, Box box);

/* ---- gong.c ---- */
bool gong_has_rung(const Character *gong);
