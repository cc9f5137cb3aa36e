/* A stage in play. It opens the cards that lie over it, and follows its file under them too. */

#include "errors.h"
#include "menu.h"

#include <stdlib.h>

enum {
    /* Sooner than the death has played out, so that a retry can be playing within a second. */
    GAME_OVER_TICKS = TICKS_PER_SECOND / 2,
    RELOADED_TICKS = 3 * TICKS_PER_SECOND / 2,
    RELOADED_Y = TARGET_HEIGHT - 13,
};

typedef struct {
    Scene scene;
    Playthrough playthrough;
    /* The held buttons that went down during play. A key that chose something in a menu is not
     * among them until it is pressed again. */
    Actions earnest;
    int ended_ticks; /* since the hero died or cleared the stage */
    int reloaded_ticks;
    bool moving; /* the last tick stepped the game */
} Play;

static void follow_file(App *app, Play *play)
{
    play->reloaded_ticks = int_max(0, play->reloaded_ticks - 1);
    bool had_ended = playthrough_state(&play->playthrough) != STATE_PLAYING;
    if (playthrough_follow_file(&play->playthrough, app->setup.log)) {
        play->reloaded_ticks = RELOADED_TICKS;
        if (had_ended) {
            app_close_cards(app);
        }
    }
}

static void step(App *app, Play *play, Actions held)
{
    playthrough_step(&play->playthrough, (Buttons)(held & ACTIONS_OF_THE_RULES), &app->cues);
    play->moving = true;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Play *play = (Play *)scene;
    Playthrough *playthrough = &play->playthrough;
    follow_file(app, play);
    play->earnest = (play->earnest | intent.pressed | ACTIONS_THAT_MOVE) & intent.held;
    play->moving = false;

    PlayState state = playthrough_state(playthrough);
    play->ended_ticks = state == STATE_PLAYING ? 0 : play->ended_ticks + 1;
    if (state == STATE_PLAYING && app->unattended) {
        app_open_card(app, away_scene());
    } else if (state == STATE_PLAYING && (intent.pressed & ACTION_PAUSE)) {
        app_open_card(app, pause_scene(app, playthrough));
    } else {
        step(app, play, play->earnest);
    }

    if (state == STATE_DEAD && play->ended_ticks >= GAME_OVER_TICKS) {
        app_open_card(app, game_over_scene(app, playthrough));
    } else if (state == STATE_CLEARED && play->ended_ticks >= VIEW_VICTORY_TICKS) {
        app_open_card(app, stage_clear_scene(app, playthrough));
    }
}

static void tick_covered(App *app, Scene *scene, Intent intent)
{
    Play *play = (Play *)scene;
    follow_file(app, play);
    play->earnest &= intent.held;
    play->moving = false;
    if (playthrough_state(&play->playthrough) != STATE_PLAYING) {
        step(app, play, 0);
    }
}

static void name_buttons(const App *app, View *view)
{
    char name[CONTROL_NAME_SIZE];
    for (int index = 0; index < BUTTON_COUNT; index++) {
        Buttons button = (Buttons)(1 << index);
        view_name_button(view, button, menu_control_name(app, button, name));
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    Play *play = (Play *)scene;
    LiveStage *live = &play->playthrough.live;
    name_buttons(app, live->view);
    bool in_plain_view = scene_is_on_top(app, scene) || app->unattended;
    view_options(live->view)->hud = in_plain_view;
    view_options(live->view)->boxes = app->debugging;
    view_draw(live->view, live->game, play->moving ? blend : 1, list);

    if (play->playthrough.errors.error_count > 0) {
        if (in_plain_view) {
            errors_draw(app->setup.art, list, &play->playthrough.errors,
                        "The last good version is in play.");
        }
    } else if (play->reloaded_ticks > 0) {
        menu_draw_text(app, "Reloaded", (Point){6, RELOADED_Y}, COLOR_MOSS, ALIGN_LEFT, list);
    }
}

static void release(Scene *scene)
{
    playthrough_close(scene->playthrough);
}

static const SceneClass PLAY = {
    .name = "play",
    .fills_picture = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_covered,
    .release = release,
};

Scene *play_scene(App *app, const char *path, Problems *problems)
{
    Play *play = scene_create(&PLAY, sizeof *play);
    if (!play || !playthrough_open(&play->playthrough, app->setup.art, path, problems)) {
        free(play);
        return NULL;
    }
    play->scene.playthrough = &play->playthrough;
    name_buttons(app, play->playthrough.live.view);
    return &play->scene;
}
