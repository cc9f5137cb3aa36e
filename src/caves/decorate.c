#include "decorate.h"

#include "room.h"

enum { SPACING = 3, PERCENT = 55 };

static const struct {
    const char *name;
    int32_t side, height;
} DECORATIONS[] = {{".", 0, 0},
#define X(id, name, side, height) {name, side, height},
                   DECORATION_LIST(X)
#undef X
};

static const Decoration IN_CORRIDORS[THEME_DECORATIONS] = {DECOR_FUNGUS, DECOR_GEODE, DECOR_JIZO,
                                                           DECOR_SPIRE};

const char *decoration_name(Decoration decoration)
{
    return DECORATIONS[decoration].name;
}

void decorate_cell(Cavern *cavern, Cell cell, Decoration decoration)
{
    if (cell.x >= 0 && cell.x < CAVERN_COLUMNS && cell.y >= 0 && cell.y < CAVERN_ROWS) {
        cavern->decorations[cell.y][cell.x] = (uint8_t)decoration;
    }
}

void decorate_roof(Cavern *cavern, Cell below, Decoration decoration)
{
    while (cavern_tile(cavern, cell_moved(below, 0, -1)) != TILE_SOLID) {
        below.y--;
    }
    decorate_cell(cavern, below, decoration);
}

/* Whether it would stand on rock, and neither crowd another nor confuse what the player must see.
 */
static bool fits(const Cavern *cavern, Cell cell, Decoration decoration)
{
    int32_t side = DECORATIONS[decoration].side;
    for (int32_t x = -side; x <= side; x++) {
        for (int32_t y = 1 - DECORATIONS[decoration].height; y <= 1; y++) {
            if (cavern_tile(cavern, cell_moved(cell, x, y)) != (y == 1 ? TILE_SOLID : TILE_AIR)) {
                return false;
            }
        }
    }
    for (int32_t x = -SPACING; x <= SPACING; x++) {
        if (cavern->decorations[cell.y][cell.x + x] != DECOR_NONE) {
            return false;
        }
    }
    for (int32_t i = 0; i < cavern->thing_count; i++) {
        const Thing *thing = &cavern->things[i];
        if (thing->kind != KIND_COIN && thing->kind != KIND_WAYPOINT &&
            cell_distance(thing->cell, cell) <= side + 1) {
            return false;
        }
    }
    return true;
}

void decorate_cave(Cavern *cavern, Chance *chance)
{
    for (int32_t y = 0; y < CAVERN_ROWS; y++) {
        Decoration last = DECOR_NONE;
        for (int32_t x = 0; x < CAVERN_COLUMNS; x++) {
            if (cavern->owners[y][x] == NO_PIECE || !chance_of(chance, PERCENT)) {
                continue;
            }
            const Theme *theme = cavern->pieces[cavern->owners[y][x]].theme;
            const Decoration *choices = theme ? theme->decorations : IN_CORRIDORS;
            Decoration decoration = choices[chance_roll(chance, 0, THEME_DECORATIONS - 1)];
            if (decoration != last && fits(cavern, (Cell){x, y}, decoration)) {
                decorate_cell(cavern, (Cell){x, y}, decoration);
                last = decoration;
            }
        }
    }
}
