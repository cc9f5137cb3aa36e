/* The mode in which a stage is played from a pack's map or list. */

#include "campaign_medals.h"
#include "campaign_run.h"
#include "campaign_scenes.h"
#include "leaving.h"
#include "play/play_cards.h"
#include "play/play_scene.h"
#include "problems_card.h"

#include <stdlib.h>

static void follow(Playthrough *playthrough, const Run *before)
{
    if (before) {
        campaign_run_follow(playthrough->mode_state, playthrough, before);
    }
}

static void restart(Playthrough *playthrough)
{
    campaign_run_start_over(playthrough->mode_state, playthrough);
}

static ModeLabels labels(const Playthrough *playthrough)
{
    (void)playthrough;
    return (ModeLabels){.retry = "menu:retry", .restart = "menu:restart"};
}

static void return_to_map(App *app, Playthrough *playthrough)
{
    (void)playthrough;
    app_leave(app);
}

static void play_again(App *app, Playthrough *playthrough)
{
    const CampaignRun *run = playthrough->mode_state;
    Problems problems = {0};
    Scene *play = campaign_play_scene(app, run->state, run->place, false, &problems);
    if (play) {
        app_replace(app, play);
    } else {
        app_show_problems(app, &problems);
    }
    problems_free(&problems);
}

/* A run that could not win a medal is told nothing of them. */
static MedalAward award(const Playthrough *playthrough)
{
    CampaignRun *run = playthrough->mode_state;
    campaign_state_judge_best(run->state, run->place);
    MedalStanding standing = campaign_medals_standing(run->state, run->place);
    Medal before = run->medal;
    run->medal = medal_held(standing);
    bool competes = campaign_run_counts(playthrough) && playthrough_helps(playthrough) == 0 &&
                    playthrough->history.result.exit == EXIT_MAIN;
    return competes ? (MedalAward){standing, run->medal > before} : (MedalAward){0};
}

static Scene *end_card(App *app, Playthrough *playthrough)
{
    (void)app;
    return stage_clear_card(playthrough, (ClearChoices){.counts = campaign_run_counts(playthrough),
                                                        .award = award(playthrough),
                                                        .next_label = "clear:onward",
                                                        .next = return_to_map,
                                                        .again = play_again});
}

static void load_medals(CampaignRun *run, Playthrough *playthrough)
{
    campaign_state_refresh_stage(run->state, run->place);
    campaign_state_judge_best(run->state, run->place);
    run->medal = medal_held(campaign_medals_standing(run->state, run->place));
    Replay route;
    if (campaign_medals_load_route(run->state, run->place, &route)) {
        playthrough->route_ghost =
            ghost_create(playthrough->live.game->stage, route.start, &route.input, NULL);
        ghost_mark_as_route(playthrough->route_ghost);
    }
    replay_free(&route);
}

static void reloaded(Playthrough *playthrough)
{
    load_medals(playthrough->mode_state, playthrough);
    campaign_run_load_ghost(playthrough->mode_state, playthrough);
}

#define CAMPAIGN_MODE                                                                 \
    .pause_stays_open = true, .follow = follow, .restart = restart, .labels = labels, \
    .end_card = end_card, .reloaded = reloaded, .release = free

static const PlayMode FROM_A_MAP = {.leave_label = "map:return", CAMPAIGN_MODE};
static const PlayMode FROM_A_LIST = {.leave_label = "pack:return", CAMPAIGN_MODE};

Scene *campaign_play_scene(App *app, CampaignState *state, int place, bool resumes,
                           Problems *problems)
{
    const char *path = state->stages[place].path;
    Playthrough playthrough;
    if (!file_is_regular_or_report(path, problems) ||
        !play_open_file(app, &playthrough, path, problems)) {
        return NULL;
    }
    CampaignRun run = {.state = state, .place = place};
    campaign_run_begin(&run, &playthrough, resumes);
    load_medals(&run, &playthrough);
    playthrough.mode = campaign_has_map(state->campaign) ? &FROM_A_MAP : &FROM_A_LIST;
    playthrough.mode_state = memory_copy(&run, sizeof run);
    return play_scene(app, &playthrough);
}
