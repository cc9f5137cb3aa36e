#include "preview.h"

#include "menu.h"

#include <kodama/os/path.h>

#include <stdlib.h>

enum { SETTLE_TICKS = 7 };

static const float DIMMEST = 0.7F;

static void load(Preview *preview, Art *art, const char *path)
{
    LiveStage fresh;
    Problems problems = {0}; /* the list tells of them */
    preview->tried = preview->wanted;
    preview->loaded =
        path && file_is_regular(path) && live_stage_open(&fresh, art, path, &problems);
    bool stands_in = false;
    if (!preview->loaded && !preview->live.view) {
        /* With no stage before it to dim, the picture would be black. */
        char *title = path_join(art_folder(art), "title.csv");
        stands_in = live_stage_open(&fresh, art, title, &problems);
        preview->dimness = SETTLE_TICKS;
        free(title);
    }
    problems_free(&problems);
    if (preview->loaded || stands_in) {
        live_stage_close(&preview->live);
        preview->live = fresh;
        view_options(fresh.view)->hud = false;
    }
}

void preview_tick(Preview *preview, Art *art, const char *path)
{
    FileStamp stamp = path ? file_stamp(path) : (FileStamp){.size = -1};
    bool same = file_stamp_equal(stamp, preview->wanted);
    preview->wanted_ticks = same ? int_min(preview->wanted_ticks + 1, SETTLE_TICKS) : 0;
    preview->wanted = stamp;

    bool settled = preview->wanted_ticks == SETTLE_TICKS || !preview->live.view;
    if (settled && !file_stamp_equal(stamp, preview->tried)) {
        load(preview, art, path);
    }
    bool on_show = preview->loaded && file_stamp_equal(stamp, preview->tried);
    preview->dimness = int_approach(preview->dimness, on_show ? 0 : SETTLE_TICKS, 1);
    if (preview->live.view) {
        view_tick(preview->live.view, preview->live.game);
    }
}

void preview_draw(const Preview *preview, DrawList *list)
{
    if (preview->live.view) {
        view_draw(preview->live.view, preview->live.game, 1, list);
        menu_dim(list, DIMMEST * (float)preview->dimness / SETTLE_TICKS, Z_HUD);
    }
}

void preview_close(Preview *preview)
{
    live_stage_close(&preview->live);
}
