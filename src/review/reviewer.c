#include "reviewer.h"

#include <kodama/os/clock.h>
#include <kodama/sim/signals.h>

#include <float.h>

static const double REPORT_SECONDS = 0.1;
/* Far more ticks than anyone would wait for, and small enough to be multiplied. */
static const int64_t ENDLESS_TICKS = INT64_C(1) << 48;

static double seconds_used(const Reviewer *reviewer)
{
    return (double)(clock_now_ns() - reviewer->started_ns) / (double)NS_PER_SECOND;
}

void reviewer_report(Reviewer *reviewer)
{
    reviewer->review->seconds = reviewer->reported_at = seconds_used(reviewer);
    if (reviewer->options->on_progress) {
        reviewer->options->on_progress(reviewer->options->context, reviewer->review);
    }
}

static void report_if_due(Reviewer *reviewer)
{
    if (seconds_used(reviewer) >= reviewer->reported_at + REPORT_SECONDS) {
        reviewer_report(reviewer);
    }
}

void reviewer_begin(Reviewer *reviewer, ReviewPart part, int32_t percent)
{
    const ReviewOptions *options = reviewer->options;
    int64_t used = reviewer->review->simulated;
    int64_t all = options->max_ticks > 0 ? options->max_ticks : ENDLESS_TICKS;
    double now = seconds_used(reviewer);
    reviewer->last_tick = used + (all - used) * percent / 100;
    reviewer->last_second =
        options->seconds > 0 ? now + (options->seconds - now) * percent / 100 : DBL_MAX;
    reviewer->review->part = part;
    reviewer_report(reviewer);
}

static int64_t ticks_left(const Reviewer *reviewer)
{
    return reviewer->last_tick - reviewer->review->simulated;
}

int64_t reviewer_share(const Reviewer *reviewer, int32_t shares, int64_t least, int64_t most)
{
    int64_t share = ticks_left(reviewer) / shares;
    return share < least ? least : share < most ? share : most;
}

bool reviewer_may_go_on(Reviewer *reviewer)
{
    const atomic_bool *cancel = reviewer->options->cancel;
    bool may = ticks_left(reviewer) > 0 && !(cancel && *cancel) &&
               seconds_used(reviewer) < reviewer->last_second;
    reviewer->review->cut_short[reviewer->review->part] |= !may;
    report_if_due(reviewer);
    return may;
}

static void on_search_progress(void *reviewer, const SolverProgress *progress)
{
    (void)progress;
    report_if_due(reviewer);
}

SolverOptions reviewer_search_options(Reviewer *reviewer, int64_t max_ticks)
{
    double seconds = reviewer->last_second - seconds_used(reviewer);
    /* To the solver, 0 means no limit. */
    return (SolverOptions){.as_found = true,
                           .no_retry = true,
                           .max_ticks = reviewer_share(reviewer, 1, 1, max_ticks),
                           .seconds = seconds > 0 ? seconds : DBL_MIN,
                           .threads = reviewer->options->threads,
                           .cancel = reviewer->options->cancel,
                           .on_progress = on_search_progress,
                           .context = reviewer};
}

Solution reviewer_solve(Reviewer *reviewer, const Game *from, const SolverOptions *options)
{
    Solution solution = solver_solve_from(from->stage, &from->world, options);
    reviewer->review->simulated += solution.progress.simulated;
    return solution;
}

void reviewer_play(Reviewer *reviewer, const Route *route, int32_t ticks)
{
    game_restart(reviewer->game, (Start){0});
    for (int32_t tick = 0; tick < ticks; tick++) {
        reviewer_step(reviewer, reviewer->game, route->held[tick]);
    }
}

int reviewer_leg_at(const Reviewer *reviewer, int32_t tick)
{
    int leg = 0;
    while (leg + 1 < reviewer->review->leg_count && reviewer->starts[leg + 1].tick <= tick) {
        leg++;
    }
    return leg;
}

int32_t reviewer_leg_target(const Reviewer *reviewer, int leg)
{
    return leg + 1 < reviewer->review->leg_count ? reviewer->starts[leg + 1].lantern : TARGET_CLEAR;
}

void reviewer_find_lasting(Reviewer *reviewer)
{
    const Stage *stage = reviewer->stage;
    for (int32_t receiver = 0; receiver < stage->placement_count; receiver++) {
        for (int32_t i = 0; i < signal_sender_count(stage, receiver, SENDERS_ON); i++) {
            int32_t sender = signal_sender(stage, receiver, SENDERS_ON, i);
            if (sender != NO_SENDER && signal_latches(stage, sender)) {
                bits_add(reviewer->lasting, sender);
            }
        }
    }
}

bool reviewer_ends_leg_like_way(Reviewer *reviewer, int leg, const Route *route)
{
    if (leg + 1 == reviewer->review->leg_count) {
        return true;
    }
    const World *world = &reviewer->game->world;
    reviewer_play(reviewer, &reviewer->way, reviewer->starts[leg + 1].tick);
    int32_t abilities = world->run.hero.has.abilities;
    uint64_t holding[SLOT_WORDS] = {0};
    FOR_EACH_BIT (slot, reviewer->lasting, SLOT_WORDS) {
        if (signal_holds(world, slot)) {
            bits_add(holding, slot);
        }
    }
    reviewer_play(reviewer, route, route->ticks);
    bool has_all = !(abilities & ~world->run.hero.has.abilities);
    FOR_EACH_BIT (slot, holding, SLOT_WORDS) {
        has_all &= signal_holds(world, slot);
    }
    return has_all;
}
