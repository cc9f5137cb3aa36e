/* A player of the campaign, who has only the buttons. A failure fails the test. */
#pragma once

#include "rig.h"

#include <kodama/store/campaign_file.h>
#include <kodama/store/save_file.h>

/* Starts the app afresh, and chooses the slot that it offers. Any opening is skipped. */
void travel_to_map(Rig *rig);

/* Waits out any ceremony, and walks the shortest way from one place to another. */
void travel_between(Rig *rig, const Campaign *campaign, int from, int to);

/* Holds the input's buttons for ticks `from` up to `to`, drawing only now and then. */
void travel_play(Rig *rig, const Input *input, int32_t from, int32_t to);

/* The first slot as it is on the disk, which must be sound. */
Save travel_saved(Rig *rig);
