/* A run that one player gives to another to race. It is a replay, with the names of the player and
 * of the stage. Nothing that it says of itself is believed until the rules have played it. */
#pragma once

#include <kodama/store/replay_file.h>

enum { SHARED_RUN_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND };

typedef enum {
    SHARED_RUN_VERIFIED,
    SHARED_RUN_OTHER_STAGE,
    SHARED_RUN_NOT_WHOLE, /* it starts at a lantern, or with a stage that was given or denied more
                           */
    SHARED_RUN_TOO_LONG,
    SHARED_RUN_OTHER_RULES, /* and under these it does not clear in its time */
    SHARED_RUN_FALSE,       /* it does not clear, or not in the time that it gives */
    SHARED_RUN_VERDICT_COUNT,
} SharedRunVerdict;

/* Whether the file starts as a replay does, and so is no stage. It never reads a pipe. */
bool shared_run_is_file(const char *path);

/* Whether a run that starts so, and is this long, can be raced. Equipment is no bar. */
bool shared_run_is_whole(Start start, const Input *input);

/* Once a run is verified, its result, its helps and its stage's hash are what the rules found. */
SharedRunVerdict shared_run_verify(Replay *run, const Stage *stage, const atomic_bool *cancelled);

/* Why it was refused, in English. */
const char *shared_run_refusal(SharedRunVerdict verdict);

/* Writes the run into the folder, which may be NULL, as "STAGE - PLAYER - 1m07s25.csv". It replaces
 * no file. Returns the path, on the heap, or NULL with an error. */
char *shared_run_export(const Replay *run, const char *folder, Problems *problems);
