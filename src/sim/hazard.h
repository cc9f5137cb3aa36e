/* What the things that move and hurt have in common: a beat, and blows of their own. */
#pragma once

#include "step.h"

#include <kodama/sim/hazards.h>

/* How far through its cycle a thing starts, in hundredths. */
#define PHASE_OPTION                                               \
    {                                                              \
        "phase", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 99 \
    }

/* In the order of Side. */
#define SIDE_WORDS WORDS("left", "right", "up", "down")

/* Each tick looks at every marker of a path, so there is a limit to them. */
#define PATH_OPTION                                               \
    {                                                             \
        "path", OPTION_IDS, .max = 64, .choices = WORDS("marker") \
    }

static inline int32_t phase_of(int32_t cycle, int32_t phase)
{
    return (int32_t)((int64_t)cycle * phase / 100);
}

/* How many ticks into its cycle a thing is when Run.beat_ticks has this value. Since it keeps no
 * count of its own, it is in step with all the others however long it has slept. */
static inline int32_t beat_at(int32_t beat_ticks, int32_t every, int32_t phase)
{
    return (beat_ticks % every + every + phase_of(every, phase)) % every;
}

/* Wounds the hero if it is in the box, unless its pogo has just bounced off. */
void hazard_hurt_hero(Step *step, Box box);

/* Beats the enemies in the box, except for a boss and the hero's own mount. */
void hazard_strike_enemies(Step *step, Box box, int32_t direction);

bool hazard_meets_stump(const World *world, Box box);

/* The `aid` of one that stays in the box, and that a pogo bounces off. */
Aid hazard_pogo_aid(Box reach);
