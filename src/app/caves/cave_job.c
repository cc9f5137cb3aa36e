#include "cave_job.h"

#include <kodama/os/job.h>
#include <kodama/os/memory.h>

#include <stdlib.h>

_Static_assert((int)CAVES_MAX_SEED == CAVE_MAX_SEED && (int)CAVES_MAX_FLOOR == CAVE_MAX_FLOOR,
               "whatever the records hold can be generated");

struct CaveJob {
    Depth depth;
    Job *background;
    CaveResult result; /* these two are the thread's own until it has ended */
    Cave cave;
};

static void run(void *context, const atomic_bool *cancelled)
{
    CaveJob *job = context;
    CaveRequest request = {.seed = job->depth.seed, .floor = job->depth.floor, .cancel = cancelled};
    job->result = cave_generate(&job->cave, &request);
}

CaveJob *cave_job_start(Depth depth)
{
    CaveJob *job = memory_alloc(sizeof *job);
    job->depth = depth;
    job->background = job_start(run, job);
    return job;
}

bool cave_job_is_for(const CaveJob *job, Depth depth)
{
    return job && job->depth.seed == depth.seed && job->depth.floor == depth.floor;
}

bool cave_job_has_ended(const CaveJob *job)
{
    return !job || job_is_done(job->background);
}

CaveResult cave_job_finish(CaveJob **job, Cave *cave)
{
    job_wait((*job)->background);
    CaveResult result = (*job)->result;
    *cave = (*job)->cave;
    free(*job);
    *job = NULL;
    return result;
}

void cave_job_cancel(CaveJob **job)
{
    if (*job) {
        job_cancel((*job)->background);
        Cave cave;
        cave_job_finish(job, &cave);
        cave_free(&cave);
    }
}
