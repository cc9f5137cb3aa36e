#include "terrain_art.h"

/* Turf and vines reach this many cells out of the rock that they grow on. */
enum { SPILL_CELLS = (STRIP_MAX_REACH + CELL_ART_PX - 1) / CELL_ART_PX };

/* Something lies buried in most patches, if there is this much rock all round it. */
enum { BURIED_PERCENT = 60, BURIED_COVER = 54, BURIED_INSET = 24, Z_BURIED = Z_TERRAIN + 1 };
enum { SEED_BURIED = 60, SEED_BURIED_X, SEED_BURIED_Y, SEED_BURIED_VARIANT };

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
        ramp[i] = image_pixel(image, source.x + i * source.width / count, source.y);
    }
    return true;
}

bool terrain_art_load(TerrainArt *terrain, const Theme *theme, Problems *problems)
{
    terrain->images = art_images(theme->art);
    terrain->stones = theme_load_image(theme, "stones.png", problems);
    for (int i = 0; i < COUNT_OF(terrain->cache); i++) {
        terrain->cache[i].image = images_add_blank(terrain->images, PATCH_SIDE, PATCH_SIDE);
    }
    terrain->silt = art_sprite(theme->art, "silt");
    terrain->turf = theme_sprite(theme, "turf", problems);
    terrain->eaves = theme_sprite(theme, "eaves", problems);
    terrain->facade = art_sprite(theme->art, "facade");
    terrain->post = art_sprite(theme->art, "facade.post");
    terrain->turf_end = art_sprite(theme->art, "turf.end");
    return load_ramp(theme, "ramp.rock", terrain->ramps.rock, ROCK_TONES, problems) &&
           load_ramp(theme, "ramp.moss", terrain->ramps.moss, MOSS_TONES, problems) &&
           theme_sprite_set(theme, "buried", terrain->buried, BURIED_VARIANTS, problems) &&
           terrain->turf && terrain->eaves && terrain->stones != NO_IMAGE;
}

void terrain_art_free(TerrainArt *terrain)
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
            if (tile_look(tile) == LOOK_ROCK) {
                return true;
            }
        }
    }
    return false;
}

static Strip strip_of(const Images *images, const Sprite *sprite)
{
    const Image *image = images_get(images, sprite->image);
    Rect source = sprite->source;
    int edge = int_clamp(sprite->origin.y, 0, source.height);
    int above = int_min(edge, STRIP_MAX_REACH);
    return (Strip){.image = image,
                   .edge = {source.x, source.y + edge},
                   .width = source.width,
                   .above = above,
                   .below = int_min(source.height - edge, STRIP_MAX_REACH)};
}

static Piece piece_of(const Images *images, const Sprite *sprite)
{
    if (!sprite || sprite->source.width == 0) {
        return (Piece){0};
    }
    Rect source = sprite->source;
    return (Piece){images_get(images, sprite->image),
                   {source.x, source.y},
                   source.width,
                   source.height,
                   sprite->origin};
}

void terrain_art_paint(const TerrainArt *terrain, const Stage *stage, Point corner, Color *pixels)
{
    Patch patch = {.stage = stage,
                   .ramps = &terrain->ramps,
                   .stones = images_get(terrain->images, terrain->stones),
                   .silt = terrain->silt ? strip_of(terrain->images, terrain->silt) : (Strip){0},
                   .turf = strip_of(terrain->images, terrain->turf),
                   .eaves = strip_of(terrain->images, terrain->eaves),
                   .facade = piece_of(terrain->images, terrain->facade),
                   .post = piece_of(terrain->images, terrain->post),
                   .turf_end = piece_of(terrain->images, terrain->turf_end),
                   .corner = corner};
    patch.pixels = pixels;
    rock_paint(&patch);
    facade_paint(&patch);
    turf_paint(&patch);
}

static bool is_deep(const Stage *stage, Point at)
{
    for (int y = at.y - BURIED_COVER; y <= at.y + BURIED_COVER; y += BURIED_COVER / 3) {
        for (int x = at.x - BURIED_COVER; x <= at.x + BURIED_COVER; x += BURIED_COVER / 3) {
            if (!is_rock(stage, x, y)) {
                return false;
            }
        }
    }
    return true;
}

/* Roots, fossils and lost things, so that a thick wall has something to look at. */
static void draw_buried(const TerrainArt *terrain, const SceneryFrame *frame, Point corner)
{
    int span = PATCH_SIDE - 2 * BURIED_INSET;
    Point at = {corner.x + BURIED_INSET + hash_place(corner.x, corner.y, SEED_BURIED_X, span),
                corner.y + BURIED_INSET + hash_place(corner.x, corner.y, SEED_BURIED_Y, span)};
    if (hash_place(at.x, at.y, SEED_BURIED, 100) < BURIED_PERCENT && is_deep(frame->stage, at)) {
        int variant = hash_place(at.x, at.y, SEED_BURIED_VARIANT, BURIED_VARIANTS);
        draw_list_add(frame->list, *terrain->buried[variant],
                      draw_at(at.x - frame->camera.x, at.y - frame->camera.y, Z_BURIED));
    }
}

static void draw_patch(TerrainArt *terrain, const SceneryFrame *frame, int column, int row)
{
    Point corner = {column * PATCH_SIDE, row * PATCH_SIDE};
    if (!is_near_rock(frame->stage, corner)) {
        return;
    }
    int slot = floor_mod(row, CACHE_ROWS) * CACHE_COLUMNS + floor_mod(column, CACHE_COLUMNS);
    CachedPatch *cached = &terrain->cache[slot];
    if (!cached->painted || cached->corner.x != corner.x || cached->corner.y != corner.y) {
        terrain_art_paint(terrain, frame->stage, corner,
                          images_edit(terrain->images, cached->image)->pixels);
        cached->painted = true;
        cached->corner = corner;
    }
    draw_list_add(frame->list,
                  (Sprite){.image = cached->image, .source = {0, 0, PATCH_SIDE, PATCH_SIDE}},
                  draw_at(corner.x - frame->camera.x, corner.y - frame->camera.y, Z_TERRAIN));
    draw_buried(terrain, frame, corner);
}

void terrain_art_draw(TerrainArt *terrain, const SceneryFrame *frame)
{
    Point camera = frame->camera;
    for (int row = floor_div(camera.y, PATCH_SIDE); row * PATCH_SIDE < camera.y + TARGET_HEIGHT;
         row++) {
        for (int column = floor_div(camera.x, PATCH_SIDE);
             column * PATCH_SIDE < camera.x + draw_list_width(frame->list); column++) {
            draw_patch(terrain, frame, column, row);
        }
    }
}
