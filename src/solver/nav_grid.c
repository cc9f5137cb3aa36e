#include "nav_grid.h"

#include "known_traits.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* A jump is modelled as a store of effort. Each cell up or across uses some of it, and each cell
 * down gives some back. */
enum { UP_EFFORT = 12, ACROSS_EFFORT = 5, DOWN_EFFORT = -4, MOUNT_CELLS = 4 };

static uint16_t terrain_of(const Stage *stage, Cell cell)
{
    Tile feet = stage_tile(stage, cell);
    Tile head = stage_tile(stage, (Cell){cell.x, cell.y - 1});
    if (tile_is_wall(feet) || tile_is_wall(head) || tile_is_slope(head)) {
        return WALLED | (tile_is_wall(feet) ? 0 : LOW_ROOF);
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
    return tile_has(feet, TRAIT_LIQUID | TRAITS_SLOPE | TRAIT_CLIMBABLE) ||
           !traits_are_known(tile_traits(feet)) ||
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
        return aid.area.left != aid.area.right
                   ? aid.area
                   : (Box){box.left - CELL, box.top - MOUNT_CELLS * CELL, box.right + CELL,
                           box.bottom};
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
        Box area = helped_area(grid->stage, slot);
        if (area.left == area.right) {
            continue;
        }
        CellRange range = nav_grid_cells_under(grid, area);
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

static void mark_unreached(NavGrid *grid, const int16_t *effort, uint16_t mark)
{
    for (int32_t i = 0; i < grid->columns * grid->rows; i++) {
        grid->terrain[i] |= effort[i] < 0 ? mark : 0;
    }
}

static void mark_needed(NavGrid *grid, Cell cell)
{
    uint16_t *terrain = &grid->terrain[nav_grid_index(grid, cell)];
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

static int compare_exits(const void *a, const void *b)
{
    const NavDoor *first = a;
    const NavDoor *second = b;
    return first->to != second->to ? first->to - second->to : first->slot - second->slot;
}

static void find_doors(NavGrid *grid)
{
    const Stage *stage = grid->stage;
    int capacity = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        int32_t destination = stage_destination(stage, slot);
        if (destination != 0) {
            NavDoor door = {slot, nav_grid_index(grid, stage->placements[slot].cell),
                            nav_grid_index(grid, stage->placements[destination].cell), NO_GATE};
            grid->terrain[door.from] |= DOOR_IN;
            grid->terrain[door.to] |= DOOR_OUT;
            grid->doors = array_reserve(grid->doors, &capacity, grid->door_count + 1, sizeof door);
            grid->doors[grid->door_count++] = door;
        }
    }
    if (grid->door_count > 0) {
        qsort(grid->doors, (size_t)grid->door_count, sizeof *grid->doors, compare_exits);
    }
}

void nav_grid_init(NavGrid *grid, const Stage *stage, int32_t abilities)
{
    *grid = nav_grid_bare(stage);
    size_t count = nav_grid_size(grid);
    grid->terrain = memory_array(count, sizeof *grid->terrain);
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
    find_doors(grid);
    free(effort);
}

void nav_grid_free(NavGrid *grid)
{
    free(grid->terrain);
    free(grid->gates);
    free(grid->doors);
}

static void number_cells(NavGrid *grid, Box box, int32_t gate, uint16_t mark)
{
    CellRange range = nav_grid_cells_under(grid, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            int32_t index = nav_grid_index(grid, (Cell){x, y});
            if (!(grid->terrain[index] & BARRIER)) {
                grid->gates[index] = (uint8_t)gate;
                grid->terrain[index] |= mark;
            }
        }
    }
}

void nav_grid_add_barrier(NavGrid *grid, Box box, int32_t gate)
{
    number_cells(grid, box, gate, BARRIER);
}

void nav_grid_add_help(NavGrid *grid, int32_t slot, int32_t gate)
{
    number_cells(grid, helped_area(grid->stage, slot), gate, 0);
}

void nav_grid_lock_door(NavGrid *grid, int32_t slot, int32_t gate)
{
    for (int32_t i = 0; i < grid->door_count; i++) {
        grid->doors[i].gate = grid->doors[i].slot == slot ? gate : grid->doors[i].gate;
    }
}

const NavDoor *nav_grid_door_at(const NavGrid *grid, Cell cell)
{
    int32_t index = nav_grid_index(grid, cell);
    for (int32_t i = 0; (grid->terrain[index] & DOOR_IN) && i < grid->door_count; i++) {
        if (grid->doors[i].from == index) {
            return &grid->doors[i];
        }
    }
    return NULL;
}
