/* The place where a stage has put a boss. The boss's `check_site` judges it for `kodama check`, and
 * the rules never ask. */
#pragma once

#include "character_class.h"
#include "collision/terrain.h"

struct BossSite {
    const Stage *stage;
    Cell cell; /* the boss's own */
    CellRange arena;
    int32_t abilities;
    int needs_to_skip; /* before the unmet need that was asked for */
    const char *unmet_need;
};

/* States one need of the boss. `need` is a string literal that follows the words "it needs". */
void site_require(BossSite *site, bool met, const char *need);

/* Whether this many cells, from `foot` up, are in the stage and free of walls. */
bool site_is_open(const BossSite *site, Cell foot, int32_t height);

/* Whether the cell under this one can be stood on. */
bool site_has_floor(const BossSite *site, Cell cell);

/* How many columns in a row suit the boss, counted both ways from its own, within its arena. */
int32_t site_span(const BossSite *site, bool (*suits)(const BossSite *site, Cell cell));
