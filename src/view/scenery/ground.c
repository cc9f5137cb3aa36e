#include "ground.h"

#include "scenery_frame.h"

#include <kodama/stage/look.h>

bool ground_is_tileset(const StageFile *file)
{
    return stage_look(file).ground == GROUND_TILESET;
}

bool ground_has_layer(const StageFile *file, const StageLayer *layer)
{
    return ground_is_tileset(file) && layer->type == LAYER_TILESET && layer->parallax_x == 1 &&
           layer->parallax_y == 1 && layer->columns > 0 && layer->rows > 0;
}

uint32_t layer_cell_at(const StageLayer *layer, Cell cell)
{
    return stage_layer_cell(layer, layer->repeat_x ? floor_mod(cell.x, layer->columns) : cell.x,
                            layer->repeat_y ? floor_mod(cell.y, layer->rows) : cell.y);
}

static void remove_under_layer(const StageLayer *layer, Stage *shown)
{
    for (Cell cell = {0, 0}; cell.y < shown->rows; cell.y++) {
        for (cell.x = 0; cell.x < shown->columns; cell.x++) {
            if (tile_look(stage_tile(shown, cell)) == LOOK_ROCK &&
                layer_cell_at(layer, cell) != LAYER_EMPTY) {
                stage_set_tile(shown, cell, TILE_AIR);
            }
        }
    }
}

void ground_remove_tiled_rock(const StageFile *file, Stage *shown)
{
    for (int i = 0; i < file->layer_count; i++) {
        if (ground_has_layer(file, &file->layers[i])) {
            remove_under_layer(&file->layers[i], shown);
        }
    }
}

Stage ground_rock_of(const StageFile *file, const Stage *shown)
{
    if (!ground_is_tileset(file)) {
        return (Stage){0};
    }
    Stage rock = *shown;
    rock.tiles = memory_copy(shown->tiles, (size_t)shown->columns * (size_t)shown->rows);
    ground_remove_tiled_rock(file, &rock);
    return rock;
}

/* On rock it takes the rock's place, so that it hides a secret and the feet of props. It never
 * covers thorns, water or a block that the game draws. */
int ground_tile_z(Tile tile, int z)
{
    if (tile_look(tile) == LOOK_ROCK) {
        return int_max(z, Z_TERRAIN);
    }
    return tile_look(tile) == LOOK_NONE ? z : int_min(z, Z_LAYER);
}
