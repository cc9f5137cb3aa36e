/* A game on a stage that is painted with rectangles of codes, for tests that need a large one. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/stage_file.h>

enum { SKETCH_MAX_COLUMNS = 140, SKETCH_MAX_ROWS = 60 };

typedef struct {
    int columns, rows;
    char codes[SKETCH_MAX_ROWS][SKETCH_MAX_COLUMNS];
    StageFile file;
    Game *game;
} Sketch;

/* Air, over a solid last row. */
void sketch_init(Sketch *sketch, int columns, int rows);

/* Both corners are included. */
void sketch_fill(Sketch *sketch, char code, Cell from, Cell to);
void sketch_put(Sketch *sketch, char code, int x, int y);

/* `sections` follows the grid in the stage file. */
void sketch_start(Sketch *sketch, const char *sections);
void sketch_free(Sketch *sketch);

static inline const Character *sketch_hero(const Sketch *sketch)
{
    return world_hero(&sketch->game->world);
}
