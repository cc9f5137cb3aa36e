#include "shelves.h"

/* Wares that need more than one shelf share them evenly. */
static void add_type(Shelves *shelves, WareType type)
{
    int count = ware_count(type);
    int rows = (count + SHELF_LENGTH - 1) / SHELF_LENGTH;
    int length = (count + rows - 1) / rows;
    for (int first = 0; first < count && shelves->count < MAX_SHELVES; first += length) {
        shelves->rows[shelves->count++] = (Shelf){{type, first}, int_min(length, count - first)};
    }
}

Shelves shelves_of(Stall stall)
{
    Shelves shelves = {0};
    if (stall == STALL_HEARTS) {
        add_type(&shelves, WARE_HEART);
    }
    if (stall == STALL_AMULETS || stall == STALL_NONE) {
        add_type(&shelves, WARE_AMULET);
    }
    if (stall == STALL_CLOTHES || stall == STALL_NONE) {
        add_type(&shelves, WARE_HAT);
        add_type(&shelves, WARE_SCARF);
    }
    return shelves;
}

Ware shelves_ware(const Shelves *shelves, int row, int column)
{
    Ware first = shelves->rows[row].first;
    return (Ware){first.type, first.index + column};
}

static int step(int from, int count, Actions directions, Actions back, Actions onward)
{
    return (from + count + !!(directions & onward) - !!(directions & back)) % count;
}

bool shelves_move(Shelves *shelves, Actions directions)
{
    int row = step(shelves->row, shelves->count, directions, BUTTON_UP, BUTTON_DOWN);
    int count = shelves->rows[row].count;
    int column =
        step(int_min(shelves->column, count - 1), count, directions, BUTTON_LEFT, BUTTON_RIGHT);
    bool moves = row != shelves->row || column != shelves->column;
    shelves->row = row;
    shelves->column = column;
    return moves;
}
