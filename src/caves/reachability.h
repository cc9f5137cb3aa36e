/* The solver finds one way through a cave. This checks all the other places: that plain jumps lead
 * to the goal from wherever the hero may land, and from the start to every prize. */
#pragma once

#include "generator.h"

typedef enum { REACHABILITY_OK, REACHABILITY_TRAP, REACHABILITY_LOST_PRIZE } Reachability;

Reachability reachability_check(const Generator *generator);
