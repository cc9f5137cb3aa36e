/* The large scenery. The view adds the small plants by itself. */
#pragma once

#include "generator.h"

/* Each with its name, and the cells that it needs to either side and upward. */
#define DECORATION_LIST(X)          \
    X(FUNGUS, "fungus", 1, 4)       \
    X(SPIRE, "spire", 1, 4)         \
    X(GEODE, "geode", 1, 2)         \
    X(CAIRN, "cairn", 0, 1)         \
    X(RUIN, "ruin", 1, 3)           \
    X(URNS, "urns", 0, 1)           \
    X(JIZO, "jizo", 0, 1)           \
    X(STUPA, "stupa", 0, 2)         \
    X(LAMPPOST, "lamppost", 1, 3)   \
    X(TORO, "toro", 0, 1)           \
    X(BANNER, "banner", 0, 3)       \
    X(PLAQUES, "plaques", 1, 2)     \
    X(SHRINE, "shrine", 1, 2)       \
    X(BRAZIER, "brazier", 0, 2)     \
    X(CANDLES, "candles", 0, 1)     \
    X(FOX, "fox", 0, 1)             \
    X(WATERFALL, "waterfall", 0, 1) \
    X(LIGHT_SHAFT, "shaft", 0, 1)

typedef enum {
    DECOR_NONE,
#define X(id, name, side, height) DECOR_##id,
    DECORATION_LIST(X)
#undef X
} Decoration;

enum { DECORATION_CHOICES = 4 };

void decorate_cell(Generator *generator, Cell cell, Decoration decoration);
/* Hangs it from the roof above the cell. */
void decorate_roof(Generator *generator, Cell below, Decoration decoration);

/* Stands each room's own decorations on its bare ground. */
void decorate_cave(Generator *generator, CaveRng *rng);
