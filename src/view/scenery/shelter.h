/* Where the weather does not reach: in front of a back wall, and for what falls, under a roof. */
#pragma once

#include "back_walls.h"

typedef struct {
    const BackWalls *walls;
    const Stage *stage;
    uint8_t *roofed; /* for each cell; NULL if roofs do not count */
} Shelter;

/* The walls must have been placed, and must outlive it. */
Shelter shelter_make(const BackWalls *walls, bool with_roofs);
void shelter_free(Shelter *shelter);

bool shelter_covers(const Shelter *shelter, Cell cell);
