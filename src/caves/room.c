#include "room.h"

enum { ROUGHEN_PERCENT = 75, SIGN_FLOORS = 2, NEAR_BURROW_RANGE = 8, MAX_DEPTH = 5 };

Cell room_cell(const Room *room, int32_t u, int32_t h)
{
    return cell_moved(room->origin, room->heading * u, -h);
}

int32_t room_random(Room *room, int32_t low, int32_t high)
{
    return cave_rng_range(room->rng, low, high);
}

bool room_percent(Room *room, int32_t percent)
{
    return cave_rng_percent(room->rng, percent);
}

static const Region *region_of(const Room *room)
{
    return &room->generator->regions[room->generator->newest];
}

static int32_t lowest(const Room *room)
{
    return room->origin.y - region_of(room)->bounds.bottom;
}

static int32_t highest(const Room *room)
{
    return room->origin.y - region_of(room)->bounds.top;
}

void room_fill(Room *room, int32_t u0, int32_t u1, int32_t h0, int32_t h1, Tile tile)
{
    for (int32_t u = u0; u <= u1; u++) {
        for (int32_t h = h0; h <= h1; h++) {
            generator_set_tile(room->generator, room_cell(room, u, h), tile);
        }
    }
}

static bool has_cell(const RoomOutline *outline, int32_t x, int32_t y)
{
    return room_outline_has(outline, floor_div(x, UNIT_CELLS), floor_div(y, UNIT_CELLS));
}

/* Rounds off the square corners of the outline: a cell there may turn from air to rock, or back. */
static bool is_open_once_roughened(Room *room, const RoomOutline *outline, int32_t x, int32_t y)
{
    bool open = has_cell(outline, x, y);
    bool corner = (has_cell(outline, x - 1, y) != open || has_cell(outline, x + 1, y) != open) &&
                  (has_cell(outline, x, y - 1) != open || has_cell(outline, x, y + 1) != open);
    return corner && room_percent(room, ROUGHEN_PERCENT) ? !open : open;
}

void room_carve(Room *room, int32_t u, int32_t h, int32_t length, int32_t height)
{
    RoomOutline outline;
    room_outline_make(&outline, room->rng, (length + 1) / UNIT_CELLS, (height + 1) / UNIT_CELLS,
                      room->rounded);
    int32_t columns = outline.columns * UNIT_CELLS;
    int32_t rows = outline.rows * UNIT_CELLS;
    for (int32_t x = 0; x < columns; x++) {
        int32_t bottom = rows;
        int32_t top = -1;
        for (int32_t y = 0; y < rows; y++) {
            if (is_open_once_roughened(room, &outline, x, y)) {
                bottom = int_min(bottom, y);
                top = y;
                generator_set_tile(room->generator,
                                   room_cell(room, u + x - DOORWAY, h + y - DOORWAY), TILE_AIR);
            }
        }
        /* A shelf in the roof could strand the hero above thorns. */
        if (x >= DOORWAY && x < columns - DOORWAY) {
            room_fill(room, u + x - DOORWAY, u + x - DOORWAY, h + bottom - DOORWAY,
                      h + top - DOORWAY, TILE_AIR);
        }
    }
    room->length = int_max(room->length, u + columns - 2 * DOORWAY);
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
        /* The bed follows the outline one cell at a time, and rises toward each bank. */
        bed = int_approach(bed, int_min(room_lowest_open(room, u, h), h - 2), 1);
        bed = int_max(bed, h - int_min(1 + u1 - u, MAX_DEPTH));
        room_fill(room, u, u, lowest(room), bed - 1, TILE_SOLID);
        room_fill(room, u, u, bed, h, TILE_WATER);
    }
}

int32_t room_lowest_open(const Room *room, int32_t u, int32_t h)
{
    while (!generator_is_rock(room->generator, room_cell(room, u, h - 1))) {
        h--;
    }
    return h;
}

void room_hang_rock(Room *room, int32_t u0, int32_t u1, int32_t h)
{
    int32_t top = highest(room);
    room_fill(room, u0, u1, h, top, TILE_SOLID);
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t shoulder = h;
        for (int32_t out = 1; out <= 3; out++) {
            int32_t u = side < 0 ? u0 - out : u1 + out;
            shoulder += room_random(room, 1, 2) + (out > 1);
            room_fill(room, u, u, shoulder, top, TILE_SOLID);
        }
    }
}

DesignPlacement *room_place(Room *room, Kind kind, int32_t u, int32_t h, int32_t facing)
{
    return generator_place(room->generator, kind, room_cell(room, u, h), facing * room->heading);
}

DesignPlacement *room_place_burrow(Room *room, Kind mount, int32_t u, int32_t h, int32_t to_u,
                                   int32_t to_h)
{
    generator_add_spot(room->generator, SPOT_RIDE, room_cell(room, u, h),
                       room_cell(room, to_u, to_h));
    DesignPlacement *burrow = room_place(room, KIND_BURROW, u, h, 1);
    placement_set_option(burrow, "mount", (int32_t)mount);
    placement_set_option(burrow, "range", NEAR_BURROW_RANGE);
    return burrow;
}

void room_coins(Room *room, int32_t u0, int32_t h0, int32_t u1, int32_t h1, int32_t count,
                int32_t bow)
{
    int32_t last = int_max(count - 1, 1);
    for (int32_t i = 0; i < count; i++) {
        int32_t lift = (h1 - h0) * i * last + 4 * bow * i * (last - i);
        room_place(room, KIND_COIN, u0 + floor_div(2 * (u1 - u0) * i + last, 2 * last),
                   h0 + floor_div(2 * lift + last * last, 2 * last * last), 0);
    }
}

void room_sign(Room *room, int32_t u, int32_t h, const char *text)
{
    if (room->generator->request.floor < region_of(room)->type->first_floor + SIGN_FLOORS) {
        TextId words = design_intern(&room->generator->design, text);
        placement_set_option(room_place(room, KIND_SIGN, u, h, 0), "text", words);
    }
}

void room_add_enemy_spot(Room *room, SpotType type, int32_t u, int32_t h)
{
    generator_add_spot(room->generator, type, room_cell(room, u, h), room_cell(room, u - 1, h));
}

void room_decorate(Room *room, Decoration decoration, int32_t u, int32_t h)
{
    decorate_cell(room->generator, room_cell(room, u, h), decoration);
}

/* Laying the ground can cut off a part of the fringe. This fills whatever a flood from the entry
 * does not reach. */
static void fill_pockets(Generator *generator, const Region *region)
{
    enum { UNSEEN = MAX_REGIONS };
    Bounds bounds = region->bounds;
    for (int32_t y = bounds.top; y <= bounds.bottom; y++) {
        for (int32_t x = bounds.left; x <= bounds.right; x++) {
            bool is_entry = x == region->entry.x && y == region->entry.y;
            if (generator->owners[y][x] == generator->newest && !is_entry) {
                generator->owners[y][x] = UNSEEN;
            }
        }
    }
    for (bool spread = true; spread;) {
        spread = false;
        for (int32_t y = bounds.top; y <= bounds.bottom; y++) {
            for (int32_t x = bounds.left; x <= bounds.right; x++) {
                int32_t own = generator->newest;
                if (generator->owners[y][x] == UNSEEN &&
                    (generator->owners[y][x - 1] == own || generator->owners[y][x + 1] == own ||
                     generator->owners[y - 1][x] == own || generator->owners[y + 1][x] == own)) {
                    generator->owners[y][x] = (uint8_t)own;
                    spread = true;
                }
            }
        }
    }
    for (int32_t y = bounds.top; y <= bounds.bottom; y++) {
        for (int32_t x = bounds.left; x <= bounds.right; x++) {
            if (generator->owners[y][x] == UNSEEN) {
                generator->owners[y][x] = NO_REGION;
                design_set_cell(&generator->design, PLANE_TILES, (Cell){x, y}, TILE_SOLID);
            }
        }
    }
}

static bool keeps_distance(const Generator *generator, Bounds bounds)
{
    for (int32_t y = bounds.top; y <= bounds.bottom; y++) {
        for (int32_t x = bounds.left; x <= bounds.right; x++) {
            if (generator->owners[y][x] == generator->newest &&
                generator_is_near_other(generator, (Cell){x, y}, ROOM_GAP, NO_REGION)) {
                return false;
            }
        }
    }
    return true;
}

bool room_build(Generator *generator, CaveRng *rng, const RoomType *type, Cell entry,
                int32_t heading, Kind prize)
{
    Region *region = generator_begin_region(generator, type, entry, heading);
    CaveShape shape = generator->request.shape;
    Room room = {.generator = generator,
                 .rng = rng,
                 .origin = cell_moved(entry, heading * DOORWAY, 0),
                 .heading = heading,
                 .difficulty = generator->difficulty,
                 .rounded = shape == CAVE_MIXED ? cave_rng_percent(rng, 40) : shape == CAVE_ROUND,
                 .prize = prize};
    type->build(&room);
    room_ground(&room, -DOORWAY, -1, 0);
    room_ground(&room, room.length, room.length + DOORWAY - 1, room.rise);
    region->exit = room_cell(&room, room.length + DOORWAY - 1, room.rise);
    generator->danger += type->danger;
    if (generator->overflowed || generator_owner(generator, entry) != generator->newest ||
        !keeps_distance(generator, region->bounds)) {
        return false;
    }
    fill_pockets(generator, region);
    return true;
}
