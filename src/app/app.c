#include "editing/editor_scene.h"
#include "leaving.h"
#include "menu.h"
#include "options/pad_setup.h"
#include "packs/pack_opening.h"
#include "play/play_scene.h"
#include "preferences.h"
#include "problems_card.h"
#include "race/open_run.h"
#include "race/race_mode.h"
#include "scene_stack.h"
#include "stage_list/free_play.h"
#include "title/title_scene.h"

#include <kodama/platform/window.h>
#include <kodama/store/shared_run.h>
#include <kodama/view/phrases.h>
#include <kodama/view/transition.h>

#include <stdlib.h>

/* After how long a scene that is left alone is drawn less often, and how much less. */
enum {
    PAUSE_IDLE_TICKS = TICKS_PER_SECOND / 2,
    PAUSE_TICKS_A_FRAME = 5,
    MENU_IDLE_TICKS = 5 * TICKS_PER_SECOND,
    MENU_TICKS_A_FRAME = 2,
};

static Scene *first_scene(App *app, Launch launch, Problems *problems)
{
    if (launch.edits) {
        return editor_scene(app, launch.stage_path, false, problems);
    }
    if (launch.rival) {
        return race_scene_of_file(app, launch.stage_path, launch.rival, problems);
    }
    if (launch.replay) {
        return replay_scene(app, launch.stage_path, launch.replay, problems);
    }
    return launch.stage_path ? free_play_scene(app, launch.stage_path, problems)
                             : title_scene(app, problems);
}

App *app_create(AppSetup setup, Launch launch, Problems *problems)
{
    App *app = memory_alloc(sizeof *app);
    app->setup = setup;
    app->saved_settings = app->tried_settings = *setup.settings;
    app->largest_scale = LARGEST_SCALE;
    app->window = (Point){2 * TARGET_WIDTH, 2 * TARGET_HEIGHT};
    preferences_apply(app);
    controls_load_mappings(setup.controls, setup.settings_folder, problems);
    app->catalog = catalog_make(setup.stage_folder, setup.own_stage_folder, setup.art);
    app->music = music_table_load(art_folder(setup.art), problems);
    app->fade.darkness = FADE_TICKS;
    app->recorder = (Recorder){
        .path = launch.record_path, .stage_path = launch.stage_path, .force = launch.force};
    if (launch.stage_path && !launch.edits && !launch.replay && is_a_pack(launch.stage_path)) {
        pack_open_from_outside(app, launch.stage_path, problems);
    } else {
        stack_push(app, first_scene(app, launch, problems));
    }
    if (app->depth == 0) {
        app_destroy(app);
        return NULL;
    }
    if (launch.run_path) {
        race_open_run(app, launch.run_path);
    }
    return app;
}

void app_destroy(App *app)
{
    if (app) {
        Problems problems = {0};
        if (app->depth > 0) {
            app_save_from(app, 0, &problems);
        }
        problems_flush(&problems, app->setup.log);
        scene_destroy(app->fade.next);
        stack_keep_only(app, 0);
        catalog_free(&app->catalog);
        music_table_free(&app->music);
        free(app);
    }
}

static void tick_fade(App *app)
{
    Problems problems = {0};
    if (!stack_tick_fade(app, &problems)) {
        app_show_problems(app, &problems);
    }
    problems_flush(&problems, app->setup.log);
}

static void take_dropped_file(App *app, const char *path)
{
    Problems problems = {0};
    if (shared_run_is_file(path)) {
        race_open_run(app, path);
    } else if (!is_a_pack(path)) {
        free_play_enter(app, path);
    } else if (!pack_open_from_outside(app, path, &problems)) {
        stack_keep_only(app, app->depth - stack_top(app)->class->closes_for_stage);
        app_show_problems(app, &problems);
    }
    problems_flush(&problems, app->setup.log);
}

void app_notice(App *app, Notices notices)
{
    app->debugging ^= notices.toggle_debug;
    app->unattended |= notices.focus_lost || notices.pad_lost;
    /* A change of scene that is under way is made at once, so that the new scene has its say. */
    while (notices.quit && app->fade.leaving) {
        tick_fade(app);
    }
    if (app->depth > 0 && !app->fade.leaving && stack_top(app)->class->notice &&
        stack_top(app)->class->notice(app, stack_top(app), notices)) {
        return;
    }
    if (notices.quit && app->depth > 0) {
        app_close(app);
    } else if (notices.dropped_file && app->depth > 0) {
        take_dropped_file(app, notices.dropped_file);
    }
}

static void tick_scenes(App *app, Intent intent)
{
    Scene *base = stack_base(app);
    if (base != stack_top(app) && base->class->tick_covered) {
        base->class->tick_covered(app, base, intent);
    }
    Scene *scene = stack_top(app);
    scene->age += scene->age < INT32_MAX;
    scene->class->tick(app, scene, intent);
    if (stack_top(app)->closing) {
        stack_keep_only(app, app->depth - 1);
    }
}

void app_tick(App *app, Intent intent)
{
    app->cues.count = 0;
    app->cues.rumble = (Rumble){0};
    app->unattended &= !intent.pressed;
    if (app->depth > 0 && !app->fade.leaving) {
        tick_scenes(app, intent);
    }
    if (app->depth > 0) {
        pad_offer_tick(app);
        tick_fade(app);
    }
    preferences_tick(app, intent);
    bool is_active = intent.held || intent.pressed || app->cues.count > 0 || app->fade.darkness > 0;
    app->quiet_ticks = is_active ? 0 : int_min(app->quiet_ticks + 1, MENU_IDLE_TICKS);
}

void app_limit_scale(App *app, int largest)
{
    app->largest_scale = largest;
}

void app_set_window(App *app, Point size)
{
    app->window = size.x > 0 && size.y > 0 ? size : app->window;
}

void app_draw(App *app, float blend, DrawList *list)
{
    if (app->depth == 0) {
        return;
    }
    /* A scene that is fading out no longer ticks, so there is nothing to draw between. */
    blend = app->fade.leaving ? 1 : blend;
    Scene *base = stack_base(app);
    list->size = (Point){0, 0};
    base->class->draw(app, base, blend, list);
    if (base != stack_top(app)) {
        stack_top(app)->class->draw(app, stack_top(app), blend, list);
    }
    pad_offer_draw(app, list);
    float darkness = (float)app->fade.darkness / FADE_TICKS;
    if (base->class->fills_window) {
        draw_list_fill(list, (Rect){0, 0, list->size.x, list->size.y},
                       color_faded(COLOR_INK, darkness), INT32_MAX / 2);
    } else {
        transition_draw(app->setup.art, list, darkness);
    }
}

const Cues *app_cues(const App *app)
{
    return &app->cues;
}

static int ticks_a_frame(const App *app, const Scene *base)
{
    /* Behind the card of a death or a victory, the stage goes on moving. */
    bool covered = base->playthrough && base != stack_top(app);
    if (covered && playthrough_state(base->playthrough) == STATE_PLAYING) {
        return app->quiet_ticks >= PAUSE_IDLE_TICKS ? PAUSE_TICKS_A_FRAME : 0;
    }
    bool waits = covered || base->class->is_menu;
    return waits && app->quiet_ticks >= MENU_IDLE_TICKS ? MENU_TICKS_A_FRAME : 0;
}

AppStatus app_status(const App *app)
{
    AppStatus status = {
        .speed = 100, .debugging = app->debugging, .recording_failed = app->recorder.failed};
    if (app->depth == 0) {
        return status;
    }
    const Scene *base = stack_base(app);
    status.scene = stack_top(app)->class->name;
    status.editing = base->class->fills_window;
    if (base->class->report) {
        base->class->report(base, &status);
    }
    if (base != stack_top(app) && stack_top(app)->class->report) {
        stack_top(app)->class->report(stack_top(app), &status);
    }
    status.ticks_a_frame = ticks_a_frame(app, base);
    if (base->playthrough) {
        status.playing = base == stack_top(app);
        status.speed = status.playing ? assist_speed(app, base) : status.speed;
        status.stage_name = phrase_translate(view_art(base->playthrough->live.view),
                                             base->playthrough->live.file->name);
        status.game = base->playthrough->live.game;
        status.stage_has_errors = base->playthrough->errors.error_count > 0;
        status.badge = phrase(app->setup.art, badge_text(&base->playthrough->badge));
        status.time = base->playthrough->history.result.time;
        status.best_time = base->playthrough->best.time;
        status.is_autoplaying = autoplay_is_on(&base->playthrough->autoplay);
    }
    return status;
}
