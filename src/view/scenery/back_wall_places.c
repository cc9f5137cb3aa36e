/* Which cells have a back wall. */

#include "back_walls.h"
#include "backdrop.h"
#include "layers.h"

#include <stdlib.h>
#include <string.h>

/* Under a roof, a space that is no taller than this, or no wider, is a tunnel or a shaft. A larger
 * one is a cavern, with a view. */
enum { TUNNEL_CELLS = 8 };

/* The marks on a cell while tunnels are looked for. */
enum { GROUNDED = 1, ROOFED = 2, TUNNEL = 4 };

int back_wall_named(const char *decoration)
{
    static const char *const NAMES[WALL_COUNT] = {"no_wall", "rock_wall", "room_wall"};
    return word_find(decoration, NAMES, WALL_COUNT);
}

static bool is_block(const Stage *stage, int index)
{
    return tile_is_block((Tile)stage->tiles[index]);
}

/* Marks the blocks that are joined to the stage's edge. An island in the sky roofs no tunnel. */
static void mark_grounded(const Stage *stage, uint8_t *marks)
{
    int columns = stage->columns;
    int size = columns * stage->rows;
    int *queue = memory_array((size_t)size, sizeof *queue);
    int count = 0;
    for (int i = 0; i < size; i++) {
        bool at_edge = i < columns || i >= size - columns || (i + 1) % columns < 2;
        if (at_edge && is_block(stage, i)) {
            marks[i] = GROUNDED;
            queue[count++] = i;
        }
    }
    while (count > 0) {
        int at = queue[--count];
        /* A step that wraps round a row lands on the edge, which is marked already. */
        const int around[] = {at - 1, at + 1, at - columns, at + columns};
        for (int i = 0; i < COUNT_OF(around); i++) {
            int next = around[i];
            if (next >= 0 && next < size && !marks[next] && is_block(stage, next)) {
                marks[next] = GROUNDED;
                queue[count++] = next;
            }
        }
    }
    free(queue);
}

/* Along one row or column, marks the roofed cells of each short gap between grounded blocks. */
static void mark_short_gaps(uint8_t *marks, int length, ptrdiff_t step)
{
    for (int start = 0, end = 0; start < length; start = end + 1) {
        for (end = start; end < length && !(marks[end * step] & GROUNDED);) {
            end++;
        }
        for (int i = start; i < end && end - start <= TUNNEL_CELLS; i++) {
            marks[i * step] |= marks[i * step] & ROOFED ? TUNNEL : 0;
        }
    }
}

static void wall_tunnels(const Stage *stage, WallType type, uint8_t *cells)
{
    int columns = stage->columns;
    int size = columns * stage->rows;
    mark_grounded(stage, cells);
    for (int i = columns; i < size; i++) {
        cells[i] |= cells[i - columns] ? ROOFED : 0;
    }
    for (int x = 0; x < columns; x++) {
        mark_short_gaps(&cells[x], stage->rows, columns);
    }
    for (int i = 0; i < size; i += columns) {
        mark_short_gaps(&cells[i], columns, 1);
    }
    for (int i = 0; i < size; i++) {
        cells[i] = (uint8_t)(cells[i] & TUNNEL ? type : WALL_NONE);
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
    WallType behind_tunnels = stage_look(file).back_walls;
    int *types = memory_array((size_t)file->decoration_count + 1, sizeof *types);
    bool in_layers = false;
    for (int i = 0; i < file->decoration_count; i++) {
        types[i] = back_wall_named(file->decorations[i]);
        in_layers |= types[i] >= 0;
    }
    if (in_layers || behind_tunnels != WALL_NONE) {
        walls->cells = memory_array((size_t)shown->columns, (size_t)shown->rows);
    }
    if (behind_tunnels != WALL_NONE) {
        wall_tunnels(shown, behind_tunnels, walls->cells);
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
