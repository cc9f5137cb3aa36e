/* The past of a run: all its buttons, and a snapshot every few ticks. Going back is unpacking the
 * last snapshot before that tick and playing the buttons since, so it is exact, and the buttons
 * that are left are still a replay of the run. */
#pragma once

#include <kodama/store/replay_file.h>

enum {
    KEYFRAME_TICKS = 15,
    REWIND_TICKS = 2 * 60 * TICKS_PER_SECOND, /* how far back it reaches, at least */
    MAX_KEYFRAMES = REWIND_TICKS / KEYFRAME_TICKS + 1,
};

typedef struct {
    RunResult result;
    size_t start; /* in the history's bytes */
} Keyframe;

/* A zeroed History can be begun or freed. */
typedef struct {
    Start start;
    Input input;
    RunResult result;
    /* Whether the start and the buttons give this run: not if the hero was put somewhere. */
    bool replayable;
    Keyframe keyframes[MAX_KEYFRAMES]; /* a ring */
    int oldest, keyframe_count;
    /* The snapshots, oldest first. The memory is taken at the start, so that a tick need not
     * allocate; it grows only if thousands are awake for minutes. */
    uint8_t *bytes;
    size_t used, capacity;
} History;

/* Forgets the past, and restarts the game. */
void history_begin(History *history, Game *game, Start start);
void history_free(History *history);

/* Steps the game. Once the stage is cleared, nothing more is recorded. */
void history_step(History *history, Game *game, Buttons held);

/* Goes back that many ticks or as far as it can, and on past any in which the hero lay dead. False
 * if it could not go back at all. The game is left with no events. */
bool history_rewind(History *history, Game *game, int32_t ticks);
