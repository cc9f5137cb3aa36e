/* `--record FILE`: the last run that cleared the stage or, until one has, the last run. */
#pragma once

#include <kodama/app/history.h>

typedef struct {
    const char *path;
    const char *stage_path; /* runs of other stages are not recorded */
    bool has_cleared, failed;
} Recorder;

/* For a run that has ended, in whatever way. */
void recorder_take(Recorder *recorder, const Stage *stage, const History *history, Helps helps,
                   Problems *problems);
