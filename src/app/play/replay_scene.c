/* A replay on show: it can be paused, hurried and run back. */

#include "leaving.h"
#include "menu.h"
#include "overlays.h"
#include "play_scene.h"
#include "preferences.h"

#include <stdlib.h>

enum { HURRY = 4 };

typedef struct {
    Scene scene;
    Playthrough playthrough;
    const Replay *replay;
    bool paused, rewinding;
    bool moving; /* the last tick changed the picture */
} ReplayScene;

static bool has_ended(const ReplayScene *watching)
{
    RunResult result = watching->playthrough.history.result;
    return result.state == STATE_CLEARED || result.ticks >= input_ticks(&watching->replay->input);
}

static void begin(ReplayScene *watching)
{
    Playthrough *playthrough = &watching->playthrough;
    playthrough_restart(playthrough, replay_start(watching->replay, playthrough->live.game->stage));
    playthrough->history.result.time = 0;
    playthrough->helped = true;
    watching->paused = false;
}

static void play_on(App *app, ReplayScene *watching, int ticks)
{
    Playthrough *playthrough = &watching->playthrough;
    if (has_ended(watching)) {
        watching->moving = playthrough_state(playthrough) != STATE_PLAYING;
        if (watching->moving) {
            playthrough_idle(playthrough);
        }
        return;
    }
    for (; ticks > 0 && !has_ended(watching); ticks--) {
        Buttons held = input_held(&watching->replay->input, playthrough->history.result.ticks);
        playthrough_step(playthrough, held, &app->cues);
        watching->moving = true;
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    ReplayScene *watching = (ReplayScene *)scene;
    watching->moving = false;
    watching->rewinding = intent.held & (BUTTON_LEFT | ACTION_REWIND);
    if (menu_goes_back(app, intent)) {
        app_leave(app);
    } else if ((intent.pressed & ACTION_CONFIRM) && has_ended(watching)) {
        begin(watching);
    } else if (intent.pressed & ACTION_CONFIRM) {
        watching->paused = !watching->paused;
    } else if (watching->rewinding) {
        watching->moving = playthrough_rewind(&watching->playthrough, &app->cues);
    } else if (watching->paused) {
        play_on(app, watching, (intent.pressed & BUTTON_RIGHT) != 0);
    } else {
        play_on(app, watching, (intent.held & BUTTON_RIGHT) ? HURRY : 1);
    }
    if (!watching->rewinding) {
        watching->playthrough.rewind_ticks = 0;
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    ReplayScene *watching = (ReplayScene *)scene;
    Playthrough *playthrough = &watching->playthrough;
    LiveStage *live = &playthrough->live;
    RunResult result = playthrough->history.result;
    menu_name_buttons(app, live->view);
    preferences_apply_to_view(app, live->view);
    view_options(live->view)->footer = OVERLAY_BAR_HEIGHT;
    view_options(live->view)->boxes = app->debugging;
    view_draw(live->view, live->game, watching->moving ? blend : 1, list);
    if (watching->rewinding) {
        overlay_draw_rewind(app->setup.art, playthrough->rewind_ticks, result.time,
                            watching->moving, list);
    }

    const Art *art = app->setup.art;
    char hint[PHRASE_SIZE];
    char names[4][CONTROL_NAME_SIZE];
    const char *go = watching->paused ? "replay:play" : "replay:pause";
    PhraseText title = phrase_fill(art, "replay:tick", number_text(result.ticks).text);
    snprintf(hint, sizeof hint, "%s%s %s   %s %s   %s %s",
             menu_control_name(app, BUTTON_LEFT, names[0]),
             menu_control_name(app, BUTTON_RIGHT, names[1]), phrase(art, "replay:seek"),
             menu_control_name(app, ACTION_CONFIRM, names[2]),
             phrase(art, has_ended(watching) ? "replay:again" : go),
             menu_control_name(app, ACTION_BACK, names[3]), phrase(art, app_leave_label(app)));
    float progress = has_ended(watching)
                         ? 1
                         : (float)result.ticks / (float)input_ticks(&watching->replay->input);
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
    ReplayScene *watching = scene_create(&REPLAY, sizeof *watching);
    if (!playthrough_open(&watching->playthrough, &app->setup, NULL, path, problems)) {
        free(watching);
        return NULL;
    }
    watching->scene.playthrough = &watching->playthrough;
    watching->replay = replay;
    stage_omit_set(&watching->playthrough.live.file->stage, &replay->without);
    begin(watching);
    return &watching->scene;
}
