#include "secret_rock.h"

#include "ground.h"

#include <kodama/os/memory.h>
#include <kodama/view/colors.h>
#include <kodama/view/shown_tiles.h>

#include <stdlib.h>
#include <string.h>

enum { FADE_TICKS = 12, TELL_TICKS = 200, SEED_TELL = 70 };
enum { Z_HIDDEN = Z_TERRAIN - 1, Z_COVER = Z_TERRAIN + 1 };

static size_t cell_count(const Stage *stage)
{
    return (size_t)stage->columns * (size_t)stage->rows;
}

static void cover_secrets(SecretRock *rock, const Stage *shown)
{
    rock->shown = shown;
    rock->contents.tiles = memory_copy(shown->tiles, cell_count(shown));
    for (size_t i = 0; i < cell_count(shown); i++) {
        if (tile_has((Tile)shown->tiles[i], TRAIT_HIDES)) {
            rock->contents.tiles[i] = TILE_AIR;
        }
    }
    rock->covered.tiles = memory_copy(rock->contents.tiles, cell_count(shown));
    rock->opened.tiles = memory_copy(rock->contents.tiles, cell_count(shown));
    shown_cover_secrets(&rock->covered, NO_SECRET);
}

void secret_rock_init(SecretRock *rock, const StageFile *file, const Stage *shown)
{
    rock->file = file;
    rock->covered = rock->opened = rock->contents = *shown;
    if (shown->secrets) {
        cover_secrets(rock, shown);
    }
    rock->painted = ground_is_tileset(file) ? ground_rock_of(file, &rock->covered) : rock->covered;
}

bool secret_rock_load(SecretRock *rock, const Theme *theme, Problems *problems)
{
    if (!rock->shown) {
        return true;
    }
    rock->tell = theme_animation(theme, "secret.tell", problems);
    return terrain_art_load(&rock->opened_art, theme, problems) && rock->tell;
}

void secret_rock_free(SecretRock *rock)
{
    if (rock->painted.tiles != rock->covered.tiles) {
        free(rock->painted.tiles);
    }
    if (rock->shown) {
        terrain_art_free(&rock->opened_art);
        free(rock->covered.tiles);
        free(rock->opened.tiles);
        free(rock->contents.tiles);
    }
}

static void open_patch(SecretRock *rock, Secret secret)
{
    rock->secret = secret;
    memcpy(rock->opened.tiles, rock->contents.tiles, cell_count(rock->shown));
    shown_cover_secrets(&rock->opened, secret);
    ground_remove_tiled_rock(rock->file, &rock->opened);
    for (int i = 0; i < COUNT_OF(rock->opened_art.cache); i++) {
        rock->opened_art.cache[i].painted = false;
    }
}

void secret_rock_tick(SecretRock *rock, const World *world, bool at_once)
{
    Secret entered = rock->shown ? world_secret_entered(world, rock->shown) : NO_SECRET;
    if (entered != NO_SECRET && entered != rock->secret) {
        open_patch(rock, entered);
        rock->open_ticks = 0;
    }
    rock->open_ticks = int_approach(rock->open_ticks, entered != NO_SECRET ? FADE_TICKS : 0,
                                    at_once ? FADE_TICKS : 1);
}

static bool is_shut(const SecretRock *rock, Secret secret)
{
    return secret != NO_SECRET && (secret != rock->secret || rock->open_ticks < FADE_TICKS);
}

static bool faces_open_air(const SecretRock *rock, Cell cell)
{
    static const Cell WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (!tile_is_block(
                continued_tile(&rock->covered, cell.x + WAYS[i].x, cell.y + WAYS[i].y))) {
            return true;
        }
    }
    return false;
}

/* A crack glints now and then where a patch can be entered, until it has been found. */
static void draw_tells(const SecretRock *rock, const SceneryFrame *frame)
{
    CellRange cells = cells_in_view(frame, frame->camera, (Extent){0});
    for (Cell cell = cells.first; cell.y <= cells.last.y; cell.y++) {
        for (cell.x = cells.first.x; cell.x <= cells.last.x; cell.x++) {
            Secret secret = stage_secret_at(rock->shown, cell);
            if (secret == NO_SECRET || world_has_found(frame->world, secret) ||
                !faces_open_air(rock, cell)) {
                continue;
            }
            int clock = (int)frame->time + hash_place(cell.x, cell.y, SEED_TELL, TELL_TICKS);
            Draw draw = frame_draw_at(frame, cell, Z_COVER);
            animation_draw(rock->tell, clock % TELL_TICKS, frame->list, draw);
        }
    }
}

static void draw_cave(SecretRock *rock, const BackWalls *walls, SceneryFrame frame)
{
    CellRange cells = cells_in_view(&frame, frame.camera, (Extent){0});
    for (Cell cell = cells.first; cell.y <= cells.last.y; cell.y++) {
        for (cell.x = cells.first.x; cell.x <= cells.last.x; cell.x++) {
            if (stage_secret_at(rock->shown, continued_cell(rock->shown, cell)) == rock->secret) {
                back_walls_draw_rock(walls, &frame, cell);
            }
        }
    }
    frame.stage = &rock->opened;
    terrain_art_draw(&rock->opened_art, &frame);
}

void secret_rock_draw(SecretRock *rock, TerrainArt *covered_art, const BackWalls *walls,
                      const SceneryFrame *frame)
{
    DrawList *list = frame->list;
    if (rock->open_ticks > 0) {
        draw_cave(rock, walls, *frame);
    }
    int first = list->count;
    if (rock->open_ticks < FADE_TICKS) {
        SceneryFrame of_rock = *frame;
        of_rock.stage = &rock->painted;
        terrain_art_draw(covered_art, &of_rock);
    }
    for (int i = first; i < list->count && rock->open_ticks > 0; i++) {
        Draw *draw = &list->items[i].draw;
        draw->z = Z_COVER;
        draw->tint = color_faded(draw->tint, 1 - (float)rock->open_ticks / FADE_TICKS);
    }
    if (rock->shown) {
        draw_tells(rock, frame);
    }
}

void secret_rock_fade(const SecretRock *rock, Cell cell, Draw *draw)
{
    if (rock && rock->open_ticks > 0 && stage_secret_at(rock->shown, cell) == rock->secret) {
        draw->z = int_max(draw->z, Z_COVER);
        draw->tint = color_faded(draw->tint, 1 - (float)rock->open_ticks / FADE_TICKS);
    }
}

static bool reaches_shut_patch(const SecretRock *rock, Rect bounds)
{
    Cell first = {floor_div(bounds.x, CELL_ART_PX), floor_div(bounds.y, CELL_ART_PX)};
    for (Cell cell = first; cell.y * CELL_ART_PX < bounds.y + bounds.height; cell.y++) {
        for (cell.x = first.x; cell.x * CELL_ART_PX < bounds.x + bounds.width; cell.x++) {
            if (is_shut(rock, stage_secret_at(rock->shown, cell))) {
                return true;
            }
        }
    }
    return false;
}

void secret_rock_hide(const SecretRock *rock, Point camera, DrawList *list, int first)
{
    /* An outline that only strays over a patch's edge does not count. */
    const int margin = 2;
    for (int i = first; rock->shown && i < list->count; i++) {
        DrawItem *item = &list->items[i];
        Rect at = draw_bounds(item->sprite, item->draw);
        Point inset = {int_min(margin, (at.width - 1) / 2), int_min(margin, (at.height - 1) / 2)};
        Rect bounds = {at.x + camera.x + inset.x, at.y + camera.y + inset.y, at.width - 2 * inset.x,
                       at.height - 2 * inset.y};
        if (item->draw.z > Z_HIDDEN && item->draw.z <= Z_EFFECTS &&
            reaches_shut_patch(rock, bounds)) {
            item->draw.z = Z_HIDDEN;
        }
    }
}
