/* Signals, for the kinds and for the tick. <kodama/sim/signals.h> says what they mean.
 *
 * A kind that sends one gives its class a `signal`; enemies and pickups need none. A kind that runs
 * on one has ROLE_SWITCHED, and asks signal_is_on. */
#pragma once

#include "step.h"

#include <kodama/sim/signals.h>

static inline bool placement_is_wired(const Placement *placement)
{
    return placement->on != 0 || placement->off != 0;
}

/* True if nothing is wired to it, as for any character that was made in play. */
bool signal_is_on(const Step *step, const Character *self);

/* For stage_finish: works out the list of receivers, and which slots appear and are heard. */
void signals_index(Stage *stage);

/* Makes the receivers of a new world agree with their signals, with no event. */
void signals_start(World *world, const Stage *stage);

/* The same after a retry, which has called each kind's `restore` itself. */
void signals_settle(World *world, const Stage *stage);

/* Tells of each receiver that has been switched, and brings in those that appear. It runs before
 * any character acts. */
void signals_tick(Step *step);
