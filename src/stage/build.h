/* The one builder, in its two halves. design_build runs both; loading a file checks the first
 * half's result before it reads what the second needs. */
#pragma once

#include <kodama/stage/stage_file.h>

/* What the rules need. `keys` gets the key of the placement in each slot. */
void build_stage(const Design *design, Stage *stage, int32_t keys[MAX_CHARACTERS]);

/* All of the file but its stage. The layers take over the design's cells, which saves a copy of the
 * largest thing in it, so the design must have no further use for them. */
void build_rest(Design *design, StageFile *file, const char *path);
