#include "live_stage.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

static bool load(StageFile *file, const Art *art, const char *path, const char *text,
                 Problems *problems)
{
    if (!text) {
        return stage_file_load(file, path, art_folder(art), problems);
    }
    if (!stage_file_parse(file, path, text, strlen(text), art_folder(art), problems)) {
        return false;
    }
    free(file->name);
    file->name = string_copy(path);
    return file->name != NULL;
}

static bool open_stage(LiveStage *live, Art *art, const char *path, const char *text,
                       Problems *problems)
{
    int errors_before = problems->error_count;
    *live = (LiveStage){.file = calloc(1, sizeof *live->file)};
    if (live->file && load(live->file, art, path, text, problems)) {
        live->game = game_create(&live->file->stage, (Start){0});
        live->view = live->game ? view_create(art, live->file, problems) : NULL;
    }
    if (!live->view) {
        if (problems->error_count == errors_before) {
            problems_out_of_memory(problems, path);
        }
        live_stage_close(live);
        return false;
    }
    view_reset(live->view, live->game);
    return true;
}

bool live_stage_open(LiveStage *live, Art *art, const char *path, Problems *problems)
{
    return open_stage(live, art, path, NULL, problems);
}

bool live_stage_open_text(LiveStage *live, Art *art, const char *name, const char *text,
                          Problems *problems)
{
    return open_stage(live, art, name, text, problems);
}

bool live_stage_open_backdrop(LiveStage *live, Art *art, const char *name, Problems *problems)
{
    char *path = path_join(art_folder(art), name);
    if (!path) {
        problems_out_of_memory(problems, name);
        return false;
    }
    /* Any stage may lack its last line end, but one of these only if it was cut short. */
    bool opened =
        csv_close(csv_open_asset(path, problems)) && live_stage_open(live, art, path, problems);
    free(path);
    return opened;
}

void live_stage_close(LiveStage *live)
{
    view_destroy(live->view);
    if (live->game) {
        game_destroy(live->game);
    }
    if (live->file) {
        stage_file_free(live->file);
    }
    free(live->file);
    *live = (LiveStage){0};
}

void live_stage_restart(LiveStage *live, Start start)
{
    game_restart(live->game, start);
    view_reset(live->view, live->game);
}

void live_stage_step(LiveStage *live, Buttons held)
{
    game_step(live->game, held);
    view_tick(live->view, live->game);
}
