#include "layout.h"

#include "corridor.h"
#include "populate.h"
#include "room_types.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

enum {
    START_ROW = 48,
    START_COLUMN = 70,
    USUAL_ROOMS = 8, /* on the first floor; one more on every fourth */
    TRIES = 30,      /* to place one room */
    TURN_DROP = 12,  /* the least that the path falls where it turns back */
    SIDE_ROOMS = 2,
    SECRET_WALL_HEIGHT = 3,
};

typedef struct {
    Generator *generator;
    Checkpoint *checkpoint;
    CaveRng *rng;
    int32_t last;                 /* the room at the end of the path so far */
    int32_t uses[MAX_ROOM_TYPES]; /* for each room type */
} Layout;

static int32_t weight_of(const Layout *layout, int32_t index)
{
    const Generator *generator = layout->generator;
    const RoomType *type = &ROOM_TYPES[index];
    const RoomType *last = generator->regions[layout->last].type;
    bool affordable =
        type->danger == 0 || generator->danger + type->danger <= danger_budget(generator);
    if (type->first_floor > generator->request.floor || type == last || !affordable) {
        return 0;
    }
    /* A type is likelier on the floor that introduces it, and a ride is likelier after a room
     * without one. A type that has been used is all but ruled out. */
    int32_t weight = type->weight * (type->first_floor == generator->request.floor ? 3 : 1);
    weight *= type->is_ride && !last->is_ride ? 6 : 1;
    return layout->uses[index] > 0 ? 1 : weight * 100;
}

static int32_t choose_room_type(Layout *layout)
{
    int32_t total = 0;
    for (int32_t i = 0; i < ROOM_TYPE_COUNT; i++) {
        total += weight_of(layout, i);
    }
    int32_t roll = cave_rng_range(layout->rng, 1, total);
    int32_t index = 0;
    while ((roll -= weight_of(layout, index)) > 0) {
        index++;
    }
    return index;
}

/* A larger `sink` gives a lower end, to pass under whatever blocked an earlier try. */
static Corridor plan_slopes(CaveRng *rng, Cell from, int32_t heading, int32_t sink)
{
    int32_t first = cave_rng_range(rng, 3, 6);
    int32_t second = cave_rng_range(rng, 3, 6);
    int32_t dip = cave_rng_range(rng, int_min(sink + 2 - first, first - 2), first - 2);
    int32_t fall = cave_rng_range(rng, int_min(sink + 2 - second, second - 2), second - 2);
    Cell waypoint = cell_moved(from, heading * first, dip);
    return (Corridor){from, cell_moved(waypoint, heading * second, fall), heading, waypoint,
                      .has_shaft = false};
}

static Corridor plan_shaft(CaveRng *rng, Cell from, int32_t heading, int32_t drop, bool turns)
{
    Cell waypoint = cell_moved(from, heading * (SHAFT_LEG + cave_rng_range(rng, 0, 1)), 0);
    int32_t across = turns ? -SHAFT_LEG : SHAFT_WIDTH - 1 + SHAFT_LEG;
    return (Corridor){from, cell_moved(waypoint, heading * across, drop), heading, waypoint,
                      .has_shaft = true};
}

static Corridor plan_corridor(Layout *layout, bool turns, int32_t tries)
{
    CaveRng *rng = layout->rng;
    const Region *last = &layout->generator->regions[layout->last];
    Cell from = cell_moved(last->exit, last->heading, 0);
    if (turns) {
        return plan_shaft(rng, from, last->heading, TURN_DROP + tries, true);
    }
    bool climbed = last->exit.y < last->entry.y - HEADROOM;
    if (tries >= TRIES / 3 || cave_rng_percent(rng, climbed ? 40 : 8)) {
        int32_t drop = cave_rng_range(rng, 7, 10) + tries / 2;
        return plan_shaft(rng, from, last->heading, drop, false);
    }
    if (!climbed && cave_rng_percent(rng, 22)) {
        int32_t rise = cave_rng_range(rng, 7, 12);
        return plan_shaft(rng, from, last->heading, -rise, false);
    }
    return plan_slopes(rng, from, last->heading, tries);
}

/* Digs a room at the corridor's far end, and then the corridor. False if they did not fit, and then
 * nothing has changed. */
static bool attach(Layout *layout, Corridor corridor, int32_t from_region, const RoomType *type,
                   Kind prize)
{
    Generator *generator = layout->generator;
    int32_t heading = int_sign(corridor.to.x - corridor.waypoint.x);
    corridor.joins[0] = from_region;
    corridor.joins[1] = generator->newest + 1;
    generator_save(generator, layout->checkpoint);
    if (room_build(generator, layout->rng, type, cell_moved(corridor.to, heading, 0), heading,
                   prize) &&
        corridor_dig(generator, layout->rng, &corridor)) {
        return true;
    }
    generator_roll_back(generator, layout->checkpoint);
    return false;
}

/* Adds the next room. With `turns` the path doubles back, and with `ends` the room is the shrine.
 */
static bool extend_path(Layout *layout, bool turns, bool ends)
{
    int32_t type = choose_room_type(layout);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        Corridor corridor = plan_corridor(layout, turns, tries);
        if (attach(layout, corridor, layout->last, ends ? &SHRINE : &ROOM_TYPES[type], KIND_NONE)) {
            layout->last = layout->generator->newest - 1;
            layout->uses[type]++;
            return true;
        }
    }
    return false;
}

/* Adds a side room. Breakable blocks hide its corridor, and a coin shows behind them. */
static bool branch_off(Layout *layout, CaveSpot spot, const RoomType *type, Kind prize)
{
    Generator *generator = layout->generator;
    int32_t heading = spot.to.x - spot.cell.x;
    Cell mouth = spot.to;
    Corridor corridor = plan_slopes(layout->rng, mouth, heading, 0);
    if (!attach(layout, corridor, spot.region, type, prize)) {
        return false;
    }
    generator->regions[generator->newest].is_optional = true;
    generator->regions[generator->newest - 1].is_optional = true;
    for (int32_t h = 0; h < SECRET_WALL_HEIGHT; h++) {
        generator_set_tile(generator, cell_moved(spot.cell, 0, -h), TILE_AIR);
        generator_set_tile(generator, cell_moved(mouth, 0, -h), TILE_BREAKABLE);
    }
    for (int32_t h = SECRET_WALL_HEIGHT; h < 2 * HEADROOM; h++) {
        generator_set_tile(generator, cell_moved(mouth, 0, -h), TILE_SOLID);
    }
    generator_place(generator, KIND_COIN, spot.cell, 0);
    generator_place(generator, KIND_COIN, cell_moved(mouth, heading, -1), 0);
    return true;
}

/* Returns the region that the side room branches from, or NO_REGION. That is `taken` only if no
 * other will do. */
static int32_t add_side_room(Layout *layout, const RoomType *type, Kind prize, int32_t taken)
{
    const Generator *generator = layout->generator;
    int32_t count = generator->spot_count;
    int32_t first = cave_rng_range(layout->rng, 0, count);
    for (int32_t i = 0; i < 2 * count; i++) {
        CaveSpot spot = generator->spots[(first + i) % count];
        if (spot.type == SPOT_BRANCH && (spot.region != taken || i >= count) &&
            branch_off(layout, spot, type, prize)) {
            return spot.region;
        }
    }
    return NO_REGION;
}

/* The first three floors have one of each. Later ones mostly offer a cape, which a blow destroys.
 */
static Kind equipment_for(const CaveRequest *request)
{
    static const Kind IN_TURN[] = {KIND_STRAW_CAPE, KIND_LONG_BLADE, KIND_PIERCING_CHARM};
    bool is_cape = request->floor > 3 && request->floor % 4 != 0;
    return is_cape ? KIND_STRAW_CAPE : IN_TURN[(request->seed + request->floor) % 3];
}

/* False if the cave is long enough to turn back, and yet has no place for any side room. */
static bool add_side_rooms(Layout *layout, bool has_turned)
{
    const Kind prizes[SIDE_ROOMS] = {equipment_for(&layout->generator->request), KIND_BELL};
    int32_t type = cave_rng_range(layout->rng, 0, SIDE_ROOM_TYPE_COUNT - 1);
    int32_t taken = NO_REGION;
    for (int32_t i = 0; i < SIDE_ROOMS; i++) {
        taken = add_side_room(layout, &SIDE_ROOM_TYPES[(type + i) % SIDE_ROOM_TYPE_COUNT],
                              prizes[i], taken);
        if (taken == NO_REGION) {
            return i > 0 || !has_turned;
        }
    }
    return true;
}

static bool dig_all(Layout *layout)
{
    Generator *generator = layout->generator;
    CaveRng *rng = layout->rng;
    int32_t usual_rooms = USUAL_ROOMS + generator->difficulty / 4;
    int32_t rooms = generator->request.rooms ? generator->request.rooms : usual_rooms;
    if (!room_build(generator, rng, &ENTRANCE, (Cell){START_COLUMN, START_ROW}, 1, KIND_NONE)) {
        return false;
    }
    bool has_turned = false;
    for (int32_t i = 1, until_turn = cave_rng_range(rng, 2, 3); i < rooms; i++, until_turn--) {
        bool ends = i == rooms - 1;
        if (until_turn == 0 || !extend_path(layout, false, ends)) {
            if (!extend_path(layout, true, ends)) {
                return false;
            }
            has_turned = true;
            until_turn = cave_rng_range(rng, 2, 3);
        }
    }
    return add_side_rooms(layout, has_turned);
}

bool layout_dig(Generator *generator, CaveRng *rng)
{
    Layout layout = {generator, memory_alloc(sizeof(Checkpoint)), rng, .last = 1};
    bool fits = dig_all(&layout);
    free(layout.checkpoint);
    return fits;
}
