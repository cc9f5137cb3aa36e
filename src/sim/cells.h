/* The cells that change during play: breakable ones, and crumbling ones, which come back so that no
 * route is lost for good. */
#pragma once

#include "step.h"

/* Breaks every breakable cell that the box overlaps. True if there was one. */
bool cells_break(Step *step, Box box);

/* Starts the crumbling cells that the box stands on. */
void cells_tread(Step *step, Box box);

void cells_tick(Step *step);

void cells_restore_all(World *world, const Stage *stage);

/* How many words of World.gone_words the stage can use. */
static inline int32_t cells_summary_words(const Stage *stage)
{
    return (stage->columns * stage->rows + 64 * 64 - 1) / (64 * 64);
}
