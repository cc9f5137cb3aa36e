#include "rig.h"

#include <kodama/os/file.h>
#include <kodama/os/path.h>
#include <kodama/view/image_file.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

enum { FADE_TICKS = 25, DRAWN_EVERY = 7, PATIENCE_TICKS = 20 * TICKS_PER_SECOND };

void rig_open(Rig *rig)
{
    Problems problems = {0};
    *rig = (Rig){
        .art = art_load(PROJECT_DIR "/assets", image_file_decode, &problems),
        .controls = controls_create(),
        .log = tmpfile(),
        .folder = temp_folder_make(),
    };
    problems_print(&problems, stderr);
    problems_free(&problems);
    assert_true(rig->art && rig->controls && rig->log);
}

void rig_close(Rig *rig)
{
    app_destroy(rig->app);
    draw_list_free(&rig->list);
    controls_destroy(rig->controls);
    art_destroy(rig->art);
    fclose(rig->log);
    SDL_Quit();
    temp_folder_remove(&rig->folder);
}

void rig_write(Rig *rig, const char *name, const char *text)
{
    const char *path = temp_path(&rig->folder, name);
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

void rig_start(Rig *rig, const char *name)
{
    rig_launch(rig, (Launch){.stage_path = name ? temp_path(&rig->folder, name) : NULL});
}

static bool refuse_folder(const char *folder, Problems *problems)
{
    problems_error(problems, (Place){.file = folder}, "a test has no desktop");
    return false;
}

static bool launch_or_complain(Rig *rig, Launch launch, FILE *complaints)
{
    Problems problems = {0};
    AppSetup setup = {
        .art = rig->art,
        .controls = rig->controls,
        .stage_folder = rig->stage_folder ? rig->stage_folder : temp_path(&rig->folder, "game"),
        .own_stage_folder = temp_path(&rig->folder, "own"),
        .log = rig->log,
        .replay_folder = temp_path(&rig->folder, "replays"),
        .settings = &rig->settings,
        .settings_folder = rig->folder.path,
        .save_folder = temp_path(&rig->folder, "saves"),
        .campaign_path = rig->campaign_path,
        .show_folder = refuse_folder,
        .is_closing = rig->is_closing,
    };
    app_destroy(rig->app);
    rig->settings = settings_load(&KEY_SCHEME, rig->folder.path, &problems);
    rig->app = app_create(setup, launch, &problems);
    problems_print(&problems, rig->app ? rig->log : complaints);
    problems_free(&problems);
    return rig->app;
}

void rig_launch(Rig *rig, Launch launch)
{
    assert_true(launch_or_complain(rig, launch, stderr));
}

bool rig_try_launch(Rig *rig, Launch launch)
{
    return launch_or_complain(rig, launch, rig->log);
}

void rig_hold(Rig *rig, Actions held, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        app_tick(rig->app, (Intent){held, held & ~rig->held});
        rig->held = held;
        const Cues *cues = app_cues(rig->app);
        for (int i = 0; i < cues->count; i++) {
            rig->heard[cues->items[i].sound] = true;
        }
        if ((ticks - 1 - tick) % DRAWN_EVERY == 0) {
            draw_list_clear(&rig->list);
            rig->list.wide = rig->settings.values[SETTING_WIDE];
            app_draw(rig->app, 0.5F, &rig->list);
        }
    }
}

void rig_tap(Rig *rig, Actions actions)
{
    rig_hold(rig, actions, 1);
    rig_hold(rig, 0, FADE_TICKS);
}

int rig_hold_until(Rig *rig, Actions held, const char *scene)
{
    int ticks = 0;
    for (; strcmp(rig_status(rig).scene, scene) != 0 && ticks < PATIENCE_TICKS; ticks++) {
        rig_hold(rig, held, 1);
    }
    assert_scene(rig, scene);
    rig->held = 0;
    return ticks;
}

AppStatus rig_status(const Rig *rig)
{
    return app_status(rig->app);
}

Vec rig_hero(const Rig *rig)
{
    return world_hero(&rig_status(rig).game->world)->position;
}

bool rig_logged(const Rig *rig, const char *text)
{
    char log[4096] = {0};
    rewind(rig->log);
    size_t size = fread(log, 1, sizeof log - 1, rig->log);
    fseek(rig->log, 0, SEEK_END);
    return size > 0 && strstr(log, text);
}
