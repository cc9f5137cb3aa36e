/* The mode in which a pack's stages are played one after another against one clock. Each starts
 * with nothing bought or carried over, and gives the save no clear, bell or coin. */
#pragma once

#include "course.h"
#include "scene.h"

/* The card that begins a run of that course, or goes on with the save's. */
Scene *timed_run_card(CampaignState *state, Course course);
