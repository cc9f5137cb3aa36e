/* Keeps the game's background work short, by the linker's --wrap. */
#pragma once

#include <kodama/sim/stage.h>
#include <kodama/stage/input.h>

/* With `at_once`, what would run on a thread runs to its end as it starts, so that a seed always
 * gives the same round. */
void searches_run_at_once(bool at_once);

/* Call it once a tick. A search that comes too soon after others gives up without trying. */
void searches_tick(void);

/* Fills an empty input with the route that proved the stage, if it is a cave that was dug lately.
 */
void searches_cave_route(const Stage *stage, Input *route);
