/* Can this stage be beaten? The solver answers by searching the game's own rules: it calls
 * world_step, and knows no stage and no kind by name. docs/programmers/solver-internals.md explains
 * how.
 *
 *     Solution solution = solver_solve(stage, (Start){0}, &(SolverOptions){.seconds = 30});
 *     if (solution.verdict == VERDICT_SOLVED) { ... solution.route.held[tick] ... }
 *     solution_free(&solution);
 *
 * A call blocks, and only reads the stage, so it may run on any thread. The same question gives the
 * same route on any number of threads, unless the clock or `cancel` ends the search. */
#pragma once

#include <kodama/sim/world.h>

#include <stdatomic.h>

enum { SOLVER_MAX_THREADS = 16, SOLVER_MAX_HOLD = 60, TARGET_CLEAR = 0 };

typedef struct {
    int64_t simulated; /* ticks tried */
    double seconds;
    Cell farthest; /* of the cells that the hero has reached, the nearest to the target */
} SolverProgress;

/* All zero asks for a route that clears the stage, on one thread, however long that takes. */
typedef struct {
    int32_t target; /* TARGET_CLEAR, or the slot of a placed character to touch, such as a bell */
    int32_t hold;   /* the buttons change at most once in this many ticks, and no jump starts after
                       leaving a ledge; 0 for no such limit */
    bool no_damage;

    int64_t max_ticks; /* to simulate in the search; 0 for no limit */
    double seconds;    /* 0 for no limit */
    int32_t threads;

    const atomic_bool *cancel; /* set it from any thread to stop soon; may be NULL */
    /* Called about ten times a second, on the thread that called the solver; may be NULL. */
    void (*on_progress)(void *context, const SolverProgress *progress);
    void *context;
} SolverOptions;

typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_SOLVED,     /* the route has been played again from the start, and it works */
    VERDICT_IMPOSSIBLE, /* by an argument, never because a search ran dry */
} Verdict;

/* Why the verdict is not VERDICT_SOLVED. */
typedef enum {
    REASON_NONE,
    /* Impossible. */
    REASON_NO_TARGET,
    REASON_SEALED_OFF,
    REASON_OUT_OF_REACH,
    /* Unknown. */
    REASON_OUT_OF_TIME,
    REASON_OUT_OF_TICKS,
    REASON_OUT_OF_IDEAS,
    REASON_CANCELLED,
} Reason;

typedef struct {
    Buttons *held; /* one for each tick */
    int32_t ticks;
} Route;

typedef struct {
    Verdict verdict;
    Reason reason;
    Route route; /* to the target if solved; otherwise to `progress.farthest` */
    SolverProgress progress;
    /* For each cell of the stage, row by row: whether the hero's feet were ever in it. */
    bool *reached;
} Solution;

Solution solver_solve(const Stage *stage, Start start, const SolverOptions *options);

/* From the middle of a run. The route starts with the world's next tick; if the hero is dead, with
 * a retry. The world must not change during the call. */
Solution solver_solve_from(const Stage *stage, const World *world, const SolverOptions *options);

enum { MAX_SKIPPED = 16 };

/* The slots of the scrolls, equipment and keys that a player has passed by. */
typedef struct {
    int32_t slots[MAX_SKIPPED];
    int32_t count;
} Skipped;

/* From a retry at the lantern in this slot, as a player who got there from the stage's start would
 * find it. `route` is the best known route from the start. The player has the keys that the route
 * has at the lantern, but no scroll or equipment that a way there can pass by. If no route is found
 * from the lantern, `skipped` lists what that player lacks. */
Solution solver_solve_from_lantern(const Stage *stage, const Route *route, int32_t lantern,
                                   const SolverOptions *options, Skipped *skipped);

void solution_free(Solution *solution);

const char *verdict_name(Verdict verdict); /* "unknown", "solved" or "impossible" */
const char *reason_text(Reason reason);    /* such as "the time ran out" */
