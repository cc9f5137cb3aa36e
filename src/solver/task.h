/* The question put to the solver, and the test of whether a run has answered it or has broken its
 * conditions. The search, the simplifier and the last check all play through task_step. */
#pragma once

#include "nav_grid.h"

#include <kodama/sim/game.h>
#include <kodama/solver/solver.h>

/* A set of abilities and equipment: the ABILITY_ bits, and above them the EQUIPMENT_ bits. */
typedef int32_t Gear;

enum { GEAR_COUNT = ABILITY_COUNT + EQUIPMENT_COUNT };

static inline Gear world_gear(const World *world)
{
    return world->run.hero.has.abilities | world->run.hero.has.equipment << ABILITY_COUNT;
}

/* Further conditions on a route whose target is a lantern. The route must light it. */
typedef struct {
    Gear forbidden;           /* the hero may not pick up any of this */
    int32_t gates[MAX_GATES]; /* the slots of the gates that must be open by then */
    int32_t gate_count;
} LanternTerms;

typedef struct {
    const Stage *stage;
    const World *origin;
    SolverOptions options;
    int64_t started_ns;
    const LanternTerms *terms; /* may be NULL */
    bool explores; /* it is never done, and tells apart worlds that have lost different mounts */
} Task;

typedef enum { STEP_CONTINUES, STEP_ARRIVED, STEP_FAILED } StepResult;

/* The task's clock starts now. */
Task task_make(const Stage *stage, const World *origin, const SolverOptions *options);

/* A game at the task's origin. */
Game *task_new_game(const Task *task);

/* Whether the gate that starts in the slot is open or opening. */
bool gate_is_open(const World *world, const Stage *stage, int32_t slot);

bool task_is_done(const Task *task, const World *world);

/* Plays one tick. It fails by death, or by a wound, a late jump or a pickup that the task
 * forbids. */
StepResult task_step(const Task *task, Game *game, Buttons held);

/* Whether a route keeps the buttons as they are for as long as the options ask. */
bool task_allows_pace(const Task *task, const Route *route);

/* Plays the route from the origin, and gives the tick on which it does what is asked, or 0. */
int32_t task_arrival(const Task *task, const Route *route);

/* Whether touching or beating the slot's first character is what the task asks for. */
bool task_aims_at(const Task *task, int32_t slot);
bool task_aims_at_edge(const Task *task);

double task_seconds(const Task *task);

/* REASON_NONE while there is time and nobody has cancelled. */
Reason task_interruption(const Task *task);
