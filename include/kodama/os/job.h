/* Background jobs. A job runs one function on a thread of its own, and the context belongs to that
 * function until the job is done.
 *
 *     search->job = job_start(find_route, search);
 *     ...
 *     if (job_is_done(search->job)) {    each tick
 *         job_wait(search->job);
 *         ... search->route ...
 *     }
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct Job Job;

/* It should look at the flag every few milliseconds, and return soon after it is set. */
typedef void JobWork(void *context, const atomic_bool *cancelled);

/* For work whose flag may be NULL, which means that nobody can cancel it. */
static inline bool is_cancelled(const atomic_bool *cancelled)
{
    return cancelled && *cancelled;
}

/* If the system has no room for another thread, the program ends as it does for want of memory. */
Job *job_start(JobWork *work, void *context);

bool job_is_done(const Job *job);

/* Sets the work's flag, and returns at once. The job must still be waited for. */
void job_cancel(Job *job);

/* Returns once the work has returned, and frees the job. */
void job_wait(Job *job);
