/* A stage played from the map: what it takes from the save, and what it gives back at each lantern
 * and at its end. */
#pragma once

#include "campaign_state.h"
#include "play/playthrough.h"

typedef struct {
    CampaignState *state;
    int place;
    Medal medal;         /* that the stage had before this run */
    Start start;         /* what it took from the save */
    int32_t saved_coins; /* those of the run that the save has been given */
} CampaignRun;

/* Starts the playthrough with the save's equipment and purchases, or at the save's lantern. */
void campaign_run_begin(CampaignRun *run, Playthrough *playthrough, bool resumes);

/* Starts the stage again as if from the map. The save keeps its lantern until another is lit. */
void campaign_run_start_over(CampaignRun *run, Playthrough *playthrough);

/* Shows the save's best run as a ghost. Call it again after the stage has been reloaded. */
void campaign_run_load_ghost(const CampaignRun *run, Playthrough *playthrough);

/* Whether the run, once cleared, may be a best time: it must be whole, from the stage's start. */
bool campaign_run_counts(const Playthrough *playthrough);

/* After each step of the rules, with the run as it was before that step. Going back in time is no
 * step, and leaves the save as it is. */
void campaign_run_follow(CampaignRun *run, Playthrough *playthrough, const Run *before);
