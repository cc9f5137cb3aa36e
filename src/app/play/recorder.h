/* `--record FILE`: the last run that cleared the stage or, until one has, the last run. */
#pragma once

#include <kodama/app/history.h>
#include <kodama/stage/stage_file.h>

typedef struct {
    const char *path;
    const char *stage_path; /* runs of other stages are not recorded */
    bool force;
    bool holds_clear; /* the file is known to hold a run that cleared its stage */
    bool failed;
} Recorder;

/* For a run that has ended, in whatever way. */
void recorder_take(Recorder *recorder, const StageFile *file, const History *history, Helps helps,
                   Problems *problems);
