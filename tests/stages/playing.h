/* The shipped stages, read by the real reader and played by the real rules.
 *
 * stages/NAME.csv and stages/examples/NAME.csv are cleared by tests/stages/NAME.input.csv. Any
 * problem in a file, even a warning, fails the test. */
#pragma once

#include <kodama/sim/world.h>
#include <kodama/stage/stage_file.h>

#define STAGES PROJECT_DIR "/stages"
#define EXAMPLES STAGES "/examples"

/* What happened in one run. */
typedef struct {
    bool cleared;
    int ticks, wounds, pogos, flares, switches;
    int bells, equipment;
    int ridden_ticks[KIND_COUNT], reined_ticks[KIND_COUNT];
} Outcome;

void load_stage(StageFile *file, const char *path);

/* Calls `visit` with each stage file in the folder and in those under it. */
void for_each_stage(const char *folder, void (*visit)(const StageFile *file, void *context),
                    void *context);

Outcome play(const Stage *stage, const Input *input);
Outcome play_from(const Stage *stage, Start start, const Input *input);

/* Each reads tests/stages/NAME.input.csv. */
Input load_stored(const char *name);
Outcome play_stored(const Stage *stage, const char *name);
