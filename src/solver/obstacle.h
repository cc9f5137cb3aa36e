/* Names what stopped a search that found no route. This is a reading of where the hero got to, and
 * no proof. */
#pragma once

#include "heuristic.h"

Obstacle obstacle_find(const Heuristic *heuristic, const Solution *solution);
