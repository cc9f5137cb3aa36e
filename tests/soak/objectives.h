/* All that a soak must see, each with a start from which chance soon gets there. */
#pragma once

#include "tally.h"
#include "user_files.h"

typedef struct {
    const char *to_see; /* a scene's own name, or a happening's */
    const char *script; /* for the user */
    const char *stage;  /* under the harness's folder; NULL for the title */
    Saves saves;
    bool edits, watches;
    bool drops_hero; /* the hero is put under the stage: a cave of two rooms has nothing deadly */
} Objective;

/* The first that has yet to be met, or NULL. */
const Objective *objectives_next(const Tally *tally);
