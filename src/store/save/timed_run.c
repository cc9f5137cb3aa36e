#include <kodama/store/timed_run.h>

#include <stdlib.h>

void timed_run_add_split(TimedRun *run, Split split)
{
    run->splits =
        array_reserve(run->splits, &run->split_capacity, run->split_count + 1, sizeof split);
    run->splits[run->split_count++] = split;
}

const Split *timed_run_split(const TimedRun *run, const char *stage)
{
    for (int i = 0; i < run->split_count; i++) {
        if (word_equals(run->splits[i].stage, stage)) {
            return &run->splits[i];
        }
    }
    return NULL;
}

/* A best run that ended elsewhere is from before the pack grew, and could never be beaten. */
bool timed_run_beats(const TimedRun *run, const TimedRun *best)
{
    return run->split_count > 0 && (best->split_count == 0 || run->time < best->time ||
                                    !word_equals(run->splits[run->split_count - 1].stage,
                                                 best->splits[best->split_count - 1].stage));
}

void timed_run_assign(TimedRun *run, const TimedRun *from)
{
    TimedRun copy = {.time = from->time, .retries = from->retries, .helps = from->helps};
    for (int i = 0; i < from->split_count; i++) {
        timed_run_add_split(&copy, from->splits[i]);
    }
    free(run->splits);
    *run = copy;
}

void timed_run_free(TimedRun *run)
{
    free(run->splits);
    *run = (TimedRun){0};
}
