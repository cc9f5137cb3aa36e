/* What the hero wears. It changes only the pictures: the rules never see it. */
#pragma once

#include <stdbool.h>

/* These count the courier's own straw hat and red scarf, which are number 0. */
enum { HAT_COUNT = 7, SCARF_COUNT = 7 };

typedef struct {
    int hat, scarf;
} Outfit;

static inline bool outfit_equal(Outfit a, Outfit b)
{
    return a.hat == b.hat && a.scarf == b.scarf;
}

static inline bool outfit_is_own(Outfit outfit)
{
    return outfit.hat == 0 && outfit.scarf == 0;
}

/* The word that stands for an item in files, sprites and phrases. `index` is below its count. */
const char *hat_name(int index);
const char *scarf_name(int index);
