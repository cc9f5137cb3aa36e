/* Makes a route fit to watch, by small edits that are each kept only if the route still works. */
#pragma once

#include "task.h"

/* The route must reach the task's target. Returns the ticks simulated. */
int64_t simplify_route(const Task *task, Route *route);
