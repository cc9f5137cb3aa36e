/* The scenes of the campaign. Each is NULL on failure. */
#pragma once

#include "campaign_state.h"
#include "scene.h"

Scene *slots_scene(App *app, int cursor, Problems *problems);
Scene *map_scene(App *app, int slot, Problems *problems);

/* The stage at a place on the map, from its start or from the save's lantern. */
Scene *campaign_play_scene(App *app, CampaignState *state, int place, bool resumes,
                           Problems *problems);

typedef enum { STORY_OPENING, STORY_ENDING } StoryPart;

/* The ending goes on into the credits. A failure is explained on a card. */
Scene *story_scene(App *app, StoryPart part);
