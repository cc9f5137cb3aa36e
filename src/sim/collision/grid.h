/* A spatial hash of boxes, one for each slot, each filed by its top left corner. Adding, moving and
 * removing cost a few stores. */
#pragma once

#include <kodama/sim/world.h>

enum { GRID_BUCKETS = 16384 };

typedef struct {
    int32_t shift; /* a square of the grid is 1 << shift units wide */
    Vec largest;   /* no member has been wider or taller */
    int32_t count;
    int32_t members[MAX_CHARACTERS];
    int16_t place[MAX_CHARACTERS]; /* in `members`, or -1 */
    uint32_t square[MAX_CHARACTERS];
    int16_t next[MAX_CHARACTERS], previous[MAX_CHARACTERS];
    int16_t first[GRID_BUCKETS];
} Grid;

void grid_init(Grid *grid, int32_t shift);

/* Adds the slot, or moves it. */
void grid_put(Grid *grid, int32_t slot, Box box);
void grid_remove(Grid *grid, int32_t slot);

/* Writes each member whose box overlaps the area, in no particular order. Returns how many. */
int32_t grid_overlaps(const Grid *grid, const Box *boxes, Box area, int32_t *slots);
