#include <kodama/os/job.h>

#include "system.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

struct Job {
    uv_thread_t thread;
    JobWork *work;
    void *context;
    atomic_bool cancelled, done;
};

static void run(void *argument)
{
    Job *job = argument;
    job->work(job->context, &job->cancelled);
    job->done = true;
}

Job *job_start(JobWork *work, void *context)
{
    Job *job = memory_copy(&(Job){.work = work, .context = context}, sizeof *job);
    if (uv_thread_create_ex(&job->thread, &THREAD_OPTIONS, run, job) != 0) {
        memory_exhausted();
    }
    return job;
}

bool job_is_done(const Job *job)
{
    return job->done;
}

void job_cancel(Job *job)
{
    job->cancelled = true;
}

void job_wait(Job *job)
{
    uv_thread_join(&job->thread);
    free(job);
}
