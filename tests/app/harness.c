#include "harness.h"

#include <kodama/os/file.h>
#include <kodama/os/path.h>
#include <kodama/view/image_file.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

enum { FADE_TICKS = 25, DRAWN_EVERY = 7, PATIENCE_TICKS = 20 * TICKS_PER_SECOND };

void harness_open(Harness *harness)
{
    Problems problems = {0};
    *harness = (Harness){
        .art = art_load(PROJECT_DIR "/assets", image_file_decode, &problems),
        .controls = controls_create(),
        .log = tmpfile(),
        .folder = temp_folder_make(),
    };
    problems_print(&problems, stderr);
    problems_free(&problems);
    assert_true(harness->art && harness->controls && harness->log);
}

void harness_close(Harness *harness)
{
    app_destroy(harness->app);
    draw_list_free(&harness->list);
    controls_destroy(harness->controls);
    art_destroy(harness->art);
    fclose(harness->log);
    SDL_Quit();
    temp_folder_remove(&harness->folder);
}

void harness_write(Harness *harness, const char *name, const char *text)
{
    const char *path = temp_path(&harness->folder, name);
    char *folder = path_folder(path);
    assert_int_equal(folder_make(folder), 0);
    free(folder);
    /* A file system's clock is coarse, and a test saves faster than any author. */
    FileStamp before = file_stamp(path);
    do {
        FILE *file = fopen(path, "wb");
        assert_non_null(file);
        fputs(text, file);
        fclose(file);
    } while (file_stamp_equal(before, file_stamp(path)));
}

void harness_start(Harness *harness, const char *name)
{
    harness_launch(harness,
                   (Launch){.stage_path = name ? temp_path(&harness->folder, name) : NULL});
}

static bool refuse_folder(const char *folder, Problems *problems)
{
    problems_error(problems, (Place){.file = folder}, "a test has no desktop");
    return false;
}

static bool launch_or_complain(Harness *harness, Launch launch, FILE *complaints)
{
    Problems problems = {0};
    AppSetup setup = {
        .art = harness->art,
        .controls = harness->controls,
        .stage_folder =
            harness->stage_folder ? harness->stage_folder : temp_path(&harness->folder, "game"),
        .own_stage_folder = temp_path(&harness->folder, "own"),
        .log = harness->log,
        .replay_folder = temp_path(&harness->folder, "replays"),
        .run_folder = temp_path(&harness->folder, "runs"),
        .settings = &harness->settings,
        .settings_folder = harness->folder.path,
        .save_folder = temp_path(&harness->folder, "saves"),
        .show_folder = refuse_folder,
        .is_closing = harness->is_closing,
        .review_ticks = harness->review_ticks,
    };
    app_destroy(harness->app);
    harness->settings = settings_load(&KEY_SCHEME, harness->folder.path, &problems);
    harness->app = app_create(setup, launch, &problems);
    problems_print(&problems, harness->app ? harness->log : complaints);
    problems_free(&problems);
    return harness->app;
}

void harness_launch(Harness *harness, Launch launch)
{
    assert_true(launch_or_complain(harness, launch, stderr));
}

bool harness_try_launch(Harness *harness, Launch launch)
{
    return launch_or_complain(harness, launch, harness->log);
}

void harness_hold(Harness *harness, Actions held, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        app_tick(harness->app, (Intent){held, held & ~harness->held});
        harness->held = held;
        const Cues *cues = app_cues(harness->app);
        for (int i = 0; i < cues->count; i++) {
            harness->heard[cues->items[i].sound] = true;
        }
        if ((ticks - 1 - tick) % DRAWN_EVERY == 0) {
            draw_list_clear(&harness->list);
            harness->list.wide = harness->settings.values[SETTING_WIDE];
            app_draw(harness->app, 0.5F, &harness->list);
        }
    }
}

void harness_tap(Harness *harness, Actions actions)
{
    harness_hold(harness, actions, 1);
    harness_hold(harness, 0, FADE_TICKS);
}

int harness_hold_until(Harness *harness, Actions held, const char *scene)
{
    int ticks = 0;
    for (; strcmp(harness_status(harness).scene, scene) != 0 && ticks < PATIENCE_TICKS; ticks++) {
        harness_hold(harness, held, 1);
    }
    assert_scene(harness, scene);
    harness->held = 0;
    return ticks;
}

int harness_hold_until_state(Harness *harness, Actions held, PlayState state)
{
    const Run *run = &harness_status(harness).game->world.run;
    int ticks = 0;
    for (; (PlayState)run->state != state && ticks < PATIENCE_TICKS; ticks++) {
        harness_hold(harness, held, 1);
    }
    assert_int_equal(run->state, state);
    harness->held = 0;
    return ticks;
}

AppStatus harness_status(const Harness *harness)
{
    return app_status(harness->app);
}

Vec harness_hero(const Harness *harness)
{
    return world_hero(&harness_status(harness).game->world)->position;
}

bool harness_logged(const Harness *harness, const char *text)
{
    char log[4096] = {0};
    rewind(harness->log);
    size_t size = fread(log, 1, sizeof log - 1, harness->log);
    fseek(harness->log, 0, SEEK_END);
    return size > 0 && strstr(log, text);
}
