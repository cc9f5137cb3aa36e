/* A look at the whole grid of tiles before any cell is read: what its numbers mean, and whether
 * something in it would be misread. */
#pragma once

#include "grid.h"
#include "loader.h"

typedef struct {
    bool zero_is_air;
    bool ruler_row, ruler_column; /* reported; their cells are no tiles */
} Survey;

Survey survey_tiles(Loader *loader, const Grid *grid);

/* For a file with no grid, from the reader's next row: a room walled with `#` is all comments. */
void survey_comments(Loader *loader);
