#include "room.h"

enum { WEATHER_PERCENT = 75, SIGN_FLOORS = 2, NEAR_BURROW_RANGE = 8, MAX_DEPTH = 5 };

Cell room_cell(const Room *room, int32_t u, int32_t h)
{
    return cell_moved(room->origin, room->heading * u, -h);
}

int32_t room_roll(Room *room, int32_t low, int32_t high)
{
    return chance_roll(room->chance, low, high);
}

bool room_chance(Room *room, int32_t percent)
{
    return chance_of(room->chance, percent);
}

static const Piece *piece_of(const Room *room)
{
    return &room->cavern->pieces[room->cavern->newest];
}

static int32_t lowest(const Room *room)
{
    return room->origin.y - piece_of(room)->area.bottom;
}

static int32_t highest(const Room *room)
{
    return room->origin.y - piece_of(room)->area.top;
}

void room_fill(Room *room, int32_t u0, int32_t u1, int32_t h0, int32_t h1, Tile tile)
{
    for (int32_t u = u0; u <= u1; u++) {
        for (int32_t h = h0; h <= h1; h++) {
            cavern_set(room->cavern, room_cell(room, u, h), tile);
        }
    }
}

static bool has_cell(const Growth *growth, int32_t x, int32_t y)
{
    return growth_has(growth, floor_div(x, UNIT_CELLS), floor_div(y, UNIT_CELLS));
}

/* Units are square and rock is not: at a corner of the outline a cell may change sides. */
static bool is_open_once_weathered(Room *room, const Growth *growth, int32_t x, int32_t y)
{
    bool open = has_cell(growth, x, y);
    bool corner = (has_cell(growth, x - 1, y) != open || has_cell(growth, x + 1, y) != open) &&
                  (has_cell(growth, x, y - 1) != open || has_cell(growth, x, y + 1) != open);
    return corner && room_chance(room, WEATHER_PERCENT) ? !open : open;
}

void room_grow(Room *room, int32_t u, int32_t h, int32_t length, int32_t height)
{
    Growth growth;
    growth_make(&growth, room->chance, (length + 1) / UNIT_CELLS, (height + 1) / UNIT_CELLS,
                room->rounded);
    int32_t columns = growth.columns * UNIT_CELLS;
    int32_t rows = growth.rows * UNIT_CELLS;
    for (int32_t x = 0; x < columns; x++) {
        int32_t bottom = rows;
        int32_t top = -1;
        for (int32_t y = 0; y < rows; y++) {
            if (is_open_once_weathered(room, &growth, x, y)) {
                bottom = int_min(bottom, y);
                top = y;
                cavern_set(room->cavern, room_cell(room, u + x - PORCH, h + y - PORCH), TILE_AIR);
            }
        }
        /* A shelf in the roof could strand the hero above thorns. */
        if (x >= PORCH && x < columns - PORCH) {
            room_fill(room, u + x - PORCH, u + x - PORCH, h + bottom - PORCH, h + top - PORCH,
                      TILE_AIR);
        }
    }
    room->length = int_max(room->length, u + columns - 2 * PORCH);
}

void room_ground(Room *room, int32_t u0, int32_t u1, int32_t h)
{
    room_fill(room, u0, u1, lowest(room), h - 1, TILE_SOLID);
    room_fill(room, u0, u1, h, h + HEADROOM - 1, TILE_AIR);
}

void room_thorns(Room *room, int32_t u0, int32_t u1, int32_t h)
{
    room_ground(room, u0, u1, h);
    room_fill(room, u0, u1, h, h, TILE_THORNS);
}

int32_t room_ramp(Room *room, int32_t u, int32_t from_h, int32_t to_h)
{
    int32_t step = int_sign(to_h - from_h);
    for (int32_t h = from_h; h != to_h; h += step, u++) {
        int32_t foot = int_min(h, h + step);
        room_ground(room, u, u, foot);
        room_fill(room, u, u, foot, foot, step == room->heading ? TILE_SLOPE_UP : TILE_SLOPE_DOWN);
    }
    return u;
}

void room_flood(Room *room, int32_t u0, int32_t u1, int32_t h)
{
    for (int32_t u = u0, bed = h; u <= u1; u++) {
        /* The bed follows the fringe by easy steps, and shelves toward each bank. */
        bed = int_approach(bed, int_min(room_bed(room, u, h), h - 2), 1);
        bed = int_max(bed, h - int_min(1 + u1 - u, MAX_DEPTH));
        room_fill(room, u, u, lowest(room), bed - 1, TILE_SOLID);
        room_fill(room, u, u, bed, h, TILE_WATER);
    }
}

int32_t room_bed(const Room *room, int32_t u, int32_t h)
{
    while (cavern_tile(room->cavern, room_cell(room, u, h - 1)) != TILE_SOLID) {
        h--;
    }
    return h;
}

void room_hang(Room *room, int32_t u0, int32_t u1, int32_t h)
{
    int32_t top = highest(room);
    room_fill(room, u0, u1, h, top, TILE_SOLID);
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t shoulder = h;
        for (int32_t out = 1; out <= 3; out++) {
            int32_t u = side < 0 ? u0 - out : u1 + out;
            shoulder += room_roll(room, 1, 2) + (out > 1);
            room_fill(room, u, u, shoulder, top, TILE_SOLID);
        }
    }
}

Thing *room_put(Room *room, Kind kind, int32_t u, int32_t h, int32_t facing)
{
    return cavern_put(room->cavern, kind, room_cell(room, u, h), facing * room->heading);
}

Thing *room_ride(Room *room, Kind mount, int32_t u, int32_t h, int32_t to_u, int32_t to_h)
{
    cavern_mark(room->cavern, MARK_RIDE, room_cell(room, u, h), room_cell(room, to_u, to_h));
    Thing *burrow = room_put(room, KIND_BURROW, u, h, 1);
    thing_set(burrow, "mount", (int32_t)mount);
    thing_set(burrow, "range", NEAR_BURROW_RANGE);
    return burrow;
}

void room_coins(Room *room, int32_t u0, int32_t h0, int32_t u1, int32_t h1, int32_t count,
                int32_t bow)
{
    int32_t last = int_max(count - 1, 1);
    for (int32_t i = 0; i < count; i++) {
        int32_t lift = (h1 - h0) * i * last + 4 * bow * i * (last - i);
        room_put(room, KIND_COIN, u0 + floor_div(2 * (u1 - u0) * i + last, 2 * last),
                 h0 + floor_div(2 * lift + last * last, 2 * last * last), 0);
    }
}

void room_sign(Room *room, int32_t u, int32_t h, const char *text)
{
    if (room->cavern->order.floor < piece_of(room)->theme->first_floor + SIGN_FLOORS) {
        room_put(room, KIND_SIGN, u, h, 0)->text = text;
    }
}

void room_haunt(Room *room, MarkType type, int32_t u, int32_t h)
{
    cavern_mark(room->cavern, type, room_cell(room, u, h), room_cell(room, u - 1, h));
}

void room_decorate(Room *room, Decoration decoration, int32_t u, int32_t h)
{
    decorate_cell(room->cavern, room_cell(room, u, h), decoration);
}

/* Laying the ground can cut a nook of the fringe off from the room. */
static void fill_pockets(Cavern *cavern, const Piece *piece)
{
    enum { UNSEEN = MAX_PIECES };
    CaveArea area = piece->area;
    for (int32_t y = area.top; y <= area.bottom; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            bool is_entry = x == piece->entry.x && y == piece->entry.y;
            if (cavern->owners[y][x] == cavern->newest && !is_entry) {
                cavern->owners[y][x] = UNSEEN;
            }
        }
    }
    for (bool spread = true; spread;) {
        spread = false;
        for (int32_t y = area.top; y <= area.bottom; y++) {
            for (int32_t x = area.left; x <= area.right; x++) {
                int32_t own = cavern->newest;
                if (cavern->owners[y][x] == UNSEEN &&
                    (cavern->owners[y][x - 1] == own || cavern->owners[y][x + 1] == own ||
                     cavern->owners[y - 1][x] == own || cavern->owners[y + 1][x] == own)) {
                    cavern->owners[y][x] = (uint8_t)own;
                    spread = true;
                }
            }
        }
    }
    for (int32_t y = area.top; y <= area.bottom; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            if (cavern->owners[y][x] == UNSEEN) {
                cavern->owners[y][x] = NO_PIECE;
                cavern->tiles[y][x] = TILE_SOLID;
            }
        }
    }
}

static bool keeps_distance(const Cavern *cavern, CaveArea area)
{
    for (int32_t y = area.top; y <= area.bottom; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            if (cavern->owners[y][x] == cavern->newest &&
                cavern_is_near_other(cavern, (Cell){x, y}, ROOM_GAP, NO_PIECE)) {
                return false;
            }
        }
    }
    return true;
}

bool room_build(Cavern *cavern, Chance *chance, const Theme *theme, Cell entry, int32_t heading,
                Kind prize)
{
    Piece *piece = cavern_begin_piece(cavern, theme, entry, heading);
    CaveShape shape = cavern->order.shape;
    Room room = {.cavern = cavern,
                 .chance = chance,
                 .origin = cell_moved(entry, heading * PORCH, 0),
                 .heading = heading,
                 .level = cavern->level,
                 .rounded = shape == CAVE_MIXED ? chance_of(chance, 40) : shape == CAVE_ROUND,
                 .prize = prize};
    theme->build(&room);
    room_ground(&room, -PORCH, -1, 0);
    room_ground(&room, room.length, room.length + PORCH - 1, room.rise);
    piece->exit = room_cell(&room, room.length + PORCH - 1, room.rise);
    cavern->danger += theme->danger;
    if (cavern->spoilt || cavern_owner(cavern, entry) != cavern->newest ||
        !keeps_distance(cavern, piece->area)) {
        return false;
    }
    fill_pockets(cavern, piece);
    return true;
}
