#include "live_review.h"

#include <kodama/os/job.h>
#include <kodama/os/memory.h>
#include <kodama/os/team.h>
#include <kodama/sim/leg_start.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_THREADS = 4 };

typedef struct ReviewJob {
    Stage stage;
    ReviewOptions options;
    Job *job;
    Review *_Atomic news; /* whichever thread takes it out owns it */
} ReviewJob;

static void *copy_items(const void *items, int count, size_t size)
{
    return count > 0 ? memcpy(memory_array((size_t)count, size), items, (size_t)count * size)
                     : NULL;
}

static void own_route(Route *route)
{
    route->held = copy_items(route->held, route->ticks, sizeof *route->held);
}

/* Of all that the editor shows. */
static Review copy_findings(const Review *review)
{
    Review copy = {
        .verdict = review->verdict,
        .difficulty = review->difficulty,
        .part = review->part,
        .traps = copy_items(review->traps, review->trap_count, sizeof(Trap)),
        .hard_spots = copy_items(review->hard_spots, review->hard_spot_count, sizeof(HardSpot)),
        .blind_spots = copy_items(review->blind_spots, review->blind_spot_count, sizeof(BlindSpot)),
        .legs = copy_items(review->legs, review->leg_count, sizeof(Leg)),
    };
    while (copy.trap_count < review->trap_count) {
        own_route(&copy.traps[copy.trap_count++].route);
    }
    while (copy.hard_spot_count < review->hard_spot_count) {
        own_route(&copy.hard_spots[copy.hard_spot_count++].route);
    }
    while (copy.blind_spot_count < review->blind_spot_count) {
        own_route(&copy.blind_spots[copy.blind_spot_count++].route);
    }
    while (copy.leg_count < review->leg_count) {
        Leg *leg = &copy.legs[copy.leg_count++];
        leg->bypasses = copy_items(leg->bypasses, leg->bypass_count, sizeof(Bypass));
        for (int i = 0; i < leg->bypass_count; i++) {
            own_route(&leg->bypasses[i].route);
        }
    }
    return copy;
}

static void discard(Review *news)
{
    if (news) {
        review_free(news);
    }
    free(news);
}

static void publish(void *context, const Review *so_far)
{
    ReviewJob *job = context;
    if (so_far->verdict == VERDICT_SOLVED) {
        Review *news = memory_alloc(sizeof *news);
        *news = copy_findings(so_far);
        discard(atomic_exchange(&job->news, news));
    }
}

static void run(void *context, const atomic_bool *cancelled)
{
    ReviewJob *job = context;
    job->options.cancel = cancelled;
    Review review = review_stage(&job->stage, &job->options);
    review_free(&review);
}

/* A plain copy has no texts, since the rules read none. */
static Stage copy_with_leg_needs(const Stage *stage)
{
    Stage copy = stage_copy(stage);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        if (placement->text && kind_starts_leg(placement->kind)) {
            copy.placements[slot].text = string_copy(placement->text);
        }
    }
    return copy;
}

void live_review_start(LiveReview *review, const Stage *stage, const Input *route,
                       int64_t max_ticks)
{
    ReviewJob *job = memory_alloc(sizeof *job);
    Route known = {input_to_ticks(route, input_ticks(route)), input_ticks(route)};
    job->stage = copy_with_leg_needs(stage);
    /* It runs for long after every edit, so it takes only half of the cores. */
    job->options = (ReviewOptions){.max_ticks = max_ticks,
                                   .threads = int_clamp(team_core_count() / 2, 1, MOST_THREADS),
                                   .known = known,
                                   .on_progress = publish,
                                   .context = job};
    job->job = job_start(run, job);
    review->running = job;
    review->is_current = true;
}

static void drop_findings(LiveReview *review)
{
    review_free(&review->found);
    free(review->marks.items);
    review->marks = (MarkList){0};
}

static void end_job(LiveReview *review)
{
    ReviewJob *job = review->running;
    job_wait(job->job);
    discard(job->news);
    free(job->options.known.held);
    stage_free(&job->stage);
    free(job);
    review->running = NULL;
}

void live_review_tick(LiveReview *review)
{
    ReviewJob *job = review->running;
    if (!job) {
        return;
    }
    bool has_ended = job_is_done(job->job);
    Review *news = review->is_current ? atomic_exchange(&job->news, NULL) : NULL;
    if (news) {
        drop_findings(review);
        review->found = *news;
        review->marks = review_marks(news);
        free(news);
    }
    if (has_ended) {
        end_job(review);
    }
}

void live_review_outdate(LiveReview *review)
{
    review->is_current = false;
    drop_findings(review);
    if (review->running) {
        job_cancel(review->running->job);
    }
}

void live_review_free(LiveReview *review)
{
    live_review_outdate(review);
    if (review->running) {
        end_job(review);
    }
}
