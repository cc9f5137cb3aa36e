/* A replay on show: it can be paused, hurried and run back. */

#include "menu.h"
#include "overlays.h"
#include "preferences.h"

#include <stdlib.h>

enum { HURRY = 4 };

typedef struct {
    Scene scene;
    Playthrough playthrough;
    const Replay *replay;
    bool paused, rewinding;
    bool moving; /* the last tick changed the picture */
} Showing;

static bool has_ended(const Showing *showing)
{
    RunResult result = showing->playthrough.history.result;
    return result.state == STATE_CLEARED || result.ticks >= input_ticks(&showing->replay->input);
}

static void begin(Showing *showing)
{
    Playthrough *playthrough = &showing->playthrough;
    playthrough_restart(playthrough, replay_start(showing->replay, playthrough->live.game->stage));
    playthrough->history.result.time = 0;
    playthrough->helped = true;
    showing->paused = false;
}

static void play_on(App *app, Showing *showing, int ticks)
{
    Playthrough *playthrough = &showing->playthrough;
    if (has_ended(showing)) {
        showing->moving = playthrough_state(playthrough) != STATE_PLAYING;
        if (showing->moving) {
            playthrough_idle(playthrough);
        }
        return;
    }
    for (; ticks > 0 && !has_ended(showing); ticks--) {
        Buttons held = input_held(&showing->replay->input, playthrough->history.result.ticks);
        playthrough_step(playthrough, held, &app->cues);
        showing->moving = true;
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Showing *showing = (Showing *)scene;
    showing->moving = false;
    showing->rewinding = intent.held & (BUTTON_LEFT | ACTION_REWIND);
    if (menu_goes_back(app, intent)) {
        app_leave(app);
    } else if ((intent.pressed & ACTION_CONFIRM) && has_ended(showing)) {
        begin(showing);
    } else if (intent.pressed & ACTION_CONFIRM) {
        showing->paused = !showing->paused;
    } else if (showing->rewinding) {
        showing->moving = playthrough_rewind(&showing->playthrough, &app->cues);
    } else if (showing->paused) {
        play_on(app, showing, (intent.pressed & BUTTON_RIGHT) != 0);
    } else {
        play_on(app, showing, (intent.held & BUTTON_RIGHT) ? HURRY : 1);
    }
    if (!showing->rewinding) {
        showing->playthrough.rewind_ticks = 0;
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    Showing *showing = (Showing *)scene;
    Playthrough *playthrough = &showing->playthrough;
    LiveStage *live = &playthrough->live;
    RunResult result = playthrough->history.result;
    menu_name_buttons(app, live->view);
    preferences_dress_view(app, live->view);
    view_options(live->view)->footer = OVERLAY_BAR_HEIGHT;
    view_options(live->view)->boxes = app->debugging;
    view_draw(live->view, live->game, showing->moving ? blend : 1, list);
    if (showing->rewinding) {
        overlay_draw_rewind(app->setup.art, playthrough->rewind_ticks, result.time, showing->moving,
                            list);
    }

    const Art *art = app->setup.art;
    char hint[PHRASE_SIZE];
    char names[4][CONTROL_NAME_SIZE];
    const char *go = showing->paused ? "replay:play" : "replay:pause";
    PhraseText title = phrase_fill(art, "replay:tick", number_text(result.ticks).text);
    snprintf(hint, sizeof hint, "%s%s %s   %s %s   %s %s",
             menu_control_name(app, BUTTON_LEFT, names[0]),
             menu_control_name(app, BUTTON_RIGHT, names[1]), phrase(art, "replay:seek"),
             menu_control_name(app, ACTION_CONFIRM, names[2]),
             phrase(art, has_ended(showing) ? "replay:again" : go),
             menu_control_name(app, ACTION_BACK, names[3]), phrase(art, app_leave_label(app)));
    float progress =
        has_ended(showing) ? 1 : (float)result.ticks / (float)input_ticks(&showing->replay->input);
    overlay_draw_bar(art, title.text, hint, scene->age, progress, list);
}

static void release(Scene *scene)
{
    playthrough_close(scene->playthrough);
}

static const SceneClass REPLAY = {
    .name = "replay", .fills_picture = true, .tick = tick, .draw = draw, .release = release};

Scene *replay_scene(App *app, const char *path, const Replay *replay, Problems *problems)
{
    Showing *showing = scene_create(&REPLAY, sizeof *showing);
    if (!showing || !playthrough_open(&showing->playthrough, &app->setup, NULL, path, problems)) {
        free(showing);
        return NULL;
    }
    showing->scene.playthrough = &showing->playthrough;
    showing->replay = replay;
    stage_omit(&showing->playthrough.live.file->stage, replay->without);
    begin(showing);
    return &showing->scene;
}
