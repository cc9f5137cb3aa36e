/* A save's medals, and the best routes that it has opened. No save holds a medal: each follows from
 * the stage's best time with no assist, by its main exit. */
#pragma once

#include "campaign_state.h"
#include "medals.h"

/* Of the open save. It has no medal times until the stage has been cleared. */
MedalStanding campaign_medals_standing(const CampaignState *state, int place);

/* Of any save. It reads the save's best runs, so keep the answer. */
MedalTally campaign_medals_tally(CampaignState *state, const Save *save, int slot);

/* False unless the stage has been cleared, and its best route plays. Free the replay either way. */
bool campaign_medals_load_route(CampaignState *state, int place, Replay *replay);
