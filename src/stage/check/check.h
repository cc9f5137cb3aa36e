/* The one checker: what is wrong with a stage whose every cell could be read. It looks at the
 * design and at the stage that was built from it, and reports at the cells of the file. */
#pragma once

#include "read/stage_reader.h"

typedef struct {
    StageReader *reader;
    const Stage *stage;
    int32_t slots[MAX_CHARACTERS + 1]; /* by key; HERO_SLOT also for one that was left out */
} StageCheck;

/* Errors for characters that cannot start where they are, and a warning if there is no player. */
void check_placements(const StageCheck *checker);

/* Warnings about what is legal but surely unmeant, for a stage with no errors. */
void give_advice(const StageCheck *checker);
