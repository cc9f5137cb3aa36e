/* Loads the map's art, and finds in it all that the campaign names. */
#include "map_frame.h"

#include <kodama/os/path.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>

enum { SHEET_STEP = 4 * MAP_CELL_PX };

static void report_missing(const WorldMap *world_map, const char *name, int line,
                           Problems *problems)
{
    problems_error(
        problems, (Place){world_map->campaign->path, line, 0},
        "no file in assets/map/animations, or in the pack's animations, has the art \"%s\"", name);
}

/* `suffix` may be NULL. */
static const Animation *find_animation(const WorldMap *world_map, const char *name,
                                       const char *suffix)
{
    const Art *const sets[] = {world_map->art, world_map->pack_art};
    const Animation *found = NULL;
    for (int i = 0; !found && i < COUNT_OF(sets); i++) {
        found =
            suffix ? art_animationf(sets[i], "%s.%s", name, suffix) : art_animation(sets[i], name);
    }
    return found;
}

/* Finds the animation NAME, or else NAME.0, NAME.1 and so on. */
static Variants find_variants(const WorldMap *world_map, const char *name, int line,
                              Problems *problems)
{
    Variants variants = {.items = {find_animation(world_map, name, NULL)}};
    if (variants.items[0]) {
        variants.count = 1;
        return variants;
    }
    while (variants.count < MAX_VARIANTS &&
           (variants.items[variants.count] =
                find_animation(world_map, name, number_text(variants.count).text))) {
        variants.count++;
    }
    if (variants.count == 0) {
        report_missing(world_map, name, line, problems);
    }
    return variants;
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

static void find_tile(WorldMap *world_map, int index, Problems *problems)
{
    const MapTile *tile = &world_map->campaign->tiles[index];
    Variants variants = world_map->tiles[index] =
        find_variants(world_map, tile->art, tile->line, problems);
    bool joins = tile->shape == SHAPE_GROUND || tile->shape == SHAPE_PATH;
    if (joins && variants.count > 0 && !is_sheet(variants.items[0])) {
        problems_error(problems, (Place){world_map->campaign->path, tile->line, 0},
                       "ground and paths need a square sheet whose side is a multiple of %d "
                       "pixels, and \"%s\" is not one",
                       SHEET_STEP, tile->art);
    }
}

static void find_place(WorldMap *world_map, int index, Problems *problems)
{
    static const char *const STATES[PLACE_STATES] = {"shut", "open", "cleared"};
    const MapPlace *place = &world_map->campaign->places[index];
    for (int state = 0; state < PLACE_STATES; state++) {
        const Animation *own = find_animation(world_map, place->art, STATES[state]);
        world_map->places[index][state] = own ? own : find_animation(world_map, place->art, NULL);
        if (!world_map->places[index][state]) {
            report_missing(world_map, place->art, place->line, problems);
            return;
        }
    }
}

static void find_all(WorldMap *world_map, Problems *problems)
{
    for (int i = 0; i < world_map->campaign->place_count; i++) {
        find_place(world_map, i, problems);
    }
    for (int i = 0; i < world_map->campaign->tile_count; i++) {
        find_tile(world_map, i, problems);
    }
    world_map->sea = find_variants(world_map, "sea", 0, problems);
    world_map->mist = find_variants(world_map, "mist", 0, problems);
    world_map->shadow = find_variants(world_map, "shadow", 0, problems);
    world_map->spark = find_variants(world_map, "spark", 0, problems);
    world_map->burst = find_variants(world_map, "burst", 0, problems);
    world_map->lantern = find_variants(world_map, "lit_lantern", 0, problems);
}

WorldMap *world_map_create(const Art *art, const Campaign *campaign, Problems *problems)
{
    int errors_before = problems->error_count;
    WorldMap *world_map = memory_alloc(sizeof *world_map);
    char *folder = path_join(art_folder(art), "map");
    char *charset = path_join(folder, "charset.png");
    world_map->campaign = campaign;
    world_map->pack_art = art;
    world_map->art = art_create(art_images(art));
    world_map->charset = charset_load(art_images(art), charset, problems);
    art_add_folder(world_map->art, folder, problems);
    if (problems->error_count == errors_before) {
        find_all(world_map, problems);
    }
    free(charset);
    free(folder);
    if (problems->error_count > errors_before) {
        world_map_destroy(world_map);
        return NULL;
    }
    return world_map;
}

void world_map_destroy(WorldMap *world_map)
{
    if (world_map) {
        images_remove(art_images(world_map->art), world_map->charset);
        art_destroy(world_map->art);
        free(world_map);
    }
}
