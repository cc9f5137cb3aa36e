#include <kodama/view/live_stage.h>

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/stage/look.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

bool live_stage_start(LiveStage *live, Art *art, bool is_read, Problems *problems)
{
    *live = (LiveStage){.file = live->file};
    live->view = is_read ? view_create(art, live->file, problems) : NULL;
    if (!live->view) {
        live_stage_close(live);
        return false;
    }
    live->pack_folder =
        stage_has_folder(live->file->path) ? pack_folder_of(live->file->path) : NULL;
    live->game = game_create(&live->file->stage, (Start){0});
    view_reset(live->view, live->game);
    return true;
}

bool live_stage_open(LiveStage *live, Art *art, const char *path, Problems *problems)
{
    live->file = memory_alloc(sizeof *live->file);
    return live_stage_start(live, art, stage_file_load(live->file, path, art_folder(art), problems),
                            problems);
}

bool live_stage_open_text(LiveStage *live, Art *art, const char *path, Bytes text,
                          Problems *problems)
{
    live->file = memory_alloc(sizeof *live->file);
    bool is_read =
        stage_file_parse(live->file, path, text.data, text.size, art_folder(art), problems);
    return live_stage_start(live, art, is_read, problems);
}

bool live_stage_open_backdrop(LiveStage *live, Art *art, const char *name, Problems *problems)
{
    char *path = path_join(art_folder(art), name);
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
    free(live->pack_folder);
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
