/* An earlier run, drawn beside the hero. It is simulated once, and its pose on each tick is kept.
 * So it costs no simulation during play, and it can follow a rewind. */
#pragma once

#include <kodama/os/job.h>
#include <kodama/sim/world.h>
#include <kodama/stage/input.h>

typedef struct Ghost Ghost;

/* Plays the run from `start`, and ends early if it is cancelled. Returns NULL for an empty run. */
Ghost *ghost_create(const Stage *stage, Start start, const Input *run,
                    const atomic_bool *cancelled);

/* From now on it is gold, with a star over its head, to tell it from a player's run. */
void ghost_mark_as_route(Ghost *ghost);

void ghost_destroy(Ghost *ghost); /* NULL is fine */
