/* The large scenery. The game grows the small plants by itself. */
#pragma once

#include "cavern.h"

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
    X(SHAFT, "shaft", 0, 1)

typedef enum {
    DECOR_NONE,
#define X(id, name, side, height) DECOR_##id,
    DECORATION_LIST(X)
#undef X
} Decoration;

enum { THEME_DECORATIONS = 4 };

const char *decoration_name(Decoration decoration); /* "." for none */

void decorate_cell(Cavern *cavern, Cell cell, Decoration decoration);
void decorate_roof(Cavern *cavern, Cell below, Decoration decoration);

/* Stands each room's own decorations on its bare ground. */
void decorate_cave(Cavern *cavern, Chance *chance);
