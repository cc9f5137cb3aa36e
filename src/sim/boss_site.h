/* The place where a stage has put a boss, for the boss's `inspect` to judge. The rules never ask.
 */
#pragma once

#include "character_class.h"
#include "collision/terrain.h"

struct BossSite {
    const Stage *stage;
    Cell cell; /* the boss's own */
    CellRange arena;
    int32_t abilities;
    Lacks lacks;
};

/* Notes the need unless it is met. `need` is a literal that goes on from "it needs". */
void site_require(BossSite *site, bool met, const char *need);

/* Whether this many cells, from `foot` up, are in the stage and free of walls. */
bool site_is_open(const BossSite *site, Cell foot, int32_t height);

/* Whether the cell under this one can be stood on. */
bool site_has_floor(const BossSite *site, Cell cell);

/* How many columns in a row suit the boss, counted both ways from its own, within its arena. */
int32_t site_span(const BossSite *site, bool (*suits)(const BossSite *site, Cell cell));
