/* A stage in play. It opens the cards that lie over it, and follows its file under them too. */

#include "caves/cave_run.h"
#include "errors.h"
#include "menu.h"
#include "overlays.h"
#include "preferences.h"

#include <kodama/os/path.h>

#include <stdlib.h>

enum {
    /* Sooner than the death has played out, so that a retry can be playing within a second. */
    GAME_OVER_TICKS = TICKS_PER_SECOND / 2,
    NEWS_X = 6,
    NEWS_Y = TARGET_HEIGHT - 29,
};

typedef struct {
    Scene scene;
    Playthrough playthrough;
    CampaignRun run; /* zeroed outside the campaign */
    /* The held buttons that went down during play. A key that chose something in a menu is not
     * among them until it is pressed again. */
    Actions held_in_play;
    int ended_ticks;     /* since the hero died or cleared the stage */
    int32_t time_before; /* the run's clock before the last tick */
    bool moving;         /* the last tick stepped the game */
} Play;

static void begin_tick(App *app, Play *play)
{
    bool had_ended = playthrough_state(&play->playthrough) != STATE_PLAYING;
    bool reloaded = playthrough_follow_file(&play->playthrough);
    if (reloaded && play->playthrough.in_campaign) {
        campaign_run_load_ghost(&play->run, &play->playthrough);
    }
    if (reloaded && had_ended) {
        app_close_cards(app);
    }
    play->time_before = play->playthrough.history.result.time;
    play->moving = false;
}

static void step(App *app, Play *play, Actions held)
{
    Playthrough *playthrough = &play->playthrough;
    Autoplay *autoplay = &playthrough->autoplay;
    if (autoplay_is_on(autoplay)) {
        held = input_held(&autoplay->route, autoplay->tick++);
        playthrough->helped = true;
    }
    held |= assist_step(app, playthrough);
    Run before = playthrough->live.game->world.run;
    playthrough_step(playthrough, (Buttons)(held & ACTIONS_OF_THE_RULES), &app->cues);
    if (playthrough->in_campaign) {
        campaign_run_follow(&play->run, playthrough, &before);
    }
    play->moving = true;
}

static void open_end_card(App *app, Play *play, PlayState state)
{
    Playthrough *playthrough = &play->playthrough;
    const CaveRun *cave_run = playthrough->cave_run;
    if (cave_run && (state == STATE_CLEARED || cave_run->now.tries == 0)) {
        app_open_card(app, floor_end_card(app, playthrough));
    } else if (state == STATE_CLEARED) {
        app_open_card(app, stage_clear_card(app, playthrough, play->run));
    } else {
        app_open_card(app, game_over_card(app, playthrough));
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Play *play = (Play *)scene;
    Playthrough *playthrough = &play->playthrough;
    begin_tick(app, play);
    if (!assist_allows_rewind(app, playthrough)) {
        intent.held &= ~(Actions)ACTION_REWIND;
    }
    play->held_in_play = (play->held_in_play | intent.pressed | ACTIONS_THAT_MOVE) & intent.held;
    if (intent.pressed || (intent.held & ACTION_REWIND)) {
        autoplay_stop(&playthrough->autoplay);
    }

    PlayState state = playthrough_state(playthrough);
    play->ended_ticks = state == STATE_PLAYING ? 0 : play->ended_ticks + 1;
    if (state == STATE_PLAYING && app->unattended) {
        app_open_card(app, away_card());
    } else if (state == STATE_PLAYING && (intent.pressed & ACTION_PAUSE)) {
        app_open_card(app, pause_card(app, playthrough));
    } else if (state != STATE_CLEARED && (intent.held & ACTION_REWIND)) {
        play->moving = playthrough_rewind(playthrough, &app->cues);
        play->ended_ticks = 0;
    } else {
        step(app, play, play->held_in_play);
    }

    if (playthrough->cave_run) {
        cave_run_follow(playthrough->cave_run, playthrough);
    }
    if ((state == STATE_DEAD && play->ended_ticks >= GAME_OVER_TICKS) ||
        (state == STATE_CLEARED && play->ended_ticks >= VIEW_VICTORY_TICKS)) {
        open_end_card(app, play, state);
    }
}

static void tick_covered(App *app, Scene *scene, Intent intent)
{
    Play *play = (Play *)scene;
    begin_tick(app, play);
    play->held_in_play &= intent.held;
    play->playthrough.rewind_ticks = 0;
    /* The rules rest, so that a long look at a card uses up none of the time that can be rewound.
     */
    if (playthrough_state(&play->playthrough) != STATE_PLAYING) {
        playthrough_idle(&play->playthrough);
        play->moving = true;
    }
}

static void draw_run_tag(const Art *art, const CaveRun *cave_run, DrawList *list)
{
    int32_t tries = cave_run->now.tries;
    PhraseText tag = phrase_fill(art, "caves:tag", number_text(cave_run->top.at.floor).text,
                                 number_text(tries).text);
    overlay_draw_tag(art, tag.text, tries > 1 ? COLOR_GOLD : COLOR_RED, list);
}

static void draw_overlays(const App *app, const Play *play, DrawList *list)
{
    const Playthrough *playthrough = &play->playthrough;
    const Autoplay *autoplay = &playthrough->autoplay;
    if (playthrough->rewind_ticks > 0) {
        overlay_draw_rewind(app->setup.art, playthrough->rewind_ticks,
                            playthrough->history.result.time, play->moving, list);
    }
    if (autoplay_is_on(autoplay) && scene_is_on_top(app, &play->scene)) {
        overlay_draw_bar(app->setup.art, "show:title", "show:take_over", autoplay->tick,
                         (float)autoplay->tick / (float)input_ticks(&autoplay->route), list);
    } else if (playthrough->cave_run) {
        draw_run_tag(app->setup.art, playthrough->cave_run, list);
    } else {
        badge_draw(&playthrough->badge, app->setup.art, list);
    }
    if (app_setting(app, SETTING_TIMER) && scene_is_on_top(app, &play->scene) &&
        !autoplay_is_on(autoplay)) {
        overlay_draw_timer(app->setup.art, playthrough->history.result.time,
                           playthrough_helps(playthrough) != 0, list);
    }
    if (playthrough->news_ticks > 0) {
        /* Over a card's shade, since a card may cause it, but under the card itself. */
        TextStyle style =
            menu_text_style(playthrough->news_is_bad ? COLOR_FLAME : COLOR_MOSS, ALIGN_LEFT);
        style.z = Z_NEWS;
        text_draw(app->setup.art, list, phrase(app->setup.art, playthrough->news),
                  (Point){NEWS_X, NEWS_Y}, style);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    Play *play = (Play *)scene;
    LiveStage *live = &play->playthrough.live;
    menu_name_buttons(app, live->view);
    preferences_apply_to_view(app, live->view);
    bool in_plain_view = scene_is_on_top(app, scene) || app->unattended;
    view_options(live->view)->hud = in_plain_view;
    view_options(live->view)->footer =
        autoplay_is_on(&play->playthrough.autoplay) ? OVERLAY_BAR_HEIGHT : 0;
    view_options(live->view)->known_bells = play->playthrough.known_bells;
    view_options(live->view)->boxes = app->debugging;
    view_show_ghost(live->view, app_setting(app, SETTING_GHOST) ? play->playthrough.ghost : NULL,
                    play->time_before, play->playthrough.history.result.time);
    view_draw(live->view, live->game, play->moving ? blend : 1, list);

    if (play->playthrough.errors.error_count > 0) {
        if (in_plain_view) {
            errors_draw(app->setup.art, list, &play->playthrough.errors, "errors:last_good");
        }
    } else {
        draw_overlays(app, play, list);
    }
}

static void release(Scene *scene)
{
    playthrough_close(scene->playthrough);
}

static const SceneClass PLAY = {
    .name = "play",
    .fills_picture = true,
    .is_played = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_covered,
    .release = release,
};

void play_restart_stage(App *app, Playthrough *playthrough)
{
    Play *play = (Play *)((char *)playthrough - offsetof(Play, playthrough));
    if (playthrough->cave_run) {
        cave_run_restart_floor(playthrough->cave_run, playthrough);
    } else if (playthrough->in_campaign) {
        campaign_run_start_over(&play->run, playthrough);
    } else {
        playthrough_start_over(playthrough, (Start){0});
    }
    play->time_before = 0;
    cues_add(&app->cues, EVENT_RETRY);
}

static Play *open_play(App *app, const char *path, Problems *problems)
{
    Play *play = scene_create(&PLAY, sizeof *play);
    bool records = app->recorder.path && path_same_file(path, app->recorder.stage_path);
    Recorder *recorder = records ? &app->recorder : NULL;
    if (!play || !playthrough_open(&play->playthrough, &app->setup, recorder, path, problems)) {
        free(play);
        return NULL;
    }
    play->scene.playthrough = &play->playthrough;
    menu_name_buttons(app, play->playthrough.live.view);
    return play;
}

Scene *campaign_play_scene(App *app, CampaignRun run, bool resumes, Problems *problems)
{
    const char *path = run.state->stages[run.place].path;
    Play *play = file_is_regular_or_report(path, problems) ? open_play(app, path, problems) : NULL;
    if (play) {
        play->run = (CampaignRun){.state = run.state, .place = run.place};
        campaign_run_begin(&play->run, &play->playthrough, resumes);
    }
    return (Scene *)play;
}

Scene *caves_play_scene(App *app, CaveRun *cave_run, Problems *problems)
{
    Play *play = scene_create(&PLAY, sizeof *play);
    if (!play || !cave_run_enter(cave_run, &play->playthrough, problems)) {
        free(play);
        return NULL;
    }
    play->scene.playthrough = &play->playthrough;
    menu_name_buttons(app, play->playthrough.live.view);
    return &play->scene;
}

Scene *play_scene(App *app, const char *path, Problems *problems)
{
    Play *play = open_play(app, path, problems);
    if (!play) {
        return NULL;
    }
    /* The game's own stages are known to be beatable, until one is edited. */
    if (!path_is_inside(path, app->setup.stage_folder)) {
        badge_open(&play->playthrough.badge, play->playthrough.live.file,
                   best_run_proof(&play->playthrough.best));
    }
    return &play->scene;
}
