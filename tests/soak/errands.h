/* All that a soak must see, each with a start from which chance soon gets there. */
#pragma once

#include "home.h"
#include "tally.h"

typedef struct {
    const char *sight;  /* a scene's own name, or a happening's */
    const char *script; /* for the hands */
    const char *stage;  /* under the rig's folder; NULL for the title */
    Saves saves;
    bool edits, watches;
    bool trips; /* the hero is put under the stage: a cave of two rooms has nothing deadly */
} Errand;

/* The first whose sight has yet to be seen, or NULL. */
const Errand *errands_next(const Tally *tally);
