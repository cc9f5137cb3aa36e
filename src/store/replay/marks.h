/* The marks of a run, tick by tick, and their spelling in a file. */
#pragma once

#include <kodama/store/replay_file.h>

/* Letters only, so that no spreadsheet takes a row of marks for a number. */
#define MARK_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    MARK_BASE = sizeof MARK_LETTERS - 1,
    MARK_LENGTH = 2,
    MARK_VALUES = MARK_BASE * MARK_BASE,
};

/* Each mark covers all the ticks before it too. So a difference that one mark misses by chance is
 * caught by the next, even if it has healed by then. A zeroed Marker is at the start of a run. */
typedef struct {
    uint64_t hero, world;
} Marker;

/* Call it once for each tick, from tick 0. The mark has its hash. */
TickMark marker_next(Marker *marker, const Game *game);

void marks_append(Replay *replay, TickMark mark);
