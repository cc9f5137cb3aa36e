/* The rows of a grid, whatever its cells mean: its size, and which empty rows are part of it.
 *
 * grid_measure reads it once from the reader's next row. To read it again, put the reader back
 * there and call grid_next until it is false. */
#pragma once

#include "file_layout.h"

typedef struct {
    int columns, rows;
    bool empty_is_air;
    CsvMark first; /* its first filled row */
    /* While reading it again. */
    int y;
    bool started;
    CsvMark skipped; /* an empty row since the last filled one */
} Grid;

/* False, with an error, if it is past a limit. */
bool grid_measure(Grid *grid, Csv *csv);

/* Moves to the next filled row, which is row `grid->y`. The layout gets every row up to it. */
bool grid_next(Grid *grid, Csv *csv, GridLayout *layout);
