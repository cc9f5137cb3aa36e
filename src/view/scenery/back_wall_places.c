/* Which cells have a back wall. */

#include "back_walls.h"
#include "backdrop.h"
#include "layers.h"

#include <stdlib.h>
#include <string.h>

/* A mass of fewer blocks than this is a stepping stone, and no roof. */
enum { LEAST_ROOF_BLOCKS = 24 };

/* The marks on a cell while roofs are looked for. */
enum { UNSEEN, STONE, ROOF };

int back_wall_named(const char *decoration)
{
    static const char *const NAMES[WALL_COUNT] = {"no_wall", "rock_wall", "room_wall"};
    return word_find(decoration, NAMES, WALL_COUNT);
}

static bool is_block(const Stage *stage, int index)
{
    return tile_is_block((Tile)stage->tiles[index]);
}

/* Marks all the blocks that are joined to one. `mass` has room for every cell. */
static void mark_mass(const Stage *stage, int first, uint8_t *marks, int *mass)
{
    int count = 0;
    mass[count++] = first;
    marks[first] = STONE;
    for (int done = 0; done < count; done++) {
        Cell at = {mass[done] % stage->columns, mass[done] / stage->columns};
        const Cell around[] = {
            {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (int i = 0; i < COUNT_OF(around); i++) {
            int next = around[i].y * stage->columns + around[i].x;
            if (tile_is_block(stage_tile(stage, around[i])) && marks[next] == UNSEEN) {
                marks[next] = STONE;
                mass[count++] = next;
            }
        }
    }
    for (int i = 0; i < count && count >= LEAST_ROOF_BLOCKS; i++) {
        marks[mass[i]] = ROOF;
    }
}

static void wall_under_roofs(const Stage *stage, WallType type, uint8_t *cells)
{
    int size = stage->columns * stage->rows;
    int *mass = memory_array((size_t)size, sizeof *mass);
    for (int i = 0; i < size; i++) {
        if (cells[i] == UNSEEN && is_block(stage, i)) {
            mark_mass(stage, i, cells, mass);
        }
    }
    free(mass);
    for (int x = 0; x < stage->columns; x++) {
        bool is_roofed = false;
        for (int i = x; i < size; i += stage->columns) {
            is_roofed |= cells[i] == ROOF;
            cells[i] = (uint8_t)(is_roofed && cells[i] != ROOF ? type : WALL_NONE);
        }
    }
}

static void wall_layer(BackWalls *walls, const StageLayer *layer, const int *types)
{
    const Stage *stage = walls->stage;
    for (int y = 0; y < (layer->repeat_y ? stage->rows : int_min(layer->rows, stage->rows)); y++) {
        for (int x = 0;
             x < (layer->repeat_x ? stage->columns : int_min(layer->columns, stage->columns));
             x++) {
            uint32_t code = stage_layer_cell(layer, x % layer->columns, y % layer->rows);
            if (code != LAYER_EMPTY && types[code] >= 0) {
                walls->cells[y * stage->columns + x] = (uint8_t)types[code];
            }
        }
    }
}

/* In front of the backdrop and of every far layer, and so behind what furnishes a room. */
static int z_of_walls(const StageFile *file)
{
    int z = Z_BACKDROP;
    for (int i = 0; i < file->layer_count; i++) {
        const StageLayer *layer = &file->layers[i];
        z = layer->z <= 0 && layer->parallax_x < 1 ? int_max(z, layer_z(layer)) : z;
    }
    return z + 2; /* the backdrop's near sheets may be one in front of a layer */
}

void back_walls_place(BackWalls *walls, const StageFile *file, const Stage *shown)
{
    back_walls_free(walls);
    walls->stage = shown;
    walls->z = z_of_walls(file);
    WallType under_roofs = stage_look(file).back_walls;
    int *types = memory_array((size_t)file->decoration_count + 1, sizeof *types);
    bool in_layers = false;
    for (int i = 0; i < file->decoration_count; i++) {
        types[i] = back_wall_named(file->decorations[i]);
        in_layers |= types[i] >= 0;
    }
    if (in_layers || under_roofs != WALL_NONE) {
        walls->cells = memory_array((size_t)shown->columns, (size_t)shown->rows);
    }
    if (under_roofs != WALL_NONE) {
        wall_under_roofs(shown, under_roofs, walls->cells);
    }
    for (int i = 0; in_layers && i < file->layer_count; i++) {
        const StageLayer *layer = &file->layers[i];
        if (layer->type == LAYER_DECORATIONS && layer->columns > 0 && layer->rows > 0) {
            wall_layer(walls, layer, types);
        }
    }
    free(types);
}

void back_walls_free(BackWalls *walls)
{
    free(walls->cells);
    walls->cells = NULL;
}

WallType back_wall_at(const BackWalls *walls, Cell cell)
{
    if (!walls->cells) {
        return WALL_NONE;
    }
    cell = continued_cell(walls->stage, cell);
    return cell.y < 0 ? WALL_NONE : (WallType)walls->cells[cell.y * walls->stage->columns + cell.x];
}
