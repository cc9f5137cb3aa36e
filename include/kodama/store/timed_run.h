/* A run through several stages against one clock, as a save keeps it. */
#pragma once

#include <kodama/csv/words.h>
#include <kodama/store/replay_file.h>

typedef enum { COURSE_BOSSES, COURSE_WHOLE_GAME, COURSE_COUNT } Course;

/* The runs that a save keeps of each course. */
typedef enum { RUN_UNDER_WAY, RUN_BEST, RUN_BEST_ASSISTED, RUN_SLOT_COUNT } RunSlot;

typedef struct {
    char stage[WORD_SIZE];
    Exit exit;
    int32_t time; /* of the run, as the stage was cleared */
} Split;

/* All zero is no run. */
typedef struct {
    int32_t time; /* with what has been spent since the last split */
    int32_t retries;
    Helps helps;
    Split *splits;
    int split_count, split_capacity;
} TimedRun;

void timed_run_add_split(TimedRun *run, Split split);

/* NULL if the run has not cleared that stage. */
const Split *timed_run_split(const TimedRun *run, const char *stage);

/* Whether a finished run should take the place of a best one, which may be no run. */
bool timed_run_beats(const TimedRun *run, const TimedRun *best);

/* Frees what `run` held. */
void timed_run_assign(TimedRun *run, const TimedRun *from);
void timed_run_free(TimedRun *run); /* it is then no run */

static inline bool timed_run_exists(const TimedRun *run)
{
    return run->time > 0;
}
