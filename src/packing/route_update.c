#include <kodama/packing/route_update.h>

#include <kodama/os/path.h>
#include <kodama/solver/shorten.h>
#include <kodama/stage/proof.h>

#include <stdlib.h>

enum { USUAL_TICKS = 800000, FIRST_ROUTE_TICKS = 20000000 };

/* A zeroed Candidate is none. */
typedef struct {
    Input input;
    int32_t time;
} Candidate;

static Route route_of(const Input *input)
{
    int32_t ticks = int_min(input_ticks(input), ROUTE_MAX_TICKS);
    return (Route){input_to_ticks(input, ticks), ticks};
}

/* Takes the buttons if they clear the stage sooner than the candidate's, with no assist. */
static bool offer(Candidate *candidate, const Stage *stage, const Input *input)
{
    Replay run = {.input = input_copy(input),
                  .stage_hash = stage->hash,
                  .rules_version = RULES_VERSION,
                  .result = proof_play(stage, input, NULL)};
    input_cut(&run.input, run.result.ticks);
    bool is_faster = !stage_route_misfit(&run, stage->hash) && run.result.exit == EXIT_MAIN &&
                     (candidate->time == 0 || run.result.time < candidate->time);
    if (is_faster) {
        input_free(&candidate->input);
        *candidate = (Candidate){input_copy(&run.input), run.result.time};
    }
    replay_free(&run);
    return is_faster;
}

static SolverOptions with_terms(SolverOptions options, RouteKind kind)
{
    options.hold = kind == ROUTE_GOLD ? GOLD_ROUTE_HOLD : BEST_ROUTE_HOLD;
    options.no_damage = true;
    return options;
}

static bool keeps_terms(const Stage *stage, const Input *input, RouteKind kind)
{
    Route route = route_of(input);
    route.ticks = int_min(route.ticks, proof_play(stage, input, NULL).ticks);
    SolverOptions terms = with_terms((SolverOptions){0}, kind);
    bool keeps = solver_accepts(stage, &route, &terms);
    free(route.held);
    return keeps;
}

/* The first of the inputs that keeps to the options, or else a new route, or else none. */
static Route first_route(const Stage *stage, const Input *const inputs[2], SolverOptions options)
{
    for (int i = 0; i < 2; i++) {
        Route route = route_of(inputs[i]);
        if (solver_accepts(stage, &route, &options)) {
            return route;
        }
        free(route.held);
    }
    options.max_ticks = FIRST_ROUTE_TICKS;
    Solution solution = solver_solve(stage, (Start){0}, &options);
    Route route = {0};
    if (solution.verdict == VERDICT_SOLVED) {
        route = solution.route;
        solution.route = (Route){0};
    }
    solution_free(&solution);
    return route;
}

static bool search(Candidate *candidate, const Stage *stage, RouteKind kind, const Input *known,
                   SolverOptions options)
{
    options = with_terms(options, kind);
    options.max_ticks = options.max_ticks > 0 ? options.max_ticks : USUAL_TICKS;
    options.seed += (uint64_t)candidate->time;
    Route route = first_route(stage, (const Input *[]){&candidate->input, known}, options);
    if (route.ticks > 0) {
        solver_shorten(stage, &route, &options);
    }
    Input found = input_from_ticks(route.held, route.ticks);
    bool is_faster = offer(candidate, stage, &found);
    input_free(&found);
    free(route.held);
    return is_faster;
}

static UpdateOutcome update_route(Candidate *candidate, const Stage *stage, const char *path,
                                  RouteKind kind, const RouteUpdateOptions *options,
                                  Problems *problems)
{
    Replay old = {0};
    if (file_exists(path) &&
        !(file_is_regular_or_report(path, problems) && replay_file_load(&old, path, problems))) {
        return UPDATE_FAILED;
    }
    bool still_clears = !old.helps &&
                        (!options->is_strict || keeps_terms(stage, &old.input, kind)) &&
                        offer(candidate, stage, &old.input);
    UpdateOutcome outcome = !still_clears                    ? UPDATE_FAILED
                            : stage_route_fault(&old, stage) ? UPDATE_RECORDED
                                                             : UPDATE_KEPT;
    replay_free(&old);
    bool is_beaten = kind == ROUTE_BEST && offer(candidate, stage, options->known);
    bool searches = !still_clears || is_beaten || options->improves;
    if ((searches && search(candidate, stage, kind, options->known, options->search)) ||
        is_beaten) {
        outcome = UPDATE_FOUND;
    }
    bool writes = outcome == UPDATE_RECORDED || outcome == UPDATE_FOUND;
    return writes && !stage_route_save(stage, &candidate->input, path, problems) ? UPDATE_FAILED
                                                                                 : outcome;
}

/* Whether the search for the best route should start from these buttons, and not the gold ones. */
static bool leads_gold(const Stage *stage, const Input *known, const Candidate *gold)
{
    return (gold->time == 0 || input_ticks(known) < gold->time) &&
           keeps_terms(stage, known, ROUTE_BEST);
}

RouteUpdate routes_update(const Stage *stage, const char *stage_path,
                          const RouteUpdateOptions *options, Problems *problems)
{
    RouteUpdate update = {0};
    Candidate found[ROUTE_KIND_COUNT] = {0};
    RouteUpdateOptions next = *options;
    for (int kind = ROUTE_GOLD; kind >= ROUTE_BEST; kind--) {
        if (kind == ROUTE_BEST && !leads_gold(stage, options->known, &found[ROUTE_GOLD])) {
            next.known = &found[ROUTE_GOLD].input;
        }
        char *path = stage_route_path(stage_path, (RouteKind)kind);
        update.outcomes[kind] =
            update_route(&found[kind], stage, path, (RouteKind)kind, &next, problems);
        update.times[kind] = found[kind].time;
        free(path);
    }
    input_free(&found[ROUTE_GOLD].input);
    input_free(&found[ROUTE_BEST].input);
    return update;
}

void route_update_print(RouteUpdate update, const char *stage_path, FILE *stream)
{
    for (int kind = ROUTE_GOLD; kind >= ROUTE_BEST; kind--) {
        char *path = stage_route_path(stage_path, (RouteKind)kind);
        UpdateOutcome outcome = update.outcomes[kind];
        if (outcome == UPDATE_FAILED) {
            fprintf(stream, "%s: could not be made\n", path);
        } else if (outcome != UPDATE_KEPT) {
            fprintf(stream, "%s: %s, %s\n", path,
                    outcome == UPDATE_FOUND ? "has a new route" : "recorded again",
                    time_text(update.times[kind]).text);
        }
        free(path);
    }
}
