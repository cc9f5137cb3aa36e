#include "boss_room.h"

void room_require(Room *room, bool met, const char *need)
{
    if (!met && room->lacks.count < MAX_LACKS) {
        room->lacks.needs[room->lacks.count++] = need;
    }
}

bool room_is_open(const Room *room, Cell foot, int32_t height)
{
    for (Cell cell = foot; cell.y > foot.y - height; cell.y--) {
        Tile tile = stage_tile(room->stage, cell);
        if (!stage_contains(room->stage, cell) ||
            (tile_is_block(tile) && !tile_has(tile, TRAIT_BREAKS))) {
            return false;
        }
    }
    return true;
}

bool room_has_floor(const Room *room, Cell cell)
{
    Tile below = stage_tile(room->stage, (Cell){cell.x, cell.y + 1});
    return tile_is_level_floor(below);
}

int32_t room_span(const Room *room, bool (*suits)(const Room *room, Cell cell))
{
    Cell left = room->cell;
    Cell right = room->cell;
    while (left.x >= room->arena.first.x && suits(room, left)) {
        left.x--;
    }
    while (right.x <= room->arena.last.x && suits(room, right)) {
        right.x++;
    }
    return int_max(right.x - left.x - 1, 0);
}

Lacks boss_lacks(const Stage *stage, int32_t slot)
{
    Box arena = fight_arena(stage, slot);
    Room room = {
        .stage = stage,
        .cell = stage->placements[slot].cell,
        .arena = {{arena.left / CELL, arena.top / CELL},
                  {arena.right / CELL - 1, arena.bottom / CELL - 1}},
        .abilities = stage->abilities,
    };
    for (int32_t other = 0; other < stage->placement_count; other++) {
        room.abilities |= stage_aid(stage, other).teaches;
    }
    const CharacterClass *class = class_of(&stage->start[slot]);
    if (class->inspect) {
        class->inspect(&room);
    }
    return room.lacks;
}
