/* A look at the whole grid of tiles before any cell is read: what its numbers mean, and whether
 * something in it would be misread, such as a ruler of numbers along its edge. */
#pragma once

#include "grid_rows.h"
#include "stage_reader.h"

typedef struct {
    bool zero_is_air;
    bool ruler_row, ruler_column; /* reported; their cells are no tiles */
} GridFacts;

GridFacts inspect_grid(StageReader *reader, const Grid *grid);

/* For a file with no grid, from the reader's next row: a room walled with `#` is all comments. */
void inspect_comments(StageReader *reader);
