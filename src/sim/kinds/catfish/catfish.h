/* What the catfish, its idol and the things that they send out know of each other. */
#pragma once

#include "boss.h"

/* ---- catfish.c and attacks.c ---- */
typedef enum {
    CATFISH_WAITING,
    CATFISH_RISING,
    CATFISH_ROARING,
    CATFISH_SWIMMING, /* to where its next attack starts */
    CATFISH_REARING,
    CATFISH_POUNDING,
    CATFISH_COILING,
    CATFISH_SLAPPING,
    CATFISH_STALKING,
    CATFISH_AIMING,
    CATFISH_GULPING,
    CATFISH_RETURNING, /* to the middle */
    CATFISH_SPITTING,
    CATFISH_PANTING,
    CATFISH_REELING,
    CATFISH_SINKING,
} CatfishState;

typedef enum { CATFISH_QUAKE, CATFISH_WAVE, CATFISH_GULP } CatfishAttack;

/* How high its fry have carried the hero. */
enum { CARRIED_NOT, CARRIED_LOW, CARRIED_HIGH };

static inline bool catfish_is_open(const Character *self)
{
    return self->state == CATFISH_SPITTING || self->state == CATFISH_PANTING;
}

static inline bool catfish_is_bare(const Character *self)
{
    return catfish_is_open(self) && self->as.catfish.carried == CARRIED_HIGH;
}

/* The water's surface is where the stage places the catfish's feet. */
static inline Fixed catfish_waterline(const Step *step, const Character *self)
{
    return step->stage->start[step_slot(step, self)].position.y;
}

static inline Box catfish_arena(const Step *step, const Character *self)
{
    return fight_arena(step->stage, step_slot(step, self));
}

void catfish_begin_attack(Step *step, Character *self);

/* One tick of any state from CATFISH_SWIMMING to CATFISH_GULPING. True once the attack is over. */
bool catfish_continue_attack(Step *step, Character *self, bool time_is_up);

/* The attack that it is making, or has just made. */
CatfishAttack catfish_attack(const Character *self);

/* ---- catfish_knot.c: its `resolve` and its `hurt` ---- */
void catfish_resolve_blows(Step *step, Character *self);
BlowResult catfish_hurt(Step *step, Character *self, Blow blow);

/* ---- catfish_fry.c ---- */
typedef enum {
    FRY_HOVERS, /* a stair */
    FRY_LEAPS,  /* swims to the hero, and leaps when ridden */
    FRY_DRIFTS, /* rises the way it faces, and bursts soon after it is trodden on */
} FryManner;

enum { FRY_FOR_EVER = -1 };

typedef struct {
    FryManner manner;
    Vec head; /* where the middle of its top is to be */
    int32_t life_ticks;
} FryOrder;

/* Spits one fry, which flies from the parent's mouth to its place. */
void fry_spit(Step *step, const Character *parent, FryOrder order);

/* Spits three fry as stairs that lead up the way the parent faces. The middle of the last is at
 * `top_x`. */
void fry_spit_stairs(Step *step, const Character *parent, Fixed top_x, int32_t life_ticks);

/* Bursts all of this parent's fry. */
void fry_dismiss(Step *step, const Character *parent);

/* ---- catfish_raft.c ---- */
/* The arena is cut into lanes, each of which holds one raft or one spout. */
#define LANE_WIDTH PX(104)

static inline int32_t lane_count(Box arena)
{
    return int_max((arena.right - arena.left) / LANE_WIDTH, 1);
}

static inline Fixed lane_middle(Box arena, int32_t lane)
{
    return box_centre(arena).x + (2 * lane + 1 - lane_count(arena)) * (LANE_WIDTH / 2);
}

/* Floats a raft there, if there is open water and it would not shut a swimmer in. */
void raft_lay(Step *step, Vec surface);

void rafts_shake(Step *step, Box box);
void rafts_wreck(Step *step, Box box);

/* ---- catfish_surge.c ---- */
enum { WAVE_WARNING_TICKS = 70, SPOUT_WARNING_TICKS = 60, SPOUT_TICKS = 33 };

/* Both harm the hero down to `bed`. A wave rolls `range` the way that its parent faces. */
void surge_raise_wave(Step *step, const Character *parent, Vec surface, Fixed bed, Fixed range);
void surge_raise_spout(Step *step, const Character *parent, Vec surface, Fixed bed);

/* Whether any wave or spout of this parent is still there. */
bool surge_exists(Step *step, const Character *parent);
