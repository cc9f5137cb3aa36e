/* What the hero wears. It changes only the pictures: the rules never see it. */
#pragma once

/* These count the courier's own straw hat and red scarf, which are number 0. */
enum { HAT_COUNT = 7, SCARF_COUNT = 7 };

typedef struct {
    int hat, scarf;
} Outfit;

/* The word that stands for an item in files, sprites and phrases. `index` is below its count. */
const char *hat_name(int index);
const char *scarf_name(int index);
