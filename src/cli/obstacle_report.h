/* What `solve` and `review` say of the thing that the hero could not pass. */
#pragma once

#include "json_line.h"

#include <kodama/solver/solver.h>

/* One indented line on standard output; or none, if there is nothing to name. */
void obstacle_print(const Stage *stage, const Obstacle *obstacle);

json_t *json_of_obstacle(const Obstacle *obstacle);
