#include "campaign_scenes.h"

Scene *pack_play_scene(App *app, const char *path, int slot, Problems *problems)
{
    CampaignState *state = campaign_state_create(&app->setup, path, problems);
    if (!state || !campaign_state_open_slot(state, slot, problems)) {
        campaign_state_destroy(state);
        return NULL;
    }
    return campaign_has_map(state->campaign) ? map_scene(state, problems)
                                             : stage_select_scene(state, problems);
}
