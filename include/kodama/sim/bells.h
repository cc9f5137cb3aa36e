/* A stage's bells, numbered from its left. Sets of them are bits, as in a save and in the HUD. */
#pragma once

#include <kodama/sim/game.h>

enum { MAX_NUMBERED_BELLS = 8 };

typedef struct {
    int32_t count; /* any further right have no number */
    int32_t slots[MAX_NUMBERED_BELLS];
} Bells;

Bells bells_of(const Stage *stage);

/* 0 for any other character. */
int32_t bells_bit(const Bells *bells, int32_t slot);

/* Those that the hero has picked up in this run. */
int32_t bells_taken(const Bells *bells, const World *world);
