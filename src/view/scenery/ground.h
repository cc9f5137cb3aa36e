/* With `ground,tileset`, the tileset layers that move with the tiles are the look of the ground.
 * The game's rock is then painted only where they leave a cell bare, so no floor is unseen. */
#pragma once

#include <kodama/stage/stage_file.h>

bool ground_is_tileset(const StageFile *file);
bool ground_has_layer(const StageFile *file, const StageLayer *layer);

/* The cell of a layer that may repeat. */
uint32_t layer_cell_at(const StageLayer *layer, Cell cell);

/* Turns the rock that such a layer covers into air, in a copy of the stage that is only drawn. */
void ground_remove_tiled_rock(const StageFile *file, Stage *shown);

/* The same in a new copy, whose `tiles` the caller frees. They are NULL if the ground is rock. */
Stage ground_rock_of(const StageFile *file, const Stage *shown);

/* Where a tile of such a layer is drawn, if its layer is at `z` and its cell holds this tile. */
int ground_tile_z(Tile tile, int z);
