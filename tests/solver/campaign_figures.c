#include "campaign_figures.h"

#include <kodama/os/team.h>

#include <stdlib.h>

enum { RHYTHM_STEP = 4, REVIEW_SHARE = 2 };

static void finding_add(Finding *finding, Cell cell)
{
    if (finding->count++ == 0) {
        finding->cell = cell;
    }
}

/* The length of the route, or 0 if none is found. */
static int32_t solve(const Stage *stage, SolverOptions options)
{
    Solution solution = solver_solve(stage, (Start){0}, &options);
    int32_t ticks = solution.verdict == VERDICT_SOLVED ? solution.route.ticks : 0;
    solution_free(&solution);
    return ticks;
}

static bool is_solved_without(const char *name, const OmissionSet *without, SolverOptions options)
{
    Shipped shipped = shipped_open(name);
    stage_omit_set(&shipped.file.stage, without);
    options.as_found = true;
    bool solved = solve(&shipped.file.stage, options) > 0;
    shipped_close(&shipped);
    return solved;
}

static void check_lanterns_and_prizes(Figures *figures, const Stage *stage, const Route *route,
                                      SolverOptions options)
{
    options.as_found = true;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        int32_t roles = kind_info(placement->kind)->roles;
        bool is_start = roles & ROLE_CHECKPOINT;
        if (!is_start && !(roles & ROLE_PRIZE) && !stage_is_secret_exit(stage, slot)) {
            continue;
        }
        Skipped skipped;
        options.target = is_start ? TARGET_CLEAR : slot;
        Solution solution = is_start
                                ? solver_solve_from_lantern(stage, route, slot, &options, &skipped)
                                : solver_solve(stage, (Start){0}, &options);
        figures->checks++;
        if (solution.verdict != VERDICT_SOLVED) {
            finding_add(&figures->unsolved, placement->cell);
        }
        solution_free(&solution);
    }
}

static void read_leg(Figures *figures, const Leg *leg)
{
    bool declares = false;
    for (int i = 0; i < OMISSION_COUNT; i++) {
        declares |= leg->declared.has[i];
    }
    figures->declaring_legs += declares;
    for (int i = 0; i < leg->bypass_count; i++) {
        if (leg_misses_declared(leg, &leg->bypasses[i])) {
            if (figures->bypassed_legs.count == 0) {
                figures->bypassed = leg->bypasses[i].without;
            }
            finding_add(&figures->bypassed_legs, leg->from);
            return;
        }
    }
}

static void read_review(Figures *figures, const Review *review)
{
    figures->is_solved = review->verdict == VERDICT_SOLVED;
    figures->pace = review->pace;
    figures->difficulty = review->difficulty;
    /* A faster route is no measure, so that part may run out. */
    for (ReviewPart part = REVIEW_ROUTE; part < REVIEW_FASTEST; part++) {
        figures->is_cut_short |= review->cut_short[part];
    }
    for (int i = 0; i < review->trap_count; i++) {
        if (!review->traps[i].retry_frees) {
            finding_add(&figures->dead_ends, review->traps[i].cell);
        }
    }
    for (int i = 0; i < review->blind_spot_count; i++) {
        finding_add(&figures->blind_spots, review->blind_spots[i].cell);
    }
    if (review->hard_spot_count > 0) {
        figures->window = review->hard_spots[0].window;
        figures->window_cell = review->hard_spots[0].cell;
    }
    for (int i = 0; i < review->leg_count; i++) {
        read_leg(figures, &review->legs[i]);
    }
}

static Route stored_route(const char *name)
{
    Input input = shipped_route(name);
    Route route = {input_to_ticks(&input, input_ticks(&input)), input_ticks(&input)};
    input_free(&input);
    return route;
}

static void check_needs(Figures *figures, const char *name, SolverOptions options)
{
    OmissionSet ride = {0};
    ride.has[omission_index((Omission){.kind = figures->standard.ride})] = true;
    figures->needs_ride = !is_solved_without(name, &ride, options);
    if (figures->standard.type != STAGE_CHALLENGE) {
        OmissionSet weapons = {0};
        weapons.has[omission_index((Omission){.ability = ABILITY_SLASH})] = true;
        weapons.has[omission_index((Omission){.ability = ABILITY_THROW})] = true;
        figures->needs_weapon = !is_solved_without(name, &weapons, options);
    }
}

Figures figures_take(const char *name, const Standard *standard, int64_t max_ticks)
{
    Figures figures = {.has_boss = !standard};
    if (standard) {
        figures.standard = *standard;
    }
    snprintf(figures.standard.name, sizeof figures.standard.name, "%s", name);
    Shipped shipped = shipped_open(name);
    const Stage *stage = &shipped.file.stage;
    const SolverOptions options = {.max_ticks = max_ticks, .threads = team_core_count()};

    Route known = stored_route(name);
    Review review = review_stage(stage, &(ReviewOptions){.max_ticks = REVIEW_SHARE * max_ticks,
                                                         .threads = options.threads,
                                                         .known = known});
    read_review(&figures, &review);
    check_lanterns_and_prizes(&figures, stage, &known, options);
    review_free(&review);
    free(known.held);

    SolverOptions fair = options;
    fair.hold = FAIR_HOLD;
    fair.no_damage = true;
    figures.fair_ticks = solve(stage, fair);
    if (standard) {
        figures.repeat = stage_find_repeat(stage);
        figures.rhythm = stage_find_clearing_rhythm(stage, RHYTHM_STEP);
        check_needs(&figures, name, options);
    }
    shipped_close(&shipped);
    return figures;
}
