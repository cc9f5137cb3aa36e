/* A stage played from the map: what it takes from the save, and what it gives back at each lantern
 * and at its end. */
#pragma once

#include "journey.h"
#include "playthrough.h"

typedef struct {
    Journey *journey;
    int place;
    int32_t saved_lantern, saved_bells; /* as of the last write */
    bool ended;
} CampaignRun;

/* Starts the playthrough with the save's equipment, or at the save's lantern. */
void campaign_run_begin(CampaignRun *run, Playthrough *playthrough, bool resumes);

/* After each step of the rules. */
void campaign_run_follow(CampaignRun *run, Playthrough *playthrough);
