#include "obstacle.h"

/* How many cells of the way beyond the farthest one are looked at. */
enum { LOOK_CELLS = 12 };

typedef struct {
    const Heuristic *heuristic;
    const Stage *stage;
    const bool *reached;
} Reading;

static bool was_reached(const Reading *reading, Cell cell)
{
    return stage_contains(reading->stage, cell) &&
           reading->reached[cell.y * reading->stage->columns + cell.x];
}

/* Whether the hero was ever within a cell of the character's place. */
static bool was_beside(const Reading *reading, int32_t slot)
{
    Box near = box_grown(stage_place_box(reading->stage, slot), CELL, CELL);
    CellRange range = nav_grid_cells_under(&reading->heuristic->grid, near);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            if (was_reached(reading, (Cell){x, y})) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the only way from the start to the sender leads through the gate. */
static bool is_behind(const Reading *reading, int32_t sender, int32_t gate_slot)
{
    const Gates *gates = &reading->heuristic->gates;
    int8_t index = gates->sender_at[sender];
    if (index == NOT_LISTED || !gates->senders[index].map.distances) {
        return false;
    }
    const DistanceMap *map = &gates->senders[index].map;
    Cell start = cell_of_feet(world_hero(reading->heuristic->task->origin)->position);
    int32_t gate = map->gates[nav_grid_index(&reading->heuristic->grid, start)];
    while (gate != NO_GATE && gates->gates[gate - 1].slot != gate_slot) {
        gate = map->gate_after[gate];
    }
    return gate != NO_GATE;
}

static GateTrouble trouble_with(const Reading *reading, int32_t sender, int32_t gate)
{
    if (sender == NO_SENDER) {
        return GATE_HAS_NO_SENDER;
    }
    if (is_behind(reading, sender, gate)) {
        return GATE_SENDER_BEHIND;
    }
    if (!was_beside(reading, sender)) {
        return GATE_SENDER_NOT_REACHED;
    }
    return signal_latches(reading->stage, sender) ? GATE_SENDER_NOT_WORKED : GATE_SHUTS_TOO_SOON;
}

static Obstacle gate_obstacle(const Reading *reading, int32_t slot)
{
    const Stage *stage = reading->stage;
    Obstacle obstacle = {.cause = OBSTACLE_GATE,
                         .cell = stage->placements[slot].cell,
                         .gate = slot,
                         .trouble = GATE_HAS_NO_SENDER};
    SenderList list = signal_sender_count(stage, slot, SENDERS_ON) > 0 ? SENDERS_ON : SENDERS_OFF;
    for (int32_t i = 0; i < signal_sender_count(stage, slot, list); i++) {
        int32_t sender = signal_sender(stage, slot, list, i);
        GateTrouble trouble = trouble_with(reading, sender, slot);
        if (i == 0 || trouble < obstacle.trouble) {
            obstacle.trouble = trouble;
            obstacle.sender = sender;
        }
    }
    return obstacle;
}

/* The slot of the gate or the locked door that a step between these cells passes, or 0. */
static int32_t gate_between(const Reading *reading, Cell from, Cell to)
{
    const Stage *stage = reading->stage;
    const NavGrid *grid = &reading->heuristic->grid;
    const NavDoor *door = nav_grid_door_at(grid, from);
    if (door && door->to == nav_grid_index(grid, to)) {
        return door->gate != NO_GATE ? door->slot : 0;
    }
    int32_t index = nav_grid_index(grid, to);
    if (grid->terrain[index] & BARRIER) {
        return reading->heuristic->gates.gates[grid->gates[index] - 1].slot;
    }
    /* A gate that nothing is linked to is not in the grid. */
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if ((kind_info(stage->placements[slot].kind)->roles & ROLE_NEEDS_PARENT) &&
            box_overlaps(character_box(&stage->start[slot]), cell_box(to))) {
            return slot;
        }
    }
    return 0;
}

static bool is_wall(const Reading *reading, int32_t x, int32_t y)
{
    return tile_is_block(stage_tile(reading->stage, (Cell){x, y}));
}

static bool has_floor(const Reading *reading, Cell cell)
{
    Tile feet = stage_tile(reading->stage, cell);
    return tile_has(feet, TRAITS_SLOPE | TRAIT_LIQUID) ||
           (!tile_has(feet, TRAIT_HURTS) &&
            tile_is_floor(stage_tile(reading->stage, (Cell){cell.x, cell.y + 1})));
}

/* The row in which a hero that is let go in this cell lands, or -1. */
static int32_t floor_below(const Reading *reading, Cell cell)
{
    for (; cell.y < reading->stage->rows && !is_wall(reading, cell.x, cell.y); cell.y++) {
        if (has_floor(reading, cell)) {
            return cell.y;
        }
    }
    return -1;
}

/* `cell` is in the wall or on top of it, and the hero comes from the column `near_x`. */
static Obstacle wall_obstacle(const Reading *reading, Cell cell, int32_t near_x)
{
    int32_t floor = int_max(floor_below(reading, (Cell){near_x, cell.y}), cell.y);
    int32_t top = cell.y;
    while (top >= 0 && is_wall(reading, cell.x, top)) {
        top--;
    }
    int32_t highest = floor;
    while (was_reached(reading, (Cell){near_x, highest - 1})) {
        highest--;
    }
    bool can_be_topped = top >= 0 && !is_wall(reading, near_x, top) && top < highest;
    for (int32_t y = top; y < floor && can_be_topped; y++) {
        can_be_topped = !is_wall(reading, near_x, y);
    }
    return (Obstacle){.cause = OBSTACLE_WALL,
                      .cell = {cell.x, int_max(top + 1, cell.y)},
                      .size = can_be_topped ? floor - top : 0,
                      .reach = floor - highest};
}

static Obstacle blocked_at(const Reading *reading, Cell from, Cell to)
{
    int32_t way = to.x - from.x;
    if (is_wall(reading, to.x, to.y)) {
        return wall_obstacle(reading, to, from.x);
    }
    Cell roof = {to.x, to.y - 1};
    bool is_tunnel = way == 0 || is_wall(reading, to.x + way, roof.y);
    return is_tunnel ? (Obstacle){.cause = OBSTACLE_LOW_ROOF, .cell = roof}
                     : wall_obstacle(reading, roof, from.x);
}

/* Returns the last column, going this way from the cell, that has no floor below it. */
static int32_t end_of_gap(const Reading *reading, Cell cell, int32_t way)
{
    Cell next = {cell.x + way, cell.y};
    while (stage_contains(reading->stage, next) && !is_wall(reading, next.x, next.y) &&
           floor_below(reading, next) < 0) {
        next.x += way;
    }
    return next.x - way;
}

static Obstacle gap_obstacle(const Reading *reading, Cell cell, int32_t way)
{
    cell.y = int_max(cell.y, 0);
    int32_t first = end_of_gap(reading, cell, -way);
    int32_t brink = floor_below(reading, (Cell){first - way, cell.y});
    return (Obstacle){.cause = OBSTACLE_GAP,
                      .cell = {first, brink >= 0 ? brink + 1 : cell.y},
                      .size = int_abs(end_of_gap(reading, cell, way) - first) + 1};
}

/* The hero stood under a ledge, or beside a wall, that the way leads up to. */
static bool find_wall_beside(const Reading *reading, Cell from, Cell to, Obstacle *obstacle)
{
    if (to.x == from.x || !is_wall(reading, to.x, to.y + 1)) {
        return false;
    }
    /* A fall into a gap ends against the wall of its far side. */
    *obstacle = floor_below(reading, from) < 0
                    ? gap_obstacle(reading, from, to.x - from.x)
                    : wall_obstacle(reading, (Cell){to.x, to.y + 1}, from.x);
    return true;
}

/* Follows the map on from the cell that the hero got to, until something is in the way. */
static Obstacle first_beyond(const Reading *reading, const DistanceMap *map, Cell farthest)
{
    const NavGrid *grid = &reading->heuristic->grid;
    Obstacle obstacle = {.cause = OBSTACLE_OTHER, .cell = farthest};
    Cell from = farthest;
    int32_t way = 0;
    for (int32_t across = 0; across < LOOK_CELLS; across = int_abs(from.x - farthest.x)) {
        Cell to = distance_map_next(map, grid, from);
        int32_t gate = gate_between(reading, from, to);
        if (gate != 0) {
            return gate_obstacle(reading, gate);
        }
        if (grid->terrain[nav_grid_index(grid, to)] & (WALLED | REMOVABLE_BLOCK)) {
            return blocked_at(reading, from, to);
        }
        if (to.y < farthest.y && find_wall_beside(reading, from, to, &obstacle)) {
            return obstacle;
        }
        way = way != 0 ? way : int_sign(to.x - from.x);
        if (to.x == from.x && to.y == from.y) {
            break;
        }
        from = to;
    }
    for (Cell cell = farthest; way != 0 && cell.x != farthest.x + 2 * way; cell.x += way) {
        if (floor_below(reading, cell) < 0) {
            return gap_obstacle(reading, cell, way);
        }
    }
    return obstacle;
}

Obstacle obstacle_find(const Heuristic *heuristic, const Solution *solution)
{
    Reading reading = {heuristic, heuristic->task->stage, solution->reached};
    const NavGrid *grid = &heuristic->grid;
    /* A maker often means an opening that is too low to be the way. */
    DistanceMap map =
        heuristic_map_to_target(heuristic, (MapCosts){.gravity = true, .squeezes = true});
    int32_t nearest = nav_grid_index(grid, solution->progress.farthest);
    for (int32_t i = 0; i < (int32_t)nav_grid_size(grid); i++) {
        if (map.distances[i] < map.distances[nearest] &&
            was_reached(&reading, nav_grid_cell(grid, i))) {
            nearest = i;
        }
    }
    Obstacle obstacle = first_beyond(&reading, &map, nav_grid_cell(grid, nearest));
    distance_map_free(&map);
    return obstacle;
}
