/* A grid that was typed in a text editor with nothing between its cells, or with spaces. */
#pragma once

#include "stage_reader.h"

/* Looks at the section from the reader's next row. If it is such a grid, the reader will give its
 * rows cell by cell from now on, and `title` is the last row above them, or all zero. */
bool typed_grid_detect(StageReader *reader, CsvMark *title);

/* The same for a layer, whose cells are words and so need the spaces. */
void typed_grid_detect_layer(Csv *csv);

/* Whether a comment in such a grid looks like one of its rows, as `#..P..#` and `#####` do. */
bool typed_grid_is_hash_wall(const StageReader *reader, const char *text);
