/* A whole stage as one picture, from the game's own art, with a run and a search drawn on it.
 *
 * The picture is put together from frames of the usual size, and shrunk as they come, so the memory
 * that it needs is bounded whatever the size of the stage. */
#pragma once

#include <kodama/sim/world.h>
#include <kodama/stage/stage_file.h>
#include <kodama/view/art.h>
#include <kodama/view/stage_marks.h>

enum { STAGE_MAP_MAX_SIDE = 16384, STAGE_MAP_MAX_PIXELS = 16 * 1024 * 1024 };

/* With zeroed MapMarks, nothing is drawn over the stage. */
typedef struct {
    const Input *route; /* may be NULL */
    Start start;
    const bool *reached; /* for each cell, row by row: whether a search got there; may be NULL */
    const StageMark *findings; /* with any, a legend is added under the stage */
    int finding_count;
} MapMarks;

/* The caller frees the picture's pixels. They are NULL if this returns false. */
bool stage_map_paint(Image *picture, Art *art, const StageFile *file, MapMarks marks,
                     Problems *problems);
