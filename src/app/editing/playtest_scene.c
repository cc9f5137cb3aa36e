#include "playtest_scene.h"

#include "menu.h"
#include "preferences.h"

enum { HINT_INSET = 6, HINT_Y = TARGET_HEIGHT - 14, HINT_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Scene scene;
    Playtest *playtest;
    Scene *editor;
    Actions spent; /* held since they turned a page, and so not for the game */
} PlaytestScene;

static Playtest *playtest_of(const Scene *scene)
{
    return ((const PlaytestScene *)scene)->playtest;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Playtest *playtest = playtest_of(scene);
    const LiveStage *live = playtest_stage(playtest);
    Actions *spent = &((PlaytestScene *)scene)->spent;
    *spent &= intent.held;
    if (intent.pressed & ACTION_PAUSE) {
        playtest_end(playtest);
    } else if (intent.pressed & ACTION_REWIND) {
        playtest_restart(playtest);
        cues_add(&app->cues, EVENT_RETRY);
    } else if (view_is_speaking(live->view)) {
        view_read(live->view, live->game, (Buttons)(intent.pressed & ACTIONS_OF_THE_RULES));
        cues_add_view(&app->cues, live->view);
        *spent = intent.held & ~(Actions)ACTIONS_THAT_MOVE;
    } else if (playtest_tick(playtest, (Buttons)(intent.held & ~*spent & ACTIONS_OF_THE_RULES),
                             app->unattended)) {
        cues_add_game(&app->cues, live->game, live->view, &live->file->theme_file);
    }
    scene->closing = playtest_has_ended(playtest);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    const LiveStage *live = playtest_stage(playtest_of(scene));
    menu_name_buttons(app, live->view);
    preferences_apply_to_view(app, live->view);
    view_options(live->view)->boxes = app->debugging;
    view_draw(live->view, live->game, app->unattended || view_is_speaking(live->view) ? 1 : blend,
              list);
    if (scene->age < HINT_TICKS || app->unattended) {
        char restart[CONTROL_NAME_SIZE];
        PhraseText hint = phrase_fill(app->setup.art, "editor:come_back", TEXT_KEY("Tab"),
                                      menu_control_name(app, ACTION_REWIND, restart));
        menu_draw_text(app, hint.text, (Point){HINT_INSET, HINT_Y}, COLOR_PAPER, ALIGN_LEFT, list);
    }
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    const Bindings *bindings = &app->setup.settings->bindings;
    bool tab_is_free = bindings_control_of(bindings, DEVICE_KEYBOARD,
                                           key_of_word(DEVICE_KEYBOARD, "tab")) == CONTROL_COUNT;
    for (int i = 0; i < notices.gui_count; i++) {
        GuiEvent event = notices.gui[i];
        if (event.type == GUI_KEY && event.key == GUI_TAB && tab_is_free && !event.repeated &&
            !(event.with & WITH_ALT)) {
            playtest_end(playtest_of(scene));
        }
    }
    if (!notices.quit && !notices.dropped_file) {
        return true;
    }
    Scene *editor = ((PlaytestScene *)scene)->editor;
    playtest_end(playtest_of(scene));
    notices.gui_count = 0;
    return editor->class->notice(app, editor, notices);
}

static void report(const Scene *scene, AppStatus *status)
{
    const Scene *editor = ((const PlaytestScene *)scene)->editor;
    editor->class->report(editor, status);
    status->playing = true;
    status->game = playtest_stage(playtest_of(scene))->game;
}

static void release(Scene *scene)
{
    playtest_destroy(playtest_of(scene));
}

static const SceneClass PLAYTEST = {
    .name = "playtest",
    .fills_picture = true,
    .is_played = true,
    .tick = tick,
    .draw = draw,
    .release = release,
    .notice = notice,
    .report = report,
};

Scene *playtest_scene(Playtest *playtest, Scene *editor)
{
    PlaytestScene *made = scene_create(&PLAYTEST, sizeof *made);
    made->playtest = playtest;
    made->editor = editor;
    made->scene.live = playtest_stage(playtest);
    return &made->scene;
}
