/* A game on a stage that is painted with rectangles of codes, for tests that need a large one. */
#pragma once

#include <kodama/format/stage_file.h>
#include <kodama/sim/game.h>

enum { RIG_MAX_COLUMNS = 140, RIG_MAX_ROWS = 60 };

typedef struct {
    int columns, rows;
    char codes[RIG_MAX_ROWS][RIG_MAX_COLUMNS];
    StageFile file;
    Game *game;
} Rig;

/* Air, over a solid last row. */
void rig_init(Rig *rig, int columns, int rows);

/* Both corners are included. */
void rig_fill(Rig *rig, char code, Cell from, Cell to);
void rig_put(Rig *rig, char code, int x, int y);

/* `sections` follows the grid in the stage file. */
void rig_start(Rig *rig, const char *sections);
void rig_free(Rig *rig);

static inline const Character *rig_hero(const Rig *rig)
{
    return world_hero(&rig->game->world);
}
