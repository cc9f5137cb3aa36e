/* What the tengu lord needs of a stage. */
#include "tengu_lord.h"

enum { SKY_COLUMNS = 13, SKY_ROWS = 7, FLOCK_ROWS = 3 };

static bool is_sky(const Room *room, Cell cell)
{
    return room_is_open(room, (Cell){cell.x, cell.y + FLOCK_ROWS}, SKY_ROWS + FLOCK_ROWS);
}

static bool has_ledge(const Room *room)
{
    for (Cell cell = {room->arena.first.x, room->cell.y}; cell.x <= room->arena.last.x; cell.x++) {
        if (room_has_floor(room, cell) && room_is_open(room, cell, 2)) {
            return true;
        }
    }
    return false;
}

void tengu_inspect(Room *room)
{
    const int32_t weapons = ABILITY_SLASH | ABILITY_THROW;
    room_require(room, room_span(room, is_sky) >= SKY_COLUMNS,
                 "open air 13 cells wide, from 7 cells above its feet to 3 below");
    room_require(room, has_ledge(room), "a ledge in its arena, level with its feet");
    room_require(room, (room->abilities & weapons) == weapons,
                 "the abilities slash and throw, to wound it");
    room_require(room, room->abilities & ABILITY_DASH, "the ability dash, to pass its gale");
}
