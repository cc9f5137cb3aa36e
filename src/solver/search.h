/* The search for a route. It plays batches of rollouts from the most promising worlds, and merges
 * their results in order, so the number of threads changes nothing but the time. */
#pragma once

#include "task.h"

/* Fills in the solution's route, progress and reached cells. Returns REASON_NONE if the route ends
 * at the target, and otherwise why it stopped. `max_ticks` is 0 for no limit. */
Reason search_run(const Task *task, int64_t max_ticks, Solution *solution);

/* For a task that explores. Returns the ticks simulated. */
int64_t search_explore(const Task *task, Visitor visitor);
