/* Loads the map's art, and finds in it all that the campaign names. */
#include "painting.h"

#include <kodama/os/path.h>

#include <stdlib.h>

enum { SHEET_STEP = 4 * MAP_CELL_PX };

static void report_missing(const Mountain *mountain, const char *name, int line, Problems *problems)
{
    problems_error(problems, (Place){mountain->campaign->path, line, 0},
                   "no file in assets/map/animations has the art \"%s\"", name);
}

/* NAME alone, or NAME.0, NAME.1 and so on. */
static Look find_look(const Mountain *mountain, const char *name, int line, Problems *problems)
{
    Look look = {.variants = {art_animation(mountain->art, name)}};
    if (look.variants[0]) {
        look.count = 1;
        return look;
    }
    while (look.count < MAX_VARIANTS &&
           (look.variants[look.count] = art_animationf(mountain->art, "%s.%d", name, look.count))) {
        look.count++;
    }
    if (look.count == 0) {
        report_missing(mountain, name, line, problems);
    }
    return look;
}

static bool is_sheet(const Animation *animation)
{
    for (int i = 0; i < animation->frame_count; i++) {
        Rect size = animation->frames[i].layers[0].sprite.source;
        if (size.width == 0 || size.width != size.height || size.width % SHEET_STEP != 0) {
            return false;
        }
    }
    return true;
}

static void find_tile(Mountain *mountain, int index, Problems *problems)
{
    const MapTile *tile = &mountain->campaign->tiles[index];
    Look look = mountain->tiles[index] = find_look(mountain, tile->art, tile->line, problems);
    bool joins = tile->shape == SHAPE_GROUND || tile->shape == SHAPE_PATH;
    if (joins && look.count > 0 && !is_sheet(look.variants[0])) {
        problems_error(problems, (Place){mountain->campaign->path, tile->line, 0},
                       "ground and paths need a square sheet whose side is a multiple of %d "
                       "pixels, and \"%s\" is not one",
                       SHEET_STEP, tile->art);
    }
}

static void find_place(Mountain *mountain, int index, Problems *problems)
{
    static const char *const STATES[PLACE_STATES] = {"shut", "open", "cleared"};
    const MapPlace *place = &mountain->campaign->places[index];
    for (int state = 0; state < PLACE_STATES; state++) {
        const Animation *own = art_animationf(mountain->art, "%s.%s", place->art, STATES[state]);
        mountain->places[index][state] = own ? own : art_animation(mountain->art, place->art);
        if (!mountain->places[index][state]) {
            report_missing(mountain, place->art, place->line, problems);
            return;
        }
    }
}

static void find_all(Mountain *mountain, Problems *problems)
{
    for (int i = 0; i < mountain->campaign->place_count; i++) {
        find_place(mountain, i, problems);
    }
    for (int i = 0; i < mountain->campaign->tile_count; i++) {
        find_tile(mountain, i, problems);
    }
    mountain->sea = find_look(mountain, "sea", 0, problems);
    mountain->mist = find_look(mountain, "mist", 0, problems);
    mountain->shadow = find_look(mountain, "shadow", 0, problems);
    mountain->spark = find_look(mountain, "spark", 0, problems);
    mountain->burst = find_look(mountain, "burst", 0, problems);
    mountain->lantern = find_look(mountain, "lit_lantern", 0, problems);
}

Mountain *mountain_create(const Art *art, const Campaign *campaign, Problems *problems)
{
    int errors_before = problems->error_count;
    Mountain *mountain = memory_alloc(sizeof *mountain);
    char *folder = path_join(art_folder(art), "map");
    char *charset = path_join(folder, "charset.png");
    mountain->campaign = campaign;
    mountain->art = art_create(art_images(art));
    mountain->charset = charset_load(art_images(art), charset, problems);
    art_add_folder(mountain->art, folder, problems);
    if (problems->error_count == errors_before) {
        find_all(mountain, problems);
    }
    free(charset);
    free(folder);
    if (problems->error_count > errors_before) {
        mountain_destroy(mountain);
        return NULL;
    }
    return mountain;
}

void mountain_destroy(Mountain *mountain)
{
    if (mountain) {
        images_remove(art_images(mountain->art), mountain->charset);
        art_destroy(mountain->art);
        free(mountain);
    }
}
