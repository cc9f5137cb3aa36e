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

    bool no_retry; /* a run that is under way is not retried when it gets nowhere */
    bool as_found; /* the route is not simplified, which saves most of a short search's time */
    uint64_t seed; /* another one finds another route */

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

typedef enum {
    OBSTACLE_OTHER,
    OBSTACLE_WALL,
    OBSTACLE_GAP,
    OBSTACLE_LOW_ROOF,
    OBSTACLE_GATE, /* or a locked door, or anything else that waits for a signal */
} ObstacleCause;

/* Of several, the one that comes first here is told. */
typedef enum {
    GATE_HAS_NO_SENDER,
    GATE_SENDER_BEHIND,
    GATE_SENDER_NOT_REACHED,
    GATE_SHUTS_TOO_SOON,
    GATE_SENDER_NOT_WORKED,
} GateTrouble;

/* The first thing that the hero could not pass. */
typedef struct {
    ObstacleCause cause;
    Cell cell;
    int32_t size;  /* a gap's width, or a wall's height; 0 for a wall with no top to get onto */
    int32_t reach; /* how many cells up a wall the hero's feet got */
    int32_t gate, sender; /* slots */
    GateTrouble trouble;
} Obstacle;

typedef struct {
    Verdict verdict;
    Reason reason;
    Route route; /* to the target if solved; otherwise to `progress.farthest` */
    SolverProgress progress;
    Obstacle obstacle; /* if it is not solved */
    /* For each cell of the stage, row by row: whether the hero's feet were ever in it. */
    bool *reached;
} Solution;

Solution solver_solve(const Stage *stage, Start start, const SolverOptions *options);

/* From the middle of a run. The route starts with the world's next tick; if the hero is dead, with
 * a retry. The world must not change during the call. */
Solution solver_solve_from(const Stage *stage, const World *world, const SolverOptions *options);

/* Is shown the worlds in which an exploration had the hero on the ground or in water. */
typedef struct {
    bool (*wants)(void *context, const World *world);
    /* Called if it does, with the way there. The route lasts only for the call. */
    void (*take)(void *context, const World *world, const Route *route);
    void *context;
} Visitor;

/* Plays on from the world in every direction, with no target, for as long as the options allow.
 * Returns the ticks simulated. */
int64_t solver_explore(const Stage *stage, const World *world, const SolverOptions *options,
                       Visitor visitor);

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

const char *verdict_name(Verdict verdict);            /* "unknown", "solved" or "impossible" */
const char *reason_text(Reason reason);               /* such as "the time ran out" */
const char *obstacle_cause_name(ObstacleCause cause); /* such as "low_roof" */
