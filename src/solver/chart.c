#include "chart.h"

#include "frontier.h"
#include "known_traits.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* Chart.terrain */
enum {
    WALLED = 1 << 0,
    CLOGGED = 1 << 1,  /* by blocks that can go */
    TOO_HIGH = 1 << 2, /* no jump from a foothold rises into it */
    TOO_FAR = 1 << 3,  /* no jump from a foothold gets there at all */
    THORNY = 1 << 4,
    FIRST_COLUMN = 1 << 5,
    LAST_COLUMN = 1 << 6,
    NEEDED = 1 << 7,
};

/* A wall is crossed only where there is no way round, so that every place has a distance. */
enum {
    WALL_COST = 40000,
    CLOG_COST = 4 * TICKS_A_CELL,
    CLIMB_COST = 24 * TICKS_A_CELL,
    FLIGHT_COST = 3 * TICKS_A_CELL,
    THORN_COST = TICKS_A_CELL / 2,
    DOOR_COST = 6 * TICKS_A_CELL,
    FARTHEST = INT32_MAX / 4,
};

_Static_assert(WALL_COST + TICKS_A_CELL < FRONTIER_SPAN, "the longest step fits the queue");

/* A jump as a store of effort that each cell of the way uses up, or that falling gives back. */
enum { UP_EFFORT = 12, ACROSS_EFFORT = 5, DOWN_EFFORT = -4, MOUNT_CELLS = 4, LOOK_AHEAD = 4 };

static const Cell WAYS[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};

/* -1 beyond the chart. */
static int32_t neighbour(const Chart *chart, Cell cell, Cell way)
{
    Cell next = {cell.x + way.x, cell.y + way.y};
    bool inside =
        next.x >= 0 && next.x < chart->columns && next.y >= -1 && next.y < chart->rows - 1;
    return inside ? chart_index(chart, next) : -1;
}

static uint8_t terrain_of(const Stage *stage, Cell cell)
{
    Tile feet = stage_tile(stage, cell);
    Tile head = stage_tile(stage, (Cell){cell.x, cell.y - 1});
    if (tile_is_wall(feet) || tile_is_wall(head) || tile_is_slope(head)) {
        return WALLED;
    }
    if (tile_is_block(feet) || tile_is_block(head)) {
        return CLOGGED;
    }
    return tile_has(feet, TRAIT_HURTS) || cell.y == stage->rows ? THORNY : 0;
}

bool chart_is_open(const Stage *stage, Cell cell)
{
    return !(terrain_of(stage, cell) & (WALLED | CLOGGED));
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

static void find_footholds(const Chart *chart, int16_t *effort, int16_t full)
{
    for (int32_t i = 0; i < chart->columns * chart->rows; i++) {
        effort[i] = (int16_t)(is_foothold(chart->stage, chart_cell(chart, i)) ? full : -1);
    }
    for (int32_t slot = 0; slot < chart->stage->placement_count; slot++) {
        Patch patch = patch_under(helped_area(chart->stage, slot));
        for (int32_t y = patch.first.y; y <= patch.last.y; y++) {
            for (int32_t x = patch.first.x; x <= patch.last.x; x++) {
                effort[chart_index(chart, (Cell){x, y})] = full;
            }
        }
    }
}

static void pass_effort(const Chart *chart, int16_t *effort, int32_t from, int32_t to, int32_t used,
                        int16_t full)
{
    if (effort[from] >= 0 && !(chart->terrain[from] & WALLED)) {
        effort[to] = (int16_t)int_max(effort[to], int_min(effort[from] - used, full));
    }
}

/* Spreads what is left of a jump along each row, and on to the next row up or down. */
static void sweep_effort(const Chart *chart, int16_t *effort, int32_t way, int16_t full)
{
    int32_t columns = chart->columns;
    for (int32_t n = 0; n < chart->rows; n++) {
        int32_t row = (way < 0 ? chart->rows - 1 - n : n) * columns;
        for (int32_t x = 0; x < columns && n > 0; x++) {
            pass_effort(chart, effort, row + x - way * columns, row + x,
                        way < 0 ? UP_EFFORT : DOWN_EFFORT, full);
        }
        int32_t across = way < 0 ? ACROSS_EFFORT / 2 : ACROSS_EFFORT;
        for (int32_t x = 1; x < columns; x++) {
            pass_effort(chart, effort, row + x - 1, row + x, across, full);
        }
        for (int32_t x = columns - 1; x > 0; x--) {
            pass_effort(chart, effort, row + x, row + x - 1, across, full);
        }
    }
}

static void mark_unreached(Chart *chart, const int16_t *effort, uint8_t mark)
{
    for (int32_t i = 0; i < chart->columns * chart->rows; i++) {
        chart->terrain[i] |= effort[i] < 0 ? mark : 0;
    }
}

static void mark_needed(Chart *chart, Cell cell)
{
    uint8_t *terrain = &chart->terrain[chart_index(chart, cell)];
    chart->needed += !(*terrain & NEEDED);
    *terrain |= NEEDED;
}

/* Wherever the hero's feet may be, and wherever an errand may end. */
static void find_needed(Chart *chart)
{
    const Stage *stage = chart->stage;
    for (int32_t i = 0; i < chart->columns * chart->rows; i++) {
        Cell cell = chart_cell(chart, i);
        if (!(chart->terrain[i] & WALLED) ||
            (tile_is_slope(stage_tile(stage, (Cell){cell.x, cell.y - 1})) &&
             !tile_is_block(stage_tile(stage, cell)))) {
            mark_needed(chart, cell);
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        mark_needed(chart, cell_of_feet(stage->start[slot].position));
    }
}

void chart_init(Chart *chart, const Stage *stage, int32_t abilities)
{
    *chart = chart_grid(stage);
    size_t count = chart_size(chart);
    chart->terrain = memory_array(count, 1);
    chart->doors = memory_array(count, 1);
    int16_t *effort = memory_array(count, sizeof *effort);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        Cell cell = chart_cell(chart, i);
        chart->terrain[i] = terrain_of(stage, cell) | (cell.x == 0 ? FIRST_COLUMN : 0) |
                            (cell.x == chart->columns - 1 ? LAST_COLUMN : 0);
    }
    int16_t full = (int16_t)(hero_reach(abilities).rise / CELL * UP_EFFORT + UP_EFFORT / 2);
    find_footholds(chart, effort, full);
    sweep_effort(chart, effort, -1, full);
    mark_unreached(chart, effort, TOO_HIGH);
    sweep_effort(chart, effort, 1, full);
    mark_unreached(chart, effort, TOO_FAR);
    find_needed(chart);
    free(effort);
}

void chart_free(Chart *chart)
{
    free(chart->terrain);
    free(chart->doors);
}

void chart_add_door(Chart *chart, Box box, int32_t number)
{
    Patch patch = patch_under(box);
    for (int32_t y = patch.first.y; y <= patch.last.y; y++) {
        for (int32_t x = patch.first.x; x <= patch.last.x; x++) {
            chart->doors[chart_index(chart, (Cell){x, y})] = (uint8_t)number;
        }
    }
}

/* What it costs to enter a place, by the way that the hero goes. */
typedef struct {
    int32_t across, up, down;
} Toll;

static Toll toll_of(const Chart *chart, int32_t index, bool weighs_gravity)
{
    int32_t terrain = chart->terrain[index];
    int32_t cost =
        terrain & WALLED ? WALL_COST : TICKS_A_CELL + (terrain & CLOGGED ? CLOG_COST : 0);
    if ((terrain & WALLED) || !weighs_gravity) {
        return (Toll){cost, cost, cost};
    }
    cost += (terrain & THORNY ? THORN_COST : 0) + (chart->doors[index] != NO_DOOR ? DOOR_COST : 0);
    return (Toll){.across = cost + (terrain & TOO_FAR ? FLIGHT_COST : 0),
                  .up = cost + (terrain & TOO_HIGH ? CLIMB_COST : 0),
                  .down = cost - TICKS_A_CELL / 2};
}

static void seed_box(Field *field, const Chart *chart, Frontier *open, Box box)
{
    Patch patch = patch_under(box);
    for (int32_t y = patch.first.y; y <= patch.last.y + 1; y++) {
        for (int32_t x = patch.first.x; x <= patch.last.x; x++) {
            /* In the row below the box, the hero's head touches it. */
            int32_t index = chart_index(chart, (Cell){x, y});
            int32_t distance = y > patch.last.y ? TICKS_A_CELL : 0;
            distance += chart->terrain[index] & WALLED ? WALL_COST : 0;
            if (distance < field->distances[index]) {
                field->distances[index] = distance;
                frontier_add(open, distance, index);
            }
        }
    }
}

static inline void offer(Field field, Frontier *open, int32_t place, int32_t distance, uint8_t door)
{
    if (distance < field.distances[place]) {
        field.distances[place] = distance;
        field.doors[place] = door;
        frontier_add(open, distance, place);
    }
}

/* Dijkstra's algorithm, backward from the destination. */
static void spread(Field field, const Chart *chart, Frontier *open, bool weighs_gravity)
{
    int32_t columns = chart->columns;
    int32_t last_row = columns * (chart->rows - 1);
    int32_t needed = chart->needed;
    for (int32_t to; needed > 0 && (to = frontier_take(open)) != FRONTIER_END;) {
        int32_t distance = field.distances[to];
        if (distance != open->distance) {
            continue;
        }
        int32_t terrain = chart->terrain[to];
        needed -= (terrain & NEEDED) != 0;
        Toll toll = toll_of(chart, to, weighs_gravity);
        uint8_t door = chart->doors[to] != NO_DOOR ? chart->doors[to] : field.doors[to];
        if (!(terrain & FIRST_COLUMN)) {
            offer(field, open, to - 1, distance + toll.across, door);
        }
        if (!(terrain & LAST_COLUMN)) {
            offer(field, open, to + 1, distance + toll.across, door);
        }
        if (to < last_row) {
            offer(field, open, to + columns, distance + toll.up, door);
        }
        if (to >= columns) {
            offer(field, open, to - columns, distance + toll.down, door);
        }
    }
}

void field_init(Field *field, const Chart *chart, const Box *boxes, int32_t count,
                bool weighs_gravity)
{
    size_t size = chart_size(chart);
    *field = (Field){memory_array(size, sizeof(int32_t)), memory_array(size, 1)};
    for (size_t i = 0; i < size; i++) {
        field->distances[i] = FARTHEST;
    }
    Frontier *open = frontier_create();
    for (int32_t i = 0; i < count; i++) {
        seed_box(field, chart, open, boxes[i]);
    }
    spread(*field, chart, open, weighs_gravity);
    frontier_destroy(open);
}

void field_free(Field *field)
{
    free(field->distances);
    free(field->doors);
}

/* The neighbour that is nearest the destination; the cell itself if none is nearer. */
static Cell downhill(const Field *field, const Chart *chart, Cell cell)
{
    int32_t best = chart_index(chart, cell);
    cell = chart_cell(chart, best);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        int32_t next = neighbour(chart, cell, WAYS[i]);
        if (next >= 0 && !(chart->terrain[next] & WALLED) &&
            field->distances[next] < field->distances[best]) {
            best = next;
        }
    }
    return chart_cell(chart, best);
}

int32_t field_distance(const Field *field, const Chart *chart, Vec feet)
{
    Cell cell = cell_of_feet(feet);
    int32_t way = downhill(field, chart, cell).x - cell.x;
    int32_t gained = way * (feet.x - cell_feet(cell).x) / (CELL / TICKS_A_CELL);
    return field->distances[chart_index(chart, cell)] - gained;
}

Cell field_heading(const Field *field, const Chart *chart, Vec feet)
{
    Cell from = chart_cell(chart, chart_index(chart, cell_of_feet(feet)));
    Cell to = from;
    Cell heading = {0, 0};
    for (int i = 0; i < LOOK_AHEAD; i++) {
        to = downhill(field, chart, to);
        heading.x = heading.x ? heading.x : int_sign(to.x - from.x);
        heading.y = heading.y ? heading.y : int_sign(to.y - from.y);
    }
    return heading;
}
