#include <kodama/app/desktop.h>
#include <kodama/review/review.h>

#include "errors.h"
#include "timings.h"

#include <kodama/app/loop.h>
#include <kodama/csv/utf8.h>
#include <kodama/os/clock.h>
#include <kodama/os/game_folders.h>
#include <kodama/os/path.h>
#include <kodama/os/terminal.h>
#include <kodama/platform/file_manager.h>
#include <kodama/platform/locales.h>
#include <kodama/platform/renderer.h>
#include <kodama/platform/system_fonts.h>
#include <kodama/platform/window.h>
#include <kodama/view/image_file.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>

enum { ALERT_ERRORS = 6, TITLE_SIZE = 256 };

typedef struct {
    char *assets, *icon, *stages, *own_stages, *replays, *runs, *saves, *settings;
} Paths;

typedef struct {
    Paths paths;
    Settings settings;
    Art *art;
    GameWindow *window;
    Renderer *renderer;
    Controls *controls;
    Audio *audio; /* NULL with no sound device */
    App *app;
    DrawList list;
    int undrawn_ticks;
    Timings timings;
    int64_t steered_ns; /* when the music last was */
} Desktop;

static bool find_paths(Paths *paths, Problems *problems)
{
    *paths = (Paths){
        .assets = game_folders_data("assets"),
        .icon = game_folders_data("assets/icon.png"),
        .stages = game_folders_data("stages"),
        .own_stages = game_folders_player("stages"),
        .settings = game_folders_player(""),
        .saves = game_folders_player("saves"),
        .replays = game_folders_player("replays"),
        .runs = game_folders_player("runs"),
    };
    if (!paths->assets || !paths->icon || !paths->stages) {
        problems_error(problems, (Place){.file = "kodama"},
                       "cannot find the assets folder; it belongs beside or above the program");
        return false;
    }
    return true;
}

static WindowShape shape_of(const Settings *settings)
{
    return (WindowShape){settings->values[SETTING_SCALE], settings->values[SETTING_WIDE],
                         settings->values[SETTING_FULLSCREEN]};
}

static bool open_desktop(Desktop *desktop, Launch launch, Problems *problems)
{
    Paths *paths = &desktop->paths;
    if (!find_paths(paths, problems)) {
        return false;
    }
    desktop->settings = settings_load(&KEY_SCHEME, paths->settings, problems);
    /* Not side by side: SDL may fork as it starts, which is unsafe beside another thread. */
    desktop->art = art_load(paths->assets, image_file_decode, problems);
    if (!desktop->art) {
        return false;
    }
    Point display = window_display_size();
    settings_follow_display(&desktop->settings, display.x, display.y);
    desktop->window = window_open(shape_of(&desktop->settings), problems);
    if (!desktop->window) {
        return false;
    }
    art_borrow_glyphs(desktop->art, system_fonts_open());
    desktop->renderer = renderer_create(window_handle(desktop->window),
                                        desktop->settings.values[SETTING_VSYNC], problems);
    desktop->controls = controls_create();
    if (!desktop->renderer) {
        return false;
    }
    AppSetup setup = {
        .art = desktop->art,
        .controls = desktop->controls,
        .stage_folder = paths->stages,
        .own_stage_folder = paths->own_stages,
        .log = stderr,
        .replay_folder = paths->replays,
        .run_folder = paths->runs,
        .settings = &desktop->settings,
        .settings_folder = paths->settings,
        .system_language = locales_best_language(desktop->art),
        .save_folder = paths->saves,
        .show_folder = file_manager_show,
        .is_closing = window_is_closing,
        .review_ticks = REVIEW_TICKS,
    };
    desktop->app = app_create(setup, launch, problems);
    if (!desktop->app) {
        return false;
    }
    desktop->audio = audio_open(paths->assets, SOUND_NAMES, SOUND_COUNT, problems);
    window_show(desktop->window, paths->icon, problems);
    return true;
}

static void close_desktop(Desktop *desktop)
{
    draw_list_free(&desktop->list);
    app_destroy(desktop->app);
    audio_close(desktop->audio);
    controls_destroy(desktop->controls);
    renderer_destroy(desktop->renderer);
    window_close(desktop->window);
    art_destroy(desktop->art);
    free(desktop->paths.assets);
    free(desktop->paths.icon);
    free(desktop->paths.stages);
    free(desktop->paths.own_stages);
    free(desktop->paths.replays);
    free(desktop->paths.runs);
    free(desktop->paths.saves);
    free(desktop->paths.settings);
}

static void take_notices(Desktop *desktop)
{
    Notices notices = controls_poll(desktop->controls);
    int *values = desktop->settings.values;
    bool fullscreen = false;
    if (window_follow_desktop(desktop->window, &fullscreen)) {
        values[SETTING_FULLSCREEN] = fullscreen;
    }
    values[SETTING_FULLSCREEN] ^= notices.toggle_fullscreen;
    if (notices.next_scale) {
        values[SETTING_SCALE] = window_next_scale(desktop->window);
        values[SETTING_FULLSCREEN] = false;
    }
    Problems problems = {0};
    audio_follow_devices(desktop->audio, notices.speaker_lost, notices.speaker_added, &problems);
    problems_flush(&problems, stderr);
    if (notices.textures_lost) {
        renderer_recover(desktop->renderer);
    }
    app_set_window(desktop->app, renderer_window_size(desktop->renderer));
    app_notice(desktop->app, notices);
    /* A game that will not close has a question, which a minimised window would hide. */
    if (notices.quit && app_status(desktop->app).scene) {
        window_raise(desktop->window);
    }
}

static void follow_settings(Desktop *desktop)
{
    const int *values = desktop->settings.values;
    WindowShape shape = shape_of(&desktop->settings);
    /* The editor does not fit the smallest window. */
    shape.scale += shape.scale == 1 && app_status(desktop->app).editing;
    window_set_shape(desktop->window, shape);
    /* Asking the desktop for its size is slow on some, and only menus need to know. */
    if (!app_status(desktop->app).playing) {
        app_limit_scale(desktop->app, window_largest_scale(desktop->window));
    }
    renderer_set_vsync(desktop->renderer, values[SETTING_VSYNC]);
    audio_set_volumes(desktop->audio, values[SETTING_MUSIC], values[SETTING_EFFECTS]);
    desktop->list.wide = shape.wide;
}

static void tick(Desktop *desktop)
{
    int64_t began = clock_now_ns();
    app_tick(desktop->app, controls_take(desktop->controls));
    follow_settings(desktop);
    const Cues *cues = app_cues(desktop->app);
    for (int i = 0; i < cues->count; i++) {
        audio_play(desktop->audio, cues->items[i]);
    }
    desktop->undrawn_ticks++;
    desktop->timings.sums.ticks++;
    desktop->timings.sums.tick_ns += clock_now_ns() - began;
}

/* By the clock, not by ticks: a minimised game has none, and its music still has to fade. */
static void update_music(Desktop *desktop)
{
    Soundtrack wanted = app_soundtrack(desktop->app);
    if (window_is_minimised(desktop->window)) {
        wanted.volume = wanted.weather_volume = wanted.ambience_volume = 0;
    }
    int64_t now_ns = clock_now_ns();
    float seconds = (float)(now_ns - desktop->steered_ns) / (float)NS_PER_SECOND;
    desktop->steered_ns = now_ns;
    Problems problems = {0};
    audio_update_music(desktop->audio, wanted, seconds, &problems);
    problems_flush(&problems, stderr);
}

/* The title tells of errors, for an author whose editor covers the window. */
static void update_window(GameWindow *window, const Art *art, AppStatus status)
{
    char title[TITLE_SIZE] = "Kodama";
    if (status.stage_name || status.subject) {
        const char *name =
            status.stage_name ? phrase_translate(art, status.stage_name) : status.subject;
        PhraseText marked =
            phrase_fill(art, status.unsaved ? "editor:window_title" : "errors:window_title", name);
        snprintf(title, sizeof title, "Kodama: %.*s", TITLE_SIZE - (int)sizeof "Kodama: ",
                 status.stage_has_errors || status.unsaved ? marked.text : name);
        title[utf8_valid_length(title)] = '\0';
    }
    window_set_title(window, title);
    window_show_cursor(status.editing || (!status.playing && !window_is_fullscreen(window)));
}

static void draw(Desktop *desktop, float blend)
{
    int64_t began = clock_now_ns();
    AppStatus status = app_status(desktop->app);
    draw_list_clear(&desktop->list);
    app_draw(desktop->app, blend, &desktop->list);
    if (status.debugging) {
        timings_draw(&desktop->timings, desktop->art, status.game, &desktop->list);
    }
    renderer_draw(desktop->renderer, art_images(desktop->art), &desktop->list);
    desktop->timings.sums.sprites = desktop->list.count;
    desktop->timings.sums.draw_ns += clock_now_ns() - began;

    renderer_present(desktop->renderer, desktop->settings.values[SETTING_STRETCH]);
    update_window(desktop->window, desktop->art, status);
    timings_end_frame(&desktop->timings, clock_now_ns());
}

static void run(Desktop *desktop)
{
    follow_settings(desktop);
    Loop loop = loop_start(clock_now_ns());
    for (take_notices(desktop); app_status(desktop->app).scene; take_notices(desktop)) {
        update_music(desktop);
        if (window_is_minimised(desktop->window)) {
            clock_sleep_ns(loop_idle_ns(&loop, clock_now_ns()));
            continue;
        }
        loop.speed = app_status(desktop->app).speed;
        for (int ticks = loop_advance(&loop, clock_now_ns()); ticks > 0; ticks--) {
            tick(desktop);
        }
        if (desktop->undrawn_ticks >= app_status(desktop->app).ticks_a_frame) {
            desktop->undrawn_ticks = 0;
            draw(desktop, loop_blend(&loop));
        }
        clock_sleep_ns(loop_rest_ns(&loop, clock_now_ns(), window_refresh_hz(desktop->window)));
    }
}

DesktopResult desktop_play(Launch launch, Problems *problems)
{
    Desktop desktop = {0};
    bool opened = open_desktop(&desktop, launch, problems);
    DesktopResult result = DESKTOP_NOT_STARTED;
    if (opened) {
        problems_flush(problems, stderr);
        terminal_close_if_own();
        run(&desktop);
        result = app_status(desktop.app).recording_failed ? DESKTOP_NOT_RECORDED : DESKTOP_PLAYED;
    }
    close_desktop(&desktop);
    return result;
}

void desktop_alert(const Problems *problems)
{
    char *message = string_copy("Kodama cannot start.\n");
    for (int i = 0; i < int_min(problems->error_count, ALERT_ERRORS); i++) {
        const Problem *error = problems_find_error(problems, i);
        char *text = errors_describe(NULL, problems, i);
        char *longer = string_format("%s\n%s: %s", message, error->file, text);
        free(text);
        free(message);
        message = longer;
    }
    window_alert(message);
    free(message);
}
