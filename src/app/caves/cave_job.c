#include "cave_job.h"

#include <kodama/os/thread.h>

#include <stdlib.h>

_Static_assert((int)CAVES_MAX_SEED == CAVE_MAX_SEED && (int)CAVES_MAX_FLOOR == CAVE_MAX_FLOOR,
               "whatever the records hold can be dug");

struct CaveJob {
    Depth depth;
    Thread *thread;
    atomic_bool cancelled, ended;
    CaveResult result; /* these two are the thread's own until it has ended */
    Cave cave;
};

static void run(void *context)
{
    CaveJob *job = context;
    CaveOrder order = {
        .seed = job->depth.seed, .floor = job->depth.floor, .cancel = &job->cancelled};
    job->result = cave_generate(&job->cave, &order);
    atomic_store(&job->ended, true);
}

CaveJob *cave_job_start(Depth depth)
{
    CaveJob *job = calloc(1, sizeof *job);
    if (!job) {
        return NULL;
    }
    job->depth = depth;
    atomic_init(&job->cancelled, false);
    atomic_init(&job->ended, false);
    job->thread = thread_start(run, job);
    if (!job->thread) {
        free(job);
        return NULL;
    }
    return job;
}

bool cave_job_is_for(const CaveJob *job, Depth depth)
{
    return job && job->depth.seed == depth.seed && job->depth.floor == depth.floor;
}

bool cave_job_has_ended(const CaveJob *job)
{
    return !job || atomic_load(&job->ended);
}

CaveResult cave_job_finish(CaveJob **job, Cave *cave)
{
    *cave = (Cave){0};
    if (!*job) {
        return CAVE_NO_MEMORY;
    }
    thread_join((*job)->thread);
    CaveResult result = (*job)->result;
    *cave = (*job)->cave;
    free(*job);
    *job = NULL;
    return result;
}

void cave_job_cancel(CaveJob **job)
{
    if (*job) {
        atomic_store(&(*job)->cancelled, true);
    }
    Cave cave;
    cave_job_finish(job, &cave);
    cave_free(&cave);
}
