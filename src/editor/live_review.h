/* The review of the stage as it is now, in a background job. Its findings come in as they are
 * found. The editor never waits for it: an edit cancels it, and the next starts when it has ended.
 */
#pragma once

#include <kodama/review/review_marks.h>
#include <kodama/stage/input.h>

/* A zeroed LiveReview is idle. */
typedef struct {
    struct ReviewJob *running;
    bool is_current; /* it was started after the last edit */
    Review found;    /* so far */
    MarkList marks;
} LiveReview;

/* Drops the findings, and asks the job to stop. */
void live_review_outdate(LiveReview *review);

static inline bool live_review_is_ready(const LiveReview *review)
{
    return !review->is_current && !review->running;
}

/* It copies the stage, and the route that clears it. */
void live_review_start(LiveReview *review, const Stage *stage, const Input *route,
                       int64_t max_ticks);

/* Takes in what has been found. */
void live_review_tick(LiveReview *review);

void live_review_free(LiveReview *review);
