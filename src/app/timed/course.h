/* Which stages a timed run takes, and in what order. */
#pragma once

#include "campaign/campaign_state.h"

enum { MAX_NEXT_STAGES = 6, BOSS_RUSH_TRIES = 3 };

typedef struct {
    int places[MAX_NEXT_STAGES];
    int count;
} NextStages;

/* The stages that the run may go on to: several at a fork of the map, and none once it is over. */
NextStages course_next(const CampaignState *state, Course course, const TimedRun *run);

/* Whether the save has won the game, and the course has two stages or more. */
bool course_is_open(const CampaignState *state, Course course);

const char *course_title(Course course); /* a phrase's key */
