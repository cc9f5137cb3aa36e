#include "village.h"

#include "play/play_scene.h"

#include <kodama/sim/omission.h>

static bool has_cleared(const CampaignState *state, const char *stage)
{
    return stage && campaign_state_has_cleared(state, pack_find_place(state->pack, stage));
}

static void remove_the_absent(const CampaignState *state, Stage *stage)
{
    bool goes[MAX_CHARACTERS] = {0};
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        if (placement->kind == KIND_SPEAKER) {
            const char *after = stage_label(stage, placement->options[SPEAKER_AFTER]);
            const char *until = stage_label(stage, placement->options[SPEAKER_UNTIL]);
            goes[slot] = (after && !has_cleared(state, after)) || has_cleared(state, until);
        }
    }
    stage_remove(stage, goes);
    int companion = state->campaign->companion;
    if (companion != NOT_ON_MAP && !campaign_state_has_cleared(state, companion)) {
        stage_omit(stage, (Omission){.ability = ABILITY_PLANT});
    }
}

static void restart(Playthrough *playthrough)
{
    const CampaignState *state = playthrough->mode_state;
    Start start = save_start(&state->save);
    start.assists |= ASSIST_NO_DAMAGE;
    playthrough_start_over(playthrough, start);
}

static void begin(Playthrough *playthrough)
{
    remove_the_absent(playthrough->mode_state, &playthrough->live.file->stage);
    restart(playthrough);
}

/* The rules take amulets and hearts only at a start, so the hero starts again where it stands. */
static void change_gear(Playthrough *playthrough)
{
    LiveStage *live = &playthrough->live;
    Vec feet = world_hero(&live->game->world)->position;
    restart(playthrough);
    game_move_hero(live->game, feet);
    playthrough->history.replayable = false;
    /* After its first tick, a run no longer opens with the stage's name. */
    history_step(&playthrough->history, live->game, 0);
    view_reset(live->view, live->game);
}

/* What has just been bought or put on can be tried at once. */
static void follow_save(Playthrough *playthrough)
{
    const Save *save = &((const CampaignState *)playthrough->mode_state)->save;
    if (!starts_have_same_purchases(playthrough->history.start, save_start(save))) {
        change_gear(playthrough);
    }
    playthrough_dress(playthrough, save->inventory.outfit);
    view_options(playthrough->live.view)->earlier_coins = save->inventory.coins;
}

static void follow(Playthrough *playthrough, const Run *before)
{
    if (before) {
        campaign_state_count_tick(playthrough->mode_state);
    }
    follow_save(playthrough);
}

static void talked_to(App *app, Playthrough *playthrough, const Placement *speaker)
{
    if (speaker->kind == KIND_SPEAKER && speaker->options[SPEAKER_SELLS] != STALL_NONE) {
        app_open_card(
            app, shop_card(app, playthrough->mode_state, (Stall)speaker->options[SPEAKER_SELLS]));
    }
}

static ModeLabels labels(const Playthrough *playthrough)
{
    (void)playthrough;
    return (ModeLabels){0};
}

static Scene *open_bag(App *app, Playthrough *playthrough)
{
    return shop_card(app, playthrough->mode_state, STALL_NONE);
}

static const PlayMode VILLAGE = {
    .leave_label = "map:return",
    .pause_stays_open = true,
    .is_untimed = true,
    .follow = follow,
    .restart = restart,
    .labels = labels,
    .reloaded = begin,
    .talked_to = talked_to,
    .card = open_bag,
    .card_label = "shop:bag",
};

Scene *village_scene(App *app, CampaignState *state, Problems *problems)
{
    const char *path = state->pack->village_path;
    Playthrough playthrough;
    if (!file_is_regular_or_report(path, problems) ||
        !play_open_file(app, &playthrough, path, problems)) {
        return NULL;
    }
    playthrough.mode = &VILLAGE;
    playthrough.mode_state = state;
    begin(&playthrough);
    follow_save(&playthrough);
    return play_scene(app, &playthrough);
}
