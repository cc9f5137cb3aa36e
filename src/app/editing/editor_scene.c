#include "editor_scene.h"

#include "leaving.h"
#include "playtest_scene.h"

#include <kodama/os/path.h>
#include <kodama/store/pack.h>
#include <kodama/store/shared_run.h>

static void follow_requests(App *app, EditorScene *host)
{
    EditorRequests requests = editor_take_requests(host->editor);
    host->owes_error_sound |= requests.error_sound;
    if (requests.playtest) {
        app->unattended = false;
        app_open_card(app, playtest_scene(requests.playtest, &host->scene));
    }
    if (requests.quit) {
        app_quit(app);
    } else if (requests.leave) {
        app_leave(app);
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    EditorScene *host = (EditorScene *)scene;
    editor_tick(host->editor, intent);
    follow_requests(app, host);
    if (host->owes_error_sound) {
        cues_add(&app->cues, SOUND_MENU_ERROR);
        host->owes_error_sound = false;
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    Editor *editor = ((EditorScene *)scene)->editor;
    editor_set_window(editor, app->window);
    editor_draw(editor, list);
}

/* A pack closes the editor, so it waits until the edits are saved. */
static bool is_for_playing(const Editor *editor, const char *path)
{
    return path &&
           (shared_run_is_file(path) || (pack_is_named(path) && !editor_is_unsaved(editor)));
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    EditorScene *host = (EditorScene *)scene;
    editor_set_window(host->editor, app->window);
    if (scene_is_on_top(app, scene) && !notices.quit &&
        is_for_playing(host->editor, notices.dropped_file)) {
        editor_notice(host->editor, (Notices){.focus_lost = true});
        return false;
    }
    bool dealt_with = editor_notice(host->editor, notices);
    follow_requests(app, host);
    return dealt_with;
}

static void report(const Scene *scene, AppStatus *status)
{
    const Editor *editor = ((const EditorScene *)scene)->editor;
    status->stage_name = path_name(editor_path(editor));
    status->unsaved = editor_is_unsaved(editor);
}

static void release(Scene *scene)
{
    editor_destroy(((EditorScene *)scene)->editor);
}

static const SceneClass EDITOR = {
    .name = "editor",
    .music = MUSIC_MENU,
    .fills_picture = true,
    .fills_window = true,
    .tick = tick,
    .draw = draw,
    .release = release,
    .notice = notice,
    .report = report,
};

Scene *editor_scene(App *app, const char *path, bool guards_the_game, Problems *problems)
{
    EditorSetup setup = {
        .art = app->setup.art,
        .controls = app->setup.controls,
        .log = app->setup.log,
        .user_folder = app->setup.settings_folder,
        .game_stage_folder = app->setup.stage_folder,
        .own_stage_folder = app->setup.own_stage_folder,
        .guards_the_game = guards_the_game,
        .review_ticks = app->setup.review_ticks,
    };
    Editor *editor = editor_create(setup, path, app->window, problems);
    if (!editor) {
        return NULL;
    }
    EditorScene *host = scene_create(&EDITOR, sizeof *host);
    host->editor = editor;
    return &host->scene;
}
