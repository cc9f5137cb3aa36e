/* Where the weather does not reach: in front of a back wall, and for what falls, under a roof. */
#pragma once

#include "back_walls.h"

typedef enum {
    REACH_OPEN_AIR,    /* it falls */
    REACH_UNDER_ROOFS, /* it floats */
    REACH_WATER,       /* it is in water and nowhere else, whatever is behind that */
} WeatherReach;

typedef struct {
    WeatherReach reach;
    const BackWalls *walls;
    const Stage *stage;
    uint8_t *roofed; /* for each cell; NULL if roofs do not count */
} Shelter;

/* The walls must have been placed, and must outlive it. */
Shelter shelter_make(const BackWalls *walls, WeatherReach reach);
void shelter_free(Shelter *shelter);

bool shelter_covers(const Shelter *shelter, Cell cell);
