/* An earlier run, to be drawn beside the hero. It is played through once and kept as a picture for
 * each tick of its clock, so it costs no rules during play and follows that clock either way. */
#pragma once

#include <kodama/os/job.h>
#include <kodama/sim/world.h>
#include <kodama/stage/input.h>

typedef struct Ghost Ghost;

/* Plays the run from `start`, and ends early if it is cancelled. Returns NULL for an empty run. */
Ghost *ghost_create(const Stage *stage, Start start, const Input *run,
                    const atomic_bool *cancelled);
void ghost_destroy(Ghost *ghost); /* NULL is fine */
