#include "cavern.h"

#include <assert.h>
#include <string.h>

void cavern_init(Cavern *cavern, const CaveOrder *order)
{
    memset(cavern, 0, sizeof *cavern);
    memset(cavern->tiles, TILE_SOLID, sizeof cavern->tiles);
    cavern->order = *order;
    cavern->level = int_min(order->floor - 1, MAX_LEVEL);
}

Piece *cavern_begin_piece(Cavern *cavern, const Theme *theme, Cell entry, int32_t heading)
{
    cavern->spoilt |= cavern->newest == MAX_PIECES - 1;
    cavern->newest = int_min(cavern->newest + 1, MAX_PIECES - 1);
    Piece *piece = &cavern->pieces[cavern->newest];
    *piece = (Piece){.theme = theme,
                     .area = {entry.x, entry.y, entry.x, entry.y},
                     .entry = entry,
                     .exit = entry,
                     .heading = heading};
    return piece;
}

static bool is_inside(Cell cell, int32_t margin)
{
    return cell.x >= margin && cell.x < CAVERN_COLUMNS - margin && cell.y >= margin &&
           cell.y < CAVERN_ROWS - margin;
}

Tile cavern_tile(const Cavern *cavern, Cell cell)
{
    return is_inside(cell, 0) ? (Tile)cavern->tiles[cell.y][cell.x] : TILE_SOLID;
}

int32_t cavern_owner(const Cavern *cavern, Cell cell)
{
    return is_inside(cell, 0) ? cavern->owners[cell.y][cell.x] : NO_PIECE;
}

static CaveArea area_around(CaveArea a, CaveArea b)
{
    return (CaveArea){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                      int_max(a.bottom, b.bottom)};
}

void cavern_set(Cavern *cavern, Cell cell, Tile tile)
{
    int32_t owner = cavern_owner(cavern, cell);
    if (!is_inside(cell, CAVERN_MARGIN)) {
        cavern->spoilt |= tile != TILE_SOLID;
    } else if (owner == NO_PIECE || owner == cavern->newest) {
        cavern->tiles[cell.y][cell.x] = (uint8_t)tile;
        cavern->owners[cell.y][cell.x] = (uint8_t)(tile == TILE_SOLID ? NO_PIECE : cavern->newest);
        CaveArea *area = &cavern->pieces[cavern->newest].area;
        *area = area_around(*area, (CaveArea){cell.x, cell.y, cell.x, cell.y});
    }
}

bool cavern_is_near_other(const Cavern *cavern, Cell cell, int32_t distance, int32_t but_for)
{
    for (int32_t y = -distance; y <= distance; y++) {
        for (int32_t x = -distance; x <= distance; x++) {
            int32_t owner = cavern_owner(cavern, cell_moved(cell, x, y));
            if (owner != NO_PIECE && owner != cavern->newest && owner != but_for) {
                return true;
            }
        }
    }
    return false;
}

Thing *cavern_put(Cavern *cavern, Kind kind, Cell cell, int32_t facing)
{
    cavern->spoilt |= cavern->thing_count == MAX_THINGS;
    cavern->thing_count = int_min(cavern->thing_count + 1, MAX_THINGS);
    Thing *thing = &cavern->things[cavern->thing_count - 1];
    Placement usual = placement_make(kind, cell);
    *thing = (Thing){
        .kind = kind, .cell = cell, .facing = facing ? facing : usual.facing, .parent = NO_PARENT};
    memcpy(thing->options, usual.options, sizeof thing->options);
    return thing;
}

void thing_set(Thing *thing, const char *option, int32_t value)
{
    const OptionSpec *specs = kind_info(thing->kind)->options;
    for (int i = 0; i < MAX_OPTIONS && specs[i].name; i++) {
        if (strcmp(specs[i].name, option) == 0) {
            thing->options[i] = value;
            return;
        }
    }
    assert(false); /* a theme has misspelt it */
}

void cavern_mark(Cavern *cavern, MarkType type, Cell cell, Cell to)
{
    cavern->spoilt |= cavern->mark_count == MAX_MARKS;
    if (!cavern->spoilt) {
        cavern->marks[cavern->mark_count++] = (Mark){type, cell, to, cavern->newest};
    }
}

const Thing *cavern_find_near(const Cavern *cavern, Kind kind, Cell cell, int32_t distance)
{
    for (int32_t i = 0; i < cavern->thing_count; i++) {
        const Thing *thing = &cavern->things[i];
        if (thing->kind == kind && cell_distance(thing->cell, cell) <= distance) {
            return thing;
        }
    }
    return NULL;
}

CaveArea cavern_area(const Cavern *cavern)
{
    CaveArea area = {CAVERN_COLUMNS, CAVERN_ROWS, 0, 0};
    for (int32_t y = 0; y < CAVERN_ROWS; y++) {
        for (int32_t x = 0; x < CAVERN_COLUMNS; x++) {
            if (cavern->owners[y][x] != NO_PIECE) {
                area = area_around(area, (CaveArea){x - CAVERN_MARGIN, y - CAVERN_MARGIN,
                                                    x + CAVERN_MARGIN, y + CAVERN_MARGIN});
            }
        }
    }
    return area;
}
