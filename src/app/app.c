#include "menu.h"
#include "scene.h"
#include "settings/preferences.h"

#include <kodama/platform/window.h>
#include <kodama/view/doors.h>

#include <stdlib.h>

enum { FADE_TICKS = 12 };

/* After how long a scene that is left alone is drawn less often, and how much less. */
enum {
    PAUSE_DOZES_AFTER = TICKS_PER_SECOND / 2,
    PAUSE_TICKS_A_FRAME = 5,
    MENU_DOZES_AFTER = 5 * TICKS_PER_SECOND,
    MENU_TICKS_A_FRAME = 2,
};

void *scene_create(const SceneClass *class, size_t size)
{
    Scene *scene = calloc(1, size);
    if (scene) {
        scene->class = class;
    }
    return scene;
}

void scene_destroy(Scene *scene)
{
    if (scene && scene->class->release) {
        scene->class->release(scene);
    }
    free(scene);
}

static Scene *top(const App *app)
{
    return app->scenes[app->depth - 1];
}

bool scene_is_on_top(const App *app, const Scene *scene)
{
    return top(app) == scene;
}

/* The place in the stack of the highest scene that fills the picture. The lowest always does. */
static int ground_level(const App *app)
{
    int level = app->depth - 1;
    while (!app->scenes[level]->class->fills_picture) {
        level--;
    }
    return level;
}

static void push(App *app, Scene *scene)
{
    if (scene && app->depth < MAX_SCENES) {
        app->scenes[app->depth++] = scene;
    } else {
        scene_destroy(scene);
    }
}

static void keep_only(App *app, int count)
{
    while (app->depth > count) {
        scene_destroy(app->scenes[--app->depth]);
    }
}

void app_open_card(App *app, Scene *card)
{
    push(app, card);
}

void app_close_cards(App *app)
{
    keep_only(app, ground_level(app) + 1);
}

static void fade_to(App *app, int kept, Scene *next)
{
    scene_destroy(app->fade.next);
    app->fade = (Fade){.leaving = true, .darkness = app->fade.darkness, .kept = kept, .next = next};
}

/* What fails and names no cause has run out of memory. */
static void give_a_cause(Problems *problems)
{
    if (problems->error_count == 0) {
        problems_out_of_memory(problems, "kodama");
    }
}

void app_show_problems(App *app, Problems *problems)
{
    give_a_cause(problems);
    problems_print(problems, app->setup.log);
    cues_add(&app->cues, SOUND_MENU_ERROR);
    app_open_card(app, broken_stage_scene(problems));
}

void app_play(App *app, const char *path)
{
    if (top(app)->class->gives_way) {
        keep_only(app, app->depth - 1);
    }
    Problems problems = {0};
    Scene *play = play_scene(app, path, &problems);
    if (play) {
        problems_print(&problems, app->setup.log);
        int ground = ground_level(app);
        fade_to(app, app->scenes[ground]->playthrough ? ground : app->depth, play);
    } else {
        app_show_problems(app, &problems);
    }
    problems_free(&problems);
}

void app_enter(App *app, Scene *scene)
{
    if (scene) {
        fade_to(app, app->depth, scene);
    }
}

void app_enter_or_explain(App *app, Scene *scene, Problems *problems)
{
    if (scene) {
        problems_print(problems, app->setup.log);
        app_enter(app, scene);
    } else {
        app_show_problems(app, problems);
    }
    problems_free(problems);
}

void app_replace(App *app, Scene *scene)
{
    if (scene) {
        fade_to(app, ground_level(app), scene);
    }
}

void app_enter_later(App *app, Opener open, int choice)
{
    fade_to(app, app->depth, NULL);
    app->fade.open = open;
    app->fade.choice = choice;
}

void app_replace_later(App *app, Opener open, int choice)
{
    app_enter_later(app, open, choice);
    app->fade.kept = ground_level(app);
}

void app_leave(App *app)
{
    fade_to(app, ground_level(app), NULL);
}

void app_quit(App *app)
{
    fade_to(app, 0, NULL);
}

const char *app_leave_label(const App *app)
{
    const Playthrough *playthrough = app->scenes[ground_level(app)]->playthrough;
    if (playthrough && playthrough->in_campaign) {
        return "map:return";
    }
    return ground_level(app) > 0 ? "menu:leave" : "menu:quit";
}

static Scene *first_scene(App *app, Launch launch, Problems *problems)
{
    if (launch.edits) {
        return editor_scene(app, launch.stage_path, problems);
    }
    if (launch.replay) {
        return replay_scene(app, launch.stage_path, launch.replay, problems);
    }
    return launch.stage_path ? play_scene(app, launch.stage_path, problems)
                             : title_scene(app, problems);
}

App *app_create(AppSetup setup, Launch launch, Problems *problems)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        problems_out_of_memory(problems, "kodama");
        return NULL;
    }
    app->setup = setup;
    app->kept_settings = *setup.settings;
    app->largest_scale = WINDOW_MAX_SCALE;
    app->window = (Point){2 * TARGET_WIDTH, 2 * TARGET_HEIGHT};
    preferences_apply(app);
    app->catalog = catalog_make(setup.stage_folder, setup.own_stage_folder, setup.art);
    app->fade.darkness = FADE_TICKS;
    app->recorder = (Recorder){.path = launch.record_path, .stage_path = launch.stage_path};
    push(app, first_scene(app, launch, problems));
    if (app->depth == 0) {
        give_a_cause(problems);
        app_destroy(app);
        return NULL;
    }
    return app;
}

void app_destroy(App *app)
{
    if (app) {
        preferences_keep(app);
        scene_destroy(app->fade.next);
        keep_only(app, 0);
        catalog_free(&app->catalog);
        free(app);
    }
}

void app_notice(App *app, Notices notices)
{
    app->debugging ^= notices.toggle_debug;
    app->unattended |= notices.focus_lost || notices.pad_lost;
    if (app->depth > 0 && !app->fade.leaving && top(app)->class->notice &&
        top(app)->class->notice(app, top(app), notices)) {
        return;
    }
    if (notices.quit) {
        keep_only(app, 0);
    }
    if (notices.dropped_file && app->depth > 0) {
        app_play(app, notices.dropped_file);
    }
}

static void tick_fade(App *app)
{
    Fade *fade = &app->fade;
    fade->darkness = int_approach(fade->darkness, fade->leaving ? FADE_TICKS : 0, 1);
    if (fade->leaving && fade->darkness == FADE_TICKS) {
        Problems problems = {0};
        Scene *next = fade->open ? fade->open(app, fade->choice, &problems) : fade->next;
        if (fade->open && !next) {
            app_show_problems(app, &problems);
        } else {
            problems_print(&problems, app->setup.log);
            keep_only(app, fade->kept);
            push(app, next);
        }
        problems_free(&problems);
        *fade = (Fade){.darkness = FADE_TICKS};
    }
}

static void tick_scenes(App *app, Intent intent)
{
    Scene *ground = app->scenes[ground_level(app)];
    if (ground != top(app) && ground->class->tick_covered) {
        ground->class->tick_covered(app, ground, intent);
    }
    Scene *scene = top(app);
    scene->age += scene->age < INT32_MAX;
    scene->class->tick(app, scene, intent);
    if (top(app)->closing) {
        keep_only(app, app->depth - 1);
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
        tick_fade(app);
    }
    preferences_tick(app, intent);
    bool stirs = intent.held || intent.pressed || app->cues.count > 0 || app->fade.darkness > 0;
    app->quiet_ticks = stirs ? 0 : int_min(app->quiet_ticks + 1, MENU_DOZES_AFTER);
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
    Scene *ground = app->scenes[ground_level(app)];
    list->size = (Point){0, 0};
    ground->class->draw(app, ground, blend, list);
    if (ground != top(app)) {
        top(app)->class->draw(app, top(app), blend, list);
    }
    float darkness = (float)app->fade.darkness / FADE_TICKS;
    if (ground->class->fills_window) {
        draw_list_fill(list, (Rect){0, 0, list->size.x, list->size.y},
                       color_faded(COLOR_INK, darkness), INT32_MAX / 2);
    } else {
        doors_draw(app->setup.art, list, darkness);
    }
}

const Cues *app_cues(const App *app)
{
    return &app->cues;
}

static int ticks_a_frame(const App *app, const Scene *ground)
{
    /* Behind the card of a death or a victory, the stage goes on moving. */
    bool covered = ground->playthrough && ground != top(app);
    if (covered && playthrough_state(ground->playthrough) == STATE_PLAYING) {
        return app->quiet_ticks >= PAUSE_DOZES_AFTER ? PAUSE_TICKS_A_FRAME : 0;
    }
    bool waits = covered || ground->class->is_menu;
    return waits && app->quiet_ticks >= MENU_DOZES_AFTER ? MENU_TICKS_A_FRAME : 0;
}

AppStatus app_status(const App *app)
{
    AppStatus status = {
        .speed = 100, .debugging = app->debugging, .recording_failed = app->recorder.failed};
    if (app->depth == 0) {
        return status;
    }
    const Scene *ground = app->scenes[ground_level(app)];
    status.scene = top(app)->class->name;
    status.editing = ground->class->fills_window;
    if (ground->class->report) {
        ground->class->report(ground, &status);
    }
    status.ticks_a_frame = ticks_a_frame(app, ground);
    if (ground->playthrough) {
        status.playing = ground == top(app);
        status.speed = status.playing ? assist_speed(app, ground) : status.speed;
        status.stage_name = ground->playthrough->live.file->name;
        status.game = ground->playthrough->live.game;
        status.stage_has_errors = ground->playthrough->errors.error_count > 0;
        status.badge = phrase(app->setup.art, badge_text(&ground->playthrough->badge));
        status.time = ground->playthrough->history.result.time;
        status.best_time = ground->playthrough->best.time;
        status.guided = guide_leads(&ground->playthrough->guide);
    }
    return status;
}
