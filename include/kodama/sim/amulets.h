/* What the village's shop sells that changes play: amulets, and more hearts. A run is given them by
 * its Start and keeps them to its end. The rules hold for any set of amulets. */
#pragma once

#include <stdint.h>

enum {
    AMULET_TWIN = 1 << 0,     /* a second plant in the air */
    AMULET_SPRING = 1 << 1,   /* a jump from the stump with up held is a spring's */
    AMULET_SICKLE = 1 << 2,   /* the dash strikes what it meets */
    AMULET_SWALLOW = 1 << 3,  /* a thrown charm comes back, and to catch it gives back the dash */
    AMULET_LEAF = 1 << 4,     /* jump, pressed again in the air and held, glides */
    AMULET_QUAKE = 1 << 5,    /* a pogo sends a shock along the ground, and can bounce higher */
    AMULET_GUARDIAN = 1 << 6, /* each mount takes one hit for its rider */
    AMULET_GALLOP = 1 << 7,   /* a dash with the reins held is the mount's */
    AMULET_EMBER = 1 << 8,    /* the flare lights at two heads, and lasts while the hero rides */
    AMULET_FORTUNE = 1 << 9,  /* coins fly to the hero, and it chimes near bells and secrets */
    AMULET_COUNT = 10,
    AMULETS_ALL = (1 << AMULET_COUNT) - 1,
};

enum {
    MAX_WORN_AMULETS = 2, /* in the campaign; the rules have no such limit */
    MAX_EXTRA_HEARTS = 3,
};

/* The word that files use for the amulet with the bit `1 << index`. */
const char *amulet_name(int index);
