/* What a pack's map and its list of stages share: the chosen place, entering it, the story that is
 * told on the way in and out, and the menu. */
#pragma once

#include "campaign_state.h"
#include "play/ghost_choice.h"
#include "scene.h"

typedef struct {
    Scene scene;
    CampaignState *state;
    int place;
    char *music;
    int32_t story_on_show; /* the SEEN_ bit of the story that lies over it */
    bool *has_been_told;   /* for each place, the pages before it */
    bool starts_stage;     /* as soon as those are over */
    int uncleared;         /* the stage that was entered with no clear yet, or NOT_ON_MAP */
    Replay watched, route; /* the save's best run and the best route, while the menu offers them */
    GhostOffer ghosts;
} Hub;

/* Takes the state over. */
void hub_start(Hub *hub, CampaignState *state, int place, Problems *problems);
void hub_release(Hub *hub);
bool hub_save(Scene *scene, Problems *problems);

void hub_go_to(Hub *hub, int place);

/* Call it first on each tick. True if it has entered another scene. */
bool hub_tell_due_story(App *app, Hub *hub);

void hub_enter_place(App *app, Hub *hub);
void hub_open_menu(App *app, Hub *hub, bool is_at_place);

/* The key of what entering the place does, or NULL. */
const char *hub_action_label(const Hub *hub);
