#include "terrain.h"

/* Turf and vines reach this many cells out of the rock that they grow on. */
enum { SPILL_CELLS = 2 };

static bool load_ramp(const Theme *theme, const char *name, Color *ramp, int count,
                      Problems *problems)
{
    const Sprite *sprite = theme_sprite(theme, name, problems);
    if (!sprite) {
        return false;
    }
    const Image *image = images_get(art_images(theme->art), sprite->image);
    Rect source = sprite->source;
    for (int i = 0; i < count; i++) {
        ramp[i] = image->pixels[source.y * image->width + source.x + i * source.width / count];
    }
    return true;
}

bool terrain_load(Terrain *terrain, const Theme *theme, Problems *problems)
{
    terrain->images = art_images(theme->art);
    terrain->stones = theme_load_image(theme, "stones.png", problems);
    bool has_memory = true;
    for (int i = 0; i < COUNT_OF(terrain->cache); i++) {
        terrain->cache[i].image = images_add_blank(terrain->images, PATCH_SIDE, PATCH_SIDE);
        has_memory = has_memory && terrain->cache[i].image != NO_IMAGE;
    }
    if (!has_memory) {
        problems_out_of_memory(problems, theme->folder);
    }
    return load_ramp(theme, "ramp.rock", terrain->ramps.rock, ROCK_TONES, problems) &&
           load_ramp(theme, "ramp.moss", terrain->ramps.moss, MOSS_TONES, problems) && has_memory &&
           terrain->stones != NO_IMAGE;
}

void terrain_free(Terrain *terrain)
{
    if (!terrain->images) {
        return;
    }
    images_remove(terrain->images, terrain->stones);
    for (int i = 0; i < COUNT_OF(terrain->cache); i++) {
        images_remove(terrain->images, terrain->cache[i].image);
    }
    terrain->images = NULL;
}

static bool is_near_rock(const Stage *stage, Point corner)
{
    Cell first = {corner.x / CELL_ART_PX, corner.y / CELL_ART_PX};
    int side = PATCH_SIDE / CELL_ART_PX;
    for (int y = first.y - SPILL_CELLS; y < first.y + side + SPILL_CELLS; y++) {
        for (int x = first.x - SPILL_CELLS; x < first.x + side + SPILL_CELLS; x++) {
            Tile tile = continued_tile(stage, x, y);
            if (tile == TILE_SOLID || tile_is_slope(tile)) {
                return true;
            }
        }
    }
    return false;
}

static void paint(Terrain *terrain, CachedPatch *cached, const Stage *stage, Point corner)
{
    Patch patch = {.stage = stage,
                   .ramps = &terrain->ramps,
                   .stones = images_get(terrain->images, terrain->stones),
                   .corner = corner,
                   .pixels = images_edit(terrain->images, cached->image)->pixels};
    rock_paint(&patch);
    turf_paint(&patch);
    cached->painted = true;
    cached->corner = corner;
}

static void draw_patch(Terrain *terrain, const Scene *scene, int column, int row)
{
    Point corner = {column * PATCH_SIDE, row * PATCH_SIDE};
    if (!is_near_rock(scene->stage, corner)) {
        return;
    }
    int slot = floor_mod(row, CACHE_ROWS) * CACHE_COLUMNS + floor_mod(column, CACHE_COLUMNS);
    CachedPatch *cached = &terrain->cache[slot];
    if (!cached->painted || cached->corner.x != corner.x || cached->corner.y != corner.y) {
        paint(terrain, cached, scene->stage, corner);
    }
    draw_list_add(scene->list,
                  (Sprite){.image = cached->image, .source = {0, 0, PATCH_SIDE, PATCH_SIDE}},
                  draw_at(corner.x - scene->camera.x, corner.y - scene->camera.y, Z_TERRAIN));
}

void terrain_draw(Terrain *terrain, const Scene *scene)
{
    Point camera = scene->camera;
    for (int row = floor_div(camera.y, PATCH_SIDE); row * PATCH_SIDE < camera.y + TARGET_HEIGHT;
         row++) {
        for (int column = floor_div(camera.x, PATCH_SIDE);
             column * PATCH_SIDE < camera.x + TARGET_WIDTH; column++) {
            draw_patch(terrain, scene, column, row);
        }
    }
}
