/* A stage in play. It opens the cards that lie over it, and follows its file under them too. */

#include "play_scene.h"

#include "death_hint.h"
#include "errors.h"
#include "ghost_choice.h"
#include "leaving.h"
#include "menu.h"
#include "overlays.h"
#include "play_cards.h"
#include "preferences.h"
#include "scene_stack.h"

#include <kodama/os/path.h>

enum {
    NEWS_X = 6,
    NEWS_Y = TARGET_HEIGHT - 29,
};

typedef struct {
    Scene scene;
    Playthrough playthrough;
    /* The held buttons that went down during play. A key that chose something in a menu is not
     * among them until it is pressed again. */
    Actions held_in_play;
    int ended_ticks; /* since the hero died or cleared the stage */
    bool moving;     /* the last tick stepped the game */
    DeathHint hint;
} Play;

static void begin_tick(App *app, Play *play)
{
    bool had_ended = playthrough_state(&play->playthrough) != STATE_PLAYING;
    bool reloaded = playthrough_follow_file(&play->playthrough);
    if (reloaded && play->playthrough.mode->reloaded) {
        play->playthrough.mode->reloaded(&play->playthrough);
    }
    if (reloaded && had_ended) {
        app_close_cards(app);
    }
    view_options(play->playthrough.live.view)->unasked_speech =
        !play->playthrough.mode->skips_speech;
    play->playthrough.time_before = play->playthrough.history.result.time;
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
    if (play->ended_ticks >= VIEW_DEATH_TICKS && !play_is_over(playthrough)) {
        held |= BUTTON_RETRY;
    }
    held |= assist_step(app, playthrough);
    Run before = playthrough->live.game->world.run;
    playthrough_step(playthrough, (Buttons)(held & ACTIONS_OF_THE_RULES), &app->cues);
    playthrough->mode->follow(playthrough, &before);
    death_hint_tick(&play->hint, playthrough->live.game);
    play->moving = true;
}

/* The rules take no step, so reading costs no time and is not in the replay. */
static void read_speech(App *app, Play *play, Actions pressed)
{
    LiveStage *live = &play->playthrough.live;
    int32_t speaker = view_speaker(live->view);
    view_read(live->view, live->game, (Buttons)(pressed & ACTIONS_OF_THE_RULES));
    cues_add_view(&app->cues, live->view);
    play->held_in_play = 0;
    const PlayMode *mode = play->playthrough.mode;
    if (mode->talked_to && !view_is_speaking(live->view)) {
        mode->talked_to(app, &play->playthrough, &live->game->stage->placements[speaker]);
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
    } else if (!play_is_over(playthrough) && (intent.pressed & ACTION_PAUSE)) {
        /* The card shows what the mode knows, which a retry on the tick before may have changed. */
        playthrough->mode->follow(playthrough, NULL);
        app_open_card(app, pause_card(app, playthrough));
    } else if (state != STATE_CLEARED && (intent.held & ACTION_REWIND)) {
        play->moving = playthrough_rewind(playthrough, &app->cues);
        play->ended_ticks = 0;
        playthrough->mode->follow(playthrough, NULL);
    } else if (view_is_speaking(playthrough->live.view) &&
               !autoplay_is_on(&playthrough->autoplay)) {
        read_speech(app, play, intent.pressed);
    } else {
        step(app, play, play->held_in_play);
    }

    if (play_is_over(playthrough) && playthrough->mode->is_untimed) {
        app_leave(app);
    } else if (play_is_over(playthrough) &&
               play->ended_ticks >= (state == STATE_DEAD ? VIEW_DEATH_TICKS : VIEW_VICTORY_TICKS)) {
        app_open_card(app, playthrough->mode->end_card(app, playthrough));
    }
}

static void tick_covered(App *app, Scene *scene, Intent intent)
{
    Play *play = (Play *)scene;
    begin_tick(app, play);
    play->held_in_play &= intent.held;
    play->playthrough.rewind_ticks = 0;
    /* The rules take no step, so that waiting here uses up none of the time that can be rewound. */
    if (playthrough_state(&play->playthrough) != STATE_PLAYING) {
        playthrough_idle(&play->playthrough);
        play->moving = true;
    }
}

static void draw_overlays(const App *app, const Play *play, DrawList *list)
{
    const Playthrough *playthrough = &play->playthrough;
    const Autoplay *autoplay = &playthrough->autoplay;
    if (playthrough->rewind_ticks > 0) {
        overlay_draw_rewind(app->setup.art, playthrough->rewind_ticks,
                            playthrough->history.result.time, play->moving, list);
    } else if (scene_is_on_top(app, &play->scene) && !play_is_over(playthrough)) {
        death_hint_draw(&play->hint, app, playthrough, list);
    }
    if (autoplay_is_on(autoplay) && scene_is_on_top(app, &play->scene)) {
        overlay_draw_bar(app->setup.art, "show:title", "show:take_over", autoplay->tick,
                         (float)autoplay->tick / (float)input_ticks(&autoplay->route), list);
    } else if (playthrough->mode->draw_tag && (scene_is_on_top(app, &play->scene) ||
                                               app->unattended || !playthrough->mode->is_race)) {
        /* A rival's tag can be so long that it would run into a card's hints. */
        playthrough->mode->draw_tag(playthrough, list);
    }
    const PlayMode *mode = playthrough->mode;
    if ((app_setting(app, SETTING_TIMER) || mode->is_race || mode->clock) && !mode->is_untimed &&
        scene_is_on_top(app, &play->scene) && !autoplay_is_on(autoplay)) {
        overlay_draw_timer(app->setup.art,
                           mode->clock ? mode->clock(playthrough)
                                       : playthrough->history.result.time,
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
    view_show_ghost(live->view, ghost_choice_shown(app, &play->playthrough),
                    play->playthrough.time_before, play->playthrough.history.result.time);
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
    Playthrough *playthrough = scene->playthrough;
    playthrough_close(playthrough);
    if (playthrough->mode->release) {
        playthrough->mode->release(playthrough->mode_state);
    }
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

bool play_open_file(App *app, Playthrough *playthrough, const char *path, Problems *problems)
{
    bool records = app->recorder.path && path_same_file(path, app->recorder.stage_path);
    return playthrough_open(playthrough, &app->setup, records ? &app->recorder : NULL, path,
                            problems);
}

Scene *play_scene(App *app, const Playthrough *playthrough)
{
    Play *play = scene_create(&PLAY, sizeof *play);
    play->playthrough = *playthrough;
    play->scene.playthrough = &play->playthrough;
    menu_name_buttons(app, playthrough->live.view);
    return &play->scene;
}

void play_go_on_to(App *app, const Playthrough *playthrough)
{
    if (stack_base(app)->playthrough) {
        app_replace(app, play_scene(app, playthrough));
    } else {
        app_close_cards(app);
        app_enter(app, play_scene(app, playthrough));
    }
}
