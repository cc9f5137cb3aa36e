/* The question put to the solver, and the referee who says when a run has answered it or has broken
 * its terms. The search, the tidying and the last check all go through task_step. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/solver/solver.h>

typedef struct {
    const Stage *stage;
    const World *origin;
    SolverOptions options;
    int64_t started_ns;
} Task;

typedef enum { RUN_GOES_ON, RUN_ARRIVED, RUN_FAILED } RunState;

/* A game at the task's origin. NULL if memory runs out. */
Game *task_new_game(const Task *task);

bool task_is_done(const Task *task, const World *world);

/* One tick. It fails by death, or by a hurt or a late jump that the options forbid. */
RunState task_step(const Task *task, Game *game, Buttons held);

/* Whether a route keeps the buttons as they are for as long as the options ask. */
bool task_allows_pace(const Task *task, const Route *route);

/* Whether touching or beating the slot's first character is what the task asks for. */
bool task_aims_at(const Task *task, int32_t slot);
bool task_aims_at_edge(const Task *task);

double task_seconds(const Task *task);

/* REASON_NONE while there is time and nobody has cancelled. */
Reason task_interruption(const Task *task);
