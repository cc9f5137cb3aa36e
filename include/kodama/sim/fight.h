/* A fight with a boss, as the rules and the picture both see it.
 *
 * It begins when the hero is well inside a boss's arena. The arena's sides then become walls, the
 * boss makes its entrance, and the two fight. Its defeat plays out, and then either the stage
 * is cleared, or the boss goes and the walls open: see stage_ends_at. */
#pragma once

#include <kodama/sim/stage.h>

typedef enum { FIGHT_NONE, FIGHT_ENTRANCE, FIGHT_ON, FIGHT_DEFEAT } FightState;

enum {
    FIGHT_PHASES = 3,
    FIGHT_ENTRANCE_TICKS = 3 * TICKS_PER_SECOND,
    FIGHT_DEFEAT_TICKS = 4 * TICKS_PER_SECOND,
    FIGHT_OPENING_TICKS = 150, /* the shorter defeat of a boss that opens the way */
    FULL_DAYLIGHT = 256,
};

/* Every field is an int32_t, as in Character. All zero is no fight. */
typedef struct {
    int32_t state; /* FightState */
    int32_t ticks; /* since that state began */
    int32_t boss;  /* its slot */
    Box arena;
    int32_t daylight; /* for the view: a boss may move the sun, by FULL_DAYLIGHT up or down */
    int32_t met;      /* the boss whose entrance has been seen; a retry keeps it */
} Fight;

/* The arena of the boss placed in this slot. It is made of whole cells, and is clipped to the
 * stage's sides and bottom. */
Box fight_arena(const Stage *stage, int32_t slot);

/* One of the things that the boss placed in this slot needs and its stage does not give, as words
 * that follow "it needs". NULL once `index` is past the last of them. An ability counts as given
 * if a scroll anywhere in the stage teaches it. */
const char *boss_unmet_need(const Stage *stage, int32_t slot, int index);

int32_t boss_full_health(const Character *boss);

/* From 0 to FIGHT_PHASES - 1: each phase is a third of its hit points. */
int32_t boss_phase(const Character *boss);
