/* The walls behind tunnels and rooms, which hide the backdrop. The `back_walls` setting puts one
 * under every roof, and a layer's `rock_wall`, `room_wall` and `no_wall` cells overrule it. */
#pragma once

#include "scenery_frame.h"
#include "theme.h"

#include <kodama/stage/look.h>

enum { WALL_ORNAMENTS = 3 };

typedef struct {
    const Sprite *patterns[WALL_COUNT];
    const Sprite *post, *beam, *wainscot, *ornaments[WALL_ORNAMENTS];
    const Stage *stage;
    uint8_t *cells; /* a WallType for each of the stage's; NULL if it has no wall */
    int z;
} BackWalls;

/* The struct must start zeroed. */
bool back_walls_load(BackWalls *walls, const Theme *theme, Problems *problems);
void back_walls_free(BackWalls *walls);

/* Works out where the walls are. `shown` has the file's tiles as they are drawn, and must outlive
 * the walls. */
void back_walls_place(BackWalls *walls, const StageFile *file, const Stage *shown);

/* Cells outside the stage continue its border. */
WallType back_wall_at(const BackWalls *walls, Cell cell);

/* The wall that a decoration's name stands for, or -1 for an ordinary decoration. */
int back_wall_named(const char *decoration);

void back_walls_draw(const BackWalls *walls, const SceneryFrame *frame);

/* Draws plain rock behind one cell. */
void back_walls_draw_rock(const BackWalls *walls, const SceneryFrame *frame, Cell cell);
