#include "decorate.h"

#include "room.h"

enum { SPACING = 3, PERCENT = 55 };

static const struct {
    const char *name;
    int32_t side, height;
} DECORATIONS[] = {{"", 0, 0},
#define X(id, name, side, height) {name, side, height},
                   DECORATION_LIST(X)
#undef X
};

static const Decoration IN_CORRIDORS[DECORATION_CHOICES] = {DECOR_FUNGUS, DECOR_GEODE, DECOR_JIZO,
                                                            DECOR_SPIRE};

void decorate_cell(Generator *generator, Cell cell, Decoration decoration)
{
    TextId name = design_intern(&generator->design, DECORATIONS[decoration].name);
    design_set_cell(&generator->design, PLANE_DECORATIONS, cell, name);
}

void decorate_roof(Generator *generator, Cell below, Decoration decoration)
{
    while (!generator_is_rock(generator, cell_moved(below, 0, -1))) {
        below.y--;
    }
    decorate_cell(generator, below, decoration);
}

/* Whether it would stand on rock, with space round it, and hide no character. */
static bool fits(const Generator *generator, Cell cell, Decoration decoration)
{
    int32_t side = DECORATIONS[decoration].side;
    for (int32_t x = -side; x <= side; x++) {
        for (int32_t y = 1 - DECORATIONS[decoration].height; y <= 1; y++) {
            if (generator_tile(generator, cell_moved(cell, x, y)) !=
                (y == 1 ? TILE_SOLID : TILE_AIR)) {
                return false;
            }
        }
    }
    for (int32_t x = -SPACING; x <= SPACING; x++) {
        if (design_cell(&generator->design, PLANE_DECORATIONS, cell_moved(cell, x, 0)) != 0) {
            return false;
        }
    }
    for (int32_t i = 0; i < generator->design.head.placement_count; i++) {
        const DesignPlacement *placement = &generator->design.placements[i];
        if (placement->kind != KIND_COIN && placement->kind != KIND_WAYPOINT &&
            cell_distance(placement->cell, cell) <= side + 1) {
            return false;
        }
    }
    return true;
}

void decorate_cave(Generator *generator, CaveRng *rng)
{
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        Decoration last = DECOR_NONE;
        for (int32_t x = 0; x < GRID_COLUMNS; x++) {
            if (generator->owners[y][x] == NO_REGION || !cave_rng_percent(rng, PERCENT)) {
                continue;
            }
            const RoomType *type = generator->regions[generator->owners[y][x]].type;
            const Decoration *choices = type ? type->decorations : IN_CORRIDORS;
            Decoration decoration = choices[cave_rng_range(rng, 0, DECORATION_CHOICES - 1)];
            if (decoration != last && fits(generator, (Cell){x, y}, decoration)) {
                decorate_cell(generator, (Cell){x, y}, decoration);
                last = decoration;
            }
        }
    }
}
