#include "searches.h"

#include <kodama/caves/caves.h>
#include <kodama/os/job.h>
#include <kodama/solver/solver.h>

#include <pthread.h>
#include <sched.h>

enum { SEARCH_TICKS = 3000, CREDIT_A_SEARCH = 1200, MOST_CREDIT = 3 * CREDIT_A_SEARCH };
enum { KEPT_ROUTES = 4, LONGEST_ROUTE = 6000 };

/* A wrapper is given no context, so these have no other place. */
static bool runs_at_once;
static atomic_int credit = MOST_CREDIT;
static atomic_int caves_dug;

/* The routes that proved the last few caves. */
static struct {
    uint64_t stage_hash;
    int32_t ticks;
    Buttons held[LONGEST_ROUTE];
} routes[KEPT_ROUTES];
static int newest_route;
static pthread_mutex_t routes_lock = PTHREAD_MUTEX_INITIALIZER;

static void keep_route(const Stage *stage, Route route)
{
    pthread_mutex_lock(&routes_lock);
    newest_route = (newest_route + 1) % KEPT_ROUTES;
    routes[newest_route].stage_hash = stage->hash;
    routes[newest_route].ticks = int_min(route.ticks, LONGEST_ROUTE);
    for (int32_t tick = 0; tick < routes[newest_route].ticks; tick++) {
        routes[newest_route].held[tick] = route.held[tick];
    }
    pthread_mutex_unlock(&routes_lock);
}

void searches_cave_route(const Stage *stage, Input *route)
{
    pthread_mutex_lock(&routes_lock);
    for (int i = 0; i < KEPT_ROUTES && route->count == 0; i++) {
        if (routes[i].stage_hash == stage->hash) {
            *route = input_from_ticks(routes[i].held, routes[i].ticks);
        }
    }
    pthread_mutex_unlock(&routes_lock);
}

void searches_run_at_once(bool at_once)
{
    runs_at_once = at_once;
}

void searches_tick(void)
{
    credit += credit < MOST_CREDIT;
}

static bool may_search(void)
{
    bool may = credit >= CREDIT_A_SEARCH;
    credit -= may ? CREDIT_A_SEARCH : 0;
    return may;
}

/* The game's searches have a limit in seconds. The others are part of making something. */
static SolverOptions bounded(SolverOptions options)
{
    options.max_ticks = options.seconds > 0 ? SEARCH_TICKS : options.max_ticks;
    options.seconds = 0;
    options.threads = 1;
    return options;
}

static void do_nothing(void *context, const atomic_bool *cancelled)
{
    (void)context, (void)cancelled;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
Solution __real_solver_solve(const Stage *stage, Start start, const SolverOptions *options);
Solution __wrap_solver_solve(const Stage *stage, Start start, const SolverOptions *options)
{
    SolverOptions own = bounded(*options);
    bool proves_a_cave = options->seconds == 0;
    if (!proves_a_cave && !may_search()) {
        return (Solution){.reason = REASON_OUT_OF_TIME};
    }
    Solution solution = __real_solver_solve(stage, start, &own);
    if (proves_a_cave && solution.verdict == VERDICT_SOLVED) {
        keep_route(stage, solution.route);
    }
    return solution;
}

/* Small, and with a seed that does not come from the clock. */
CaveResult __real_cave_generate(Cave *cave, const CaveRequest *request);
CaveResult __wrap_cave_generate(Cave *cave, const CaveRequest *request)
{
    CaveRequest own = *request;
    own.seed = ++caves_dug;
    own.rooms = CAVE_MIN_ROOMS + (own.seed % 8 == 0);
    return __real_cave_generate(cave, &own);
}

Solution __real_solver_solve_from(const Stage *stage, const World *world,
                                  const SolverOptions *options);
Solution __wrap_solver_solve_from(const Stage *stage, const World *world,
                                  const SolverOptions *options)
{
    SolverOptions own = bounded(*options);
    return __real_solver_solve_from(stage, world, &own);
}

Job *__real_job_start(JobWork *work, void *context);
Job *__wrap_job_start(JobWork *work, void *context)
{
    static const atomic_bool NEVER_CANCELLED = false;
    Job *job = __real_job_start(runs_at_once ? do_nothing : work, context);
    if (runs_at_once) {
        work(context, &NEVER_CANCELLED);
        while (!job_is_done(job)) {
            sched_yield();
        }
    }
    return job;
}
// NOLINTEND(bugprone-reserved-identifier)
