/* The scenes of the campaign. Each is NULL on failure. */
#pragma once

#include "campaign_state.h"
#include "scene.h"

Scene *slots_scene(App *app, int cursor, Problems *problems);

/* A pack's map, or its list of stages, with the save in that slot. `path` is NULL for the game's
 * own pack. Any other has one save, in slot 0. */
Scene *pack_play_scene(App *app, const char *path, int slot, Problems *problems);

/* The two that it chooses between. Each takes the state over. */
Scene *map_scene(CampaignState *state, Problems *problems);
Scene *stage_select_scene(CampaignState *state, Problems *problems);

/* The stage at a place on the map, from its start or from the save's lantern. */
Scene *campaign_play_scene(App *app, CampaignState *state, int place, bool resumes,
                           Problems *problems);

/* Whether the pack has pages for that time. `place` is NOT_ON_MAP for the start and the end. */
bool story_exists(const CampaignState *state, StoryTime when, int place);

/* Those pages. A failure is explained on a card. */
Scene *story_scene(App *app, const CampaignState *state, StoryTime when, int place);

/* Every page that the save has come to. */
Scene *story_so_far_scene(App *app, const CampaignState *state);
