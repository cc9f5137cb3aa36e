#include "distance_map.h"

#include "bucket_queue.h"
#include "known_traits.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* The flags in NavGrid.terrain. */
enum {
    WALLED = 1 << 0,
    REMOVABLE_BLOCK = 1 << 1, /* the hero fits only once a block has gone */
    TOO_HIGH = 1 << 2,        /* no jump from a foothold rises into it */
    TOO_FAR = 1 << 3,         /* no jump from a foothold gets there at all */
    THORNY = 1 << 4,
    FIRST_COLUMN = 1 << 5,
    LAST_COLUMN = 1 << 6,
    NEEDED = 1 << 7,
};

/* A wall is costly but can be crossed, so that every cell has a distance. */
enum {
    WALL_COST = 40000,
    REMOVAL_COST = 4 * TICKS_A_CELL,
    CLIMB_COST = 24 * TICKS_A_CELL,
    FLIGHT_COST = 3 * TICKS_A_CELL,
    THORN_COST = TICKS_A_CELL / 2,
    GATE_COST = 6 * TICKS_A_CELL,
    FARTHEST = INT32_MAX / 4,
};

_Static_assert(WALL_COST + TICKS_A_CELL < BUCKET_QUEUE_SPAN, "the longest step fits the queue");

/* A jump is modelled as a store of effort. Each cell up or across uses some of it, and each cell
 * down gives some back. */
enum { UP_EFFORT = 12, ACROSS_EFFORT = 5, DOWN_EFFORT = -4, MOUNT_CELLS = 4, LOOK_AHEAD = 4 };

static const Cell WAYS[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};

/* Returns -1 beyond the grid. */
static int32_t neighbour(const NavGrid *grid, Cell cell, Cell way)
{
    Cell next = {cell.x + way.x, cell.y + way.y};
    bool inside = next.x >= 0 && next.x < grid->columns && next.y >= -1 && next.y < grid->rows - 1;
    return inside ? nav_grid_index(grid, next) : -1;
}

static uint8_t terrain_of(const Stage *stage, Cell cell)
{
    Tile feet = stage_tile(stage, cell);
    Tile head = stage_tile(stage, (Cell){cell.x, cell.y - 1});
    if (tile_is_wall(feet) || tile_is_wall(head) || tile_is_slope(head)) {
        return WALLED;
    }
    if (tile_is_block(feet) || tile_is_block(head)) {
        return REMOVABLE_BLOCK;
    }
    return tile_has(feet, TRAIT_HURTS) || cell.y == stage->rows ? THORNY : 0;
}

bool nav_grid_is_open(const Stage *stage, Cell cell)
{
    return !(terrain_of(stage, cell) & (WALLED | REMOVABLE_BLOCK));
}

static bool is_foothold(const Stage *stage, Cell cell)
{
    Tile feet = stage_tile(stage, cell);
    return tile_has(feet, TRAIT_LIQUID | TRAITS_SLOPE) || !traits_are_known(tile_traits(feet)) ||
           (!tile_has(feet, TRAIT_HURTS) &&
            tile_is_floor(stage_tile(stage, (Cell){cell.x, cell.y + 1})));
}

/* Where a character is likely to give the hero a foothold. */
static Box helped_area(const Stage *stage, int32_t slot)
{
    Aid aid = stage_aid(stage, slot);
    Box box = character_box(&stage->start[slot]);
    switch (aid.type) {
    case AID_FOOTHOLD:
        return box_moved(aid.area, vec(0, -CELL));
    case AID_LAUNCH:
        return (Box){box.left, int_min(aid.area.top + 4 * CELL, box.top), box.right, box.bottom};
    case AID_WALKS:
        return box_moved(box, vec(0, -CELL));
    case AID_ROAMS:
    case AID_PASSES_WALLS:
    case AID_UNKNOWN:
        return (Box){box.left - CELL, box.top - MOUNT_CELLS * CELL, box.right + CELL, box.bottom};
    default:
        return (Box){0};
    }
}

static void find_footholds(const NavGrid *grid, int16_t *effort, int16_t full)
{
    for (int32_t i = 0; i < grid->columns * grid->rows; i++) {
        effort[i] = (int16_t)(is_foothold(grid->stage, nav_grid_cell(grid, i)) ? full : -1);
    }
    for (int32_t slot = 0; slot < grid->stage->placement_count; slot++) {
        CellRange range = cells_under(helped_area(grid->stage, slot));
        for (int32_t y = range.first.y; y <= range.last.y; y++) {
            for (int32_t x = range.first.x; x <= range.last.x; x++) {
                effort[nav_grid_index(grid, (Cell){x, y})] = full;
            }
        }
    }
}

static void pass_effort(const NavGrid *grid, int16_t *effort, int32_t from, int32_t to,
                        int32_t used, int16_t full)
{
    if (effort[from] >= 0 && !(grid->terrain[from] & WALLED)) {
        effort[to] = (int16_t)int_max(effort[to], int_min(effort[from] - used, full));
    }
}

/* Spreads what is left of a jump along each row, and on to the next row up or down. */
static void sweep_effort(const NavGrid *grid, int16_t *effort, int32_t way, int16_t full)
{
    int32_t columns = grid->columns;
    for (int32_t n = 0; n < grid->rows; n++) {
        int32_t row = (way < 0 ? grid->rows - 1 - n : n) * columns;
        for (int32_t x = 0; x < columns && n > 0; x++) {
            pass_effort(grid, effort, row + x - way * columns, row + x,
                        way < 0 ? UP_EFFORT : DOWN_EFFORT, full);
        }
        int32_t across = way < 0 ? ACROSS_EFFORT / 2 : ACROSS_EFFORT;
        for (int32_t x = 1; x < columns; x++) {
            pass_effort(grid, effort, row + x - 1, row + x, across, full);
        }
        for (int32_t x = columns - 1; x > 0; x--) {
            pass_effort(grid, effort, row + x, row + x - 1, across, full);
        }
    }
}

static void mark_unreached(NavGrid *grid, const int16_t *effort, uint8_t mark)
{
    for (int32_t i = 0; i < grid->columns * grid->rows; i++) {
        grid->terrain[i] |= effort[i] < 0 ? mark : 0;
    }
}

static void mark_needed(NavGrid *grid, Cell cell)
{
    uint8_t *terrain = &grid->terrain[nav_grid_index(grid, cell)];
    grid->needed += !(*terrain & NEEDED);
    *terrain |= NEEDED;
}

/* Marks the cells whose distance may be asked for: those that the hero's feet can be in, and those
 * that characters start in. A map is finished once it has them all. */
static void find_needed(NavGrid *grid)
{
    const Stage *stage = grid->stage;
    for (int32_t i = 0; i < grid->columns * grid->rows; i++) {
        Cell cell = nav_grid_cell(grid, i);
        if (!(grid->terrain[i] & WALLED) ||
            (tile_is_slope(stage_tile(stage, (Cell){cell.x, cell.y - 1})) &&
             !tile_is_block(stage_tile(stage, cell)))) {
            mark_needed(grid, cell);
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        mark_needed(grid, cell_of_feet(stage->start[slot].position));
    }
}

void nav_grid_init(NavGrid *grid, const Stage *stage, int32_t abilities)
{
    *grid = nav_grid_bare(stage);
    size_t count = nav_grid_size(grid);
    grid->terrain = memory_array(count, 1);
    grid->gates = memory_array(count, 1);
    int16_t *effort = memory_array(count, sizeof *effort);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        Cell cell = nav_grid_cell(grid, i);
        grid->terrain[i] = terrain_of(stage, cell) | (cell.x == 0 ? FIRST_COLUMN : 0) |
                           (cell.x == grid->columns - 1 ? LAST_COLUMN : 0);
    }
    int16_t full = (int16_t)(hero_reach(abilities).rise / CELL * UP_EFFORT + UP_EFFORT / 2);
    find_footholds(grid, effort, full);
    sweep_effort(grid, effort, -1, full);
    mark_unreached(grid, effort, TOO_HIGH);
    sweep_effort(grid, effort, 1, full);
    mark_unreached(grid, effort, TOO_FAR);
    find_needed(grid);
    free(effort);
}

void nav_grid_free(NavGrid *grid)
{
    free(grid->terrain);
    free(grid->gates);
}

void nav_grid_add_gate(NavGrid *grid, Box box, int32_t number)
{
    CellRange range = cells_under(box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            grid->gates[nav_grid_index(grid, (Cell){x, y})] = (uint8_t)number;
        }
    }
}

/* What it costs to enter a cell from each direction. */
typedef struct {
    int32_t across, up, down;
} StepCost;

static StepCost step_cost_of(const NavGrid *grid, int32_t index, bool weighs_gravity)
{
    int32_t terrain = grid->terrain[index];
    int32_t cost = terrain & WALLED ? WALL_COST
                                    : TICKS_A_CELL + (terrain & REMOVABLE_BLOCK ? REMOVAL_COST : 0);
    if ((terrain & WALLED) || !weighs_gravity) {
        return (StepCost){cost, cost, cost};
    }
    cost += (terrain & THORNY ? THORN_COST : 0) + (grid->gates[index] != NO_GATE ? GATE_COST : 0);
    return (StepCost){.across = cost + (terrain & TOO_FAR ? FLIGHT_COST : 0),
                      .up = cost + (terrain & TOO_HIGH ? CLIMB_COST : 0),
                      .down = cost - TICKS_A_CELL / 2};
}

static void seed_box(DistanceMap *map, const NavGrid *grid, BucketQueue *open, Box box)
{
    CellRange range = cells_under(box);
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

static inline void offer(DistanceMap map, BucketQueue *open, int32_t index, int32_t distance,
                         uint8_t gate)
{
    if (distance < map.distances[index]) {
        map.distances[index] = distance;
        map.gates[index] = gate;
        bucket_queue_add(open, distance, index);
    }
}

/* Dijkstra's algorithm, backward from the destination. */
static void spread(DistanceMap map, const NavGrid *grid, BucketQueue *open, bool weighs_gravity)
{
    int32_t columns = grid->columns;
    int32_t last_row = columns * (grid->rows - 1);
    int32_t needed = grid->needed;
    for (int32_t to; needed > 0 && (to = bucket_queue_take(open)) != BUCKET_QUEUE_END;) {
        int32_t distance = map.distances[to];
        if (distance != open->distance) {
            continue;
        }
        int32_t terrain = grid->terrain[to];
        needed -= (terrain & NEEDED) != 0;
        StepCost step = step_cost_of(grid, to, weighs_gravity);
        uint8_t gate = grid->gates[to] != NO_GATE ? grid->gates[to] : map.gates[to];
        if (!(terrain & FIRST_COLUMN)) {
            offer(map, open, to - 1, distance + step.across, gate);
        }
        if (!(terrain & LAST_COLUMN)) {
            offer(map, open, to + 1, distance + step.across, gate);
        }
        if (to < last_row) {
            offer(map, open, to + columns, distance + step.up, gate);
        }
        if (to >= columns) {
            offer(map, open, to - columns, distance + step.down, gate);
        }
    }
}

void distance_map_init(DistanceMap *map, const NavGrid *grid, const Box *boxes, int32_t count,
                       bool weighs_gravity)
{
    size_t size = nav_grid_size(grid);
    *map = (DistanceMap){memory_array(size, sizeof(int32_t)), memory_array(size, 1)};
    for (size_t i = 0; i < size; i++) {
        map->distances[i] = FARTHEST;
    }
    BucketQueue *open = bucket_queue_create();
    for (int32_t i = 0; i < count; i++) {
        seed_box(map, grid, open, boxes[i]);
    }
    spread(*map, grid, open, weighs_gravity);
    bucket_queue_destroy(open);
}

void distance_map_free(DistanceMap *map)
{
    free(map->distances);
    free(map->gates);
}

/* Returns the neighbour that is nearest the destination, or the cell itself if none is nearer. */
static Cell downhill(const DistanceMap *map, const NavGrid *grid, Cell cell)
{
    int32_t best = nav_grid_index(grid, cell);
    cell = nav_grid_cell(grid, best);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        int32_t next = neighbour(grid, cell, WAYS[i]);
        if (next >= 0 && !(grid->terrain[next] & WALLED) &&
            map->distances[next] < map->distances[best]) {
            best = next;
        }
    }
    return nav_grid_cell(grid, best);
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
