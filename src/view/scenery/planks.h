/* Planks, and what holds them up: a trestle where there is ground below, otherwise a bracket on a
 * wall or ropes from above. */
#pragma once

#include "scenery_frame.h"
#include "theme.h"

/* How many cells a trestle reaches down, and a rope up. */
enum { PLANK_MAX_DROP = 7, PLANK_MAX_ROPE = 6 };

typedef struct {
    const Sprite *decks[4]; /* 1 if joined on the left, plus 2 if on the right */
    const Sprite *post, *brace, *bracket, *rope;
} PlankLooks;

void plank_draw(const PlankLooks *looks, const SceneryFrame *frame, Cell cell);
