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
void ghost_destroy(Ghost *ghost); /* NULL is fine */
