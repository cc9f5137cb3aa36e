/* Makes a stage's two routes, and keeps them up to date. docs/makers/medals.md gives the method. */
#pragma once

#include <kodama/solver/solver.h>
#include <kodama/store/stage_routes.h>

/* The ticks between two changes of the buttons, in the routes that a search finds. */
enum { GOLD_ROUTE_HOLD = 8, BEST_ROUTE_HOLD = 3 };

typedef struct {
    const Input *known; /* buttons that may clear the stage, to start from; may be empty */
    bool improves;      /* routes that still clear are searched on too */
    bool is_strict; /* and they are kept only if unhurt, and no quicker of hand than a search's */
    SolverOptions search; /* its `max_ticks` is for each route, and has a default */
} RouteUpdateOptions;

typedef enum { UPDATE_FAILED, UPDATE_KEPT, UPDATE_RECORDED, UPDATE_FOUND } UpdateOutcome;

typedef struct {
    UpdateOutcome outcomes[ROUTE_KIND_COUNT];
    int32_t times[ROUTE_KIND_COUNT];
} RouteUpdate;

static inline bool route_update_is_whole(RouteUpdate update)
{
    return update.outcomes[ROUTE_GOLD] != UPDATE_FAILED &&
           update.outcomes[ROUTE_BEST] != UPDATE_FAILED;
}

/* Buttons that still clear the stage are kept, whoever played them, unless faster ones are found. A
 * file that is not a replay is an error, and is left alone. */
RouteUpdate routes_update(const Stage *stage, const char *stage_path,
                          const RouteUpdateOptions *options, Problems *problems);

/* A line for each route that changed, or could not be made. */
void route_update_print(RouteUpdate update, const char *stage_path, FILE *stream);
