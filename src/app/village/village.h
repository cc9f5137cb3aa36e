/* A pack's village: a stage that is walked in and never timed, with stalls to spend coins at. */
#pragma once

#include "campaign/campaign_state.h"
#include "scene.h"

#include <kodama/sim/speaker.h>

/* NULL on failure. The pack must have a village. */
Scene *village_scene(App *app, CampaignState *state, Problems *problems);

/* What a stall sells. With STALL_NONE it is the bag, in which what is owned is put on and taken
 * off. */
Scene *shop_card(App *app, CampaignState *state, Stall stall);
