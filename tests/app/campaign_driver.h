/* A player of the campaign, who has only the buttons. A failure fails the test. */
#pragma once

#include "harness.h"

#include <kodama/store/campaign_file.h>
#include <kodama/store/save_file.h>

/* Starts the app afresh, and chooses the slot that it offers. Any opening is skipped. */
void driver_open_map(Harness *harness);

/* Enters the stage that the courier stands on, skips any story, and stops before its first tick. */
void driver_enter_stage(Harness *harness);

/* For each cell, the steps from it to the place by the ways that the save has opened, or
 * NOT_ON_MAP. On the heap. */
int *driver_steps_to(const Campaign *campaign, const Save *save, int place);

/* Waits out any path being revealed, and walks the shortest open way from one place to another. */
void driver_walk(Harness *harness, const Campaign *campaign, int from, int to);

/* Holds the input's buttons for ticks `from` up to `to`, drawing only now and then. */
void driver_play(Harness *harness, const Input *input, int32_t from, int32_t to);

/* The first slot as it is on the disk, which must be valid. */
Save driver_load_save(Harness *harness);
