/* A set of a stage's cells, one bit for each. Clearing it and copying it cost only what it holds. A
 * zeroed CellSet is empty. */
#pragma once

#include <kodama/sim/bits.h>
#include <kodama/sim/stage.h>

enum { CELL_WORDS = STAGE_MAX_CELLS / 64 };

typedef struct {
    uint64_t words[CELL_WORDS];     /* the cells, row by row */
    uint64_t used[CELL_WORDS / 64]; /* a bit for each of those words that is not zero */
} CellSet;

/* How many words of `used` a set of this stage's cells can need. */
static inline int32_t cell_set_used_words(const Stage *stage)
{
    return (stage->columns * stage->rows + 64 * 64 - 1) / (64 * 64);
}

static inline bool cell_set_has(const CellSet *set, const Stage *stage, Cell cell)
{
    return stage_contains(stage, cell) && bits_has(set->words, cell.y * stage->columns + cell.x);
}

/* The cell must be inside the stage. */
void cell_set_put(CellSet *set, const Stage *stage, Cell cell, bool is_member);

void cell_set_clear(CellSet *set, const Stage *stage);
void cell_set_copy(CellSet *to, const CellSet *from, const Stage *stage);

/* Finds the first member from `*cursor` on, and moves the cursor past it. Start the cursor at 0. */
bool cell_set_next(const CellSet *set, const Stage *stage, int32_t *cursor, Cell *cell);
