/* A stage's bells, numbered from left to right. A set of them has a bit for each, in a save and in
 * the HUD alike. */
#pragma once

#include <kodama/sim/game.h>

enum { MAX_NUMBERED_BELLS = 8 };

typedef struct {
    int32_t count; /* any further right have no number */
    int32_t slots[MAX_NUMBERED_BELLS];
} Bells;

Bells bells_of(const Stage *stage);

/* The bit of the bell in this slot, or 0 if the slot holds no numbered bell. */
int32_t bells_bit(const Bells *bells, int32_t slot);

/* The bells that the hero has picked up in this run. */
int32_t bells_taken(const Bells *bells, const World *world);
