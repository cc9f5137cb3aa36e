#include "distance_map.h"

#include "bucket_queue.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* A wall is costly but can be crossed, so that every cell has a distance. */
enum {
    WALL_COST = 40000,
    REMOVAL_COST = 4 * TICKS_A_CELL,
    CLIMB_COST = 24 * TICKS_A_CELL,
    SQUEEZE_COST = 8 * TICKS_A_CELL,
    FLIGHT_COST = 3 * TICKS_A_CELL,
    THORN_COST = TICKS_A_CELL / 2,
    GATE_COST = 6 * TICKS_A_CELL,
    SHUT_GATE_COST = WALL_COST / 8,
    DOOR_COST = 4 * TICKS_A_CELL,
    FARTHEST = INT32_MAX / 4,
};

_Static_assert(WALL_COST + TICKS_A_CELL < BUCKET_QUEUE_SPAN, "the longest step fits the queue");

enum { LOOK_AHEAD = 4 };

static const Cell WAYS[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};

/* Returns -1 beyond the grid. */
static int32_t neighbour(const NavGrid *grid, Cell cell, Cell way)
{
    Cell next = {cell.x + way.x, cell.y + way.y};
    bool inside = next.x >= 0 && next.x < grid->columns && next.y >= -1 && next.y < grid->rows - 1;
    return inside ? nav_grid_index(grid, next) : -1;
}

static bool is_shut(MapCosts costs, int32_t gate)
{
    return gate != NO_GATE && (costs.shut >> (gate - 1) & 1);
}

/* What it costs to enter a cell from each direction. */
typedef struct {
    int32_t across, up, down;
} StepCost;

static StepCost step_cost_of(const NavGrid *grid, int32_t index, MapCosts costs)
{
    int32_t terrain = grid->terrain[index];
    int32_t cost = terrain & WALLED ? WALL_COST
                                    : TICKS_A_CELL + (terrain & REMOVABLE_BLOCK ? REMOVAL_COST : 0);
    cost = (terrain & LOW_ROOF) && costs.squeezes ? SQUEEZE_COST : cost;
    if ((terrain & WALLED) || !costs.gravity) {
        return (StepCost){cost, cost, cost};
    }
    cost += terrain & THORNY ? THORN_COST : 0;
    if (terrain & BARRIER) {
        cost += is_shut(costs, grid->gates[index]) ? SHUT_GATE_COST : GATE_COST;
    }
    return (StepCost){.across = cost + (terrain & TOO_FAR ? FLIGHT_COST : 0),
                      .up = cost + (terrain & TOO_HIGH ? CLIMB_COST : 0),
                      .down = cost - TICKS_A_CELL / 2};
}

static void seed_box(DistanceMap *map, const NavGrid *grid, BucketQueue *open, Box box)
{
    CellRange range = nav_grid_cells_under(grid, box);
    for (int32_t y = range.first.y; y <= range.last.y + 1; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            /* In the row below the box, the hero's head touches it. */
            int32_t index = nav_grid_index(grid, (Cell){x, y});
            int32_t distance = y > range.last.y ? TICKS_A_CELL : 0;
            distance += grid->terrain[index] & WALLED ? WALL_COST : 0;
            if (distance < map->distances[index]) {
                map->distances[index] = distance;
                bucket_queue_add(open, distance, index);
            }
        }
    }
}

/* The search that fills in one map. */
typedef struct {
    DistanceMap *map;
    const NavGrid *grid;
    MapCosts costs;
    BucketQueue *open;
    GateSet passed;
} Spread;

static inline void offer(const Spread *spread, int32_t index, int32_t distance, uint8_t gate)
{
    if (distance < spread->map->distances[index]) {
        spread->map->distances[index] = distance;
        spread->map->gates[index] = gate;
        bucket_queue_add(spread->open, distance, index);
    }
}

/* Returns the first gate on a way that leads through `gate`, if that is one, and then `next`. */
static inline uint8_t pass_gate(Spread *spread, int32_t gate, uint8_t next)
{
    if (gate == NO_GATE) {
        return next;
    }
    /* A gate is first passed at its cell nearest the destination, so the chain has no circle. */
    if (!(spread->passed >> (gate - 1) & 1)) {
        spread->passed |= (GateSet)1 << (gate - 1);
        spread->map->gate_after[gate] = next;
    }
    return (uint8_t)gate;
}

static void offer_doors(Spread *spread, int32_t to, uint8_t next)
{
    const NavGrid *grid = spread->grid;
    int32_t first = 0;
    for (int32_t end = grid->door_count; first < end;) {
        int32_t middle = (first + end) / 2;
        first = grid->doors[middle].to < to ? middle + 1 : first;
        end = grid->doors[middle].to < to ? end : middle;
    }
    for (int32_t i = first; i < grid->door_count && grid->doors[i].to == to; i++) {
        const NavDoor *door = &grid->doors[i];
        int32_t cost = is_shut(spread->costs, door->gate) ? SHUT_GATE_COST : DOOR_COST;
        offer(spread, door->from, spread->map->distances[to] + cost,
              pass_gate(spread, door->gate, next));
    }
}

/* Dijkstra's algorithm, backward from the destination. */
static void spread_distances(Spread *spread)
{
    const NavGrid *grid = spread->grid;
    int32_t columns = grid->columns;
    int32_t last_row = columns * (grid->rows - 1);
    int32_t needed = grid->needed;
    for (int32_t to; needed > 0 && (to = bucket_queue_take(spread->open)) != BUCKET_QUEUE_END;) {
        int32_t distance = spread->map->distances[to];
        if (distance != spread->open->distance) {
            continue;
        }
        int32_t terrain = grid->terrain[to];
        needed -= (terrain & NEEDED) != 0;
        StepCost step = step_cost_of(grid, to, spread->costs);
        uint8_t gate = pass_gate(spread, grid->gates[to], spread->map->gates[to]);
        if (!(terrain & FIRST_COLUMN)) {
            offer(spread, to - 1, distance + step.across, gate);
        }
        if (!(terrain & LAST_COLUMN)) {
            offer(spread, to + 1, distance + step.across, gate);
        }
        if (to < last_row) {
            offer(spread, to + columns, distance + step.up, gate);
        }
        if (to >= columns) {
            offer(spread, to - columns, distance + step.down, gate);
        }
        if (terrain & DOOR_OUT) {
            offer_doors(spread, to, gate);
        }
    }
}

void distance_map_init(DistanceMap *map, const NavGrid *grid, const Box *boxes, int32_t count,
                       MapCosts costs)
{
    size_t size = nav_grid_size(grid);
    *map = (DistanceMap){.distances = memory_array(size, sizeof(int32_t)),
                         .gates = memory_array(size, 1)};
    for (size_t i = 0; i < size; i++) {
        map->distances[i] = FARTHEST;
    }
    Spread spread = {.map = map, .grid = grid, .costs = costs, .open = bucket_queue_create()};
    for (int32_t i = 0; i < count; i++) {
        seed_box(map, grid, spread.open, boxes[i]);
    }
    spread_distances(&spread);
    bucket_queue_destroy(spread.open);
}

void distance_map_free(DistanceMap *map)
{
    free(map->distances);
    free(map->gates);
}

/* Returns the neighbour that is nearest the destination, or the cell itself if none is nearer. */
static Cell nearest_neighbour(const DistanceMap *map, const NavGrid *grid, Cell cell,
                              int32_t barred)
{
    int32_t best = nav_grid_index(grid, cell);
    cell = nav_grid_cell(grid, best);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        int32_t next = neighbour(grid, cell, WAYS[i]);
        if (next >= 0 && !(grid->terrain[next] & barred) &&
            map->distances[next] < map->distances[best]) {
            best = next;
        }
    }
    return nav_grid_cell(grid, best);
}

static Cell downhill(const DistanceMap *map, const NavGrid *grid, Cell cell)
{
    return nearest_neighbour(map, grid, cell, WALLED);
}

Cell distance_map_next(const DistanceMap *map, const NavGrid *grid, Cell cell)
{
    const NavDoor *door = nav_grid_door_at(grid, cell);
    if (door && map->distances[door->to] + DOOR_COST == map->distances[door->from]) {
        return nav_grid_cell(grid, door->to);
    }
    return nearest_neighbour(map, grid, cell, 0);
}

int32_t distance_map_at(const DistanceMap *map, const NavGrid *grid, Vec feet)
{
    Cell cell = cell_of_feet(feet);
    int32_t way = downhill(map, grid, cell).x - cell.x;
    int32_t gained = way * (feet.x - cell_feet(cell).x) / (CELL / TICKS_A_CELL);
    return map->distances[nav_grid_index(grid, cell)] - gained;
}

Cell distance_map_heading(const DistanceMap *map, const NavGrid *grid, Vec feet)
{
    Cell from = nav_grid_cell(grid, nav_grid_index(grid, cell_of_feet(feet)));
    Cell to = from;
    Cell heading = {0, 0};
    for (int i = 0; i < LOOK_AHEAD; i++) {
        to = downhill(map, grid, to);
        heading.x = heading.x ? heading.x : int_sign(to.x - from.x);
        heading.y = heading.y ? heading.y : int_sign(to.y - from.y);
    }
    return heading;
}
