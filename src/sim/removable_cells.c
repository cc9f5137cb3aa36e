#include "removable_cells.h"

enum { CRUMBLE_RETURN_TICKS = CRUMBLE_SHAKE_TICKS + 3 * TICKS_PER_SECOND };

static void remove_cell(Step *step, Cell cell)
{
    cell_set_put(&step->world->gone, step->stage, cell, true);
    Tile tile = stage_tile(step->stage, cell);
    step_emit_at(step, EVENT_BREAK, NULL, box_centre(cell_box(cell)), (int32_t)tile);
}

static bool break_cells(Step *step, Box box, Traits spared)
{
    bool broke = false;
    CellRange range = terrain_cells(step->terrain, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            Tile tile = terrain_tile_within(step->terrain, (Cell){x, y});
            if (tile_has(tile, TRAIT_BREAKS) && !tile_has(tile, spared)) {
                remove_cell(step, (Cell){x, y});
                broke = true;
            }
        }
    }
    return broke;
}

bool cells_break(Step *step, Box box)
{
    return break_cells(step, box, TRAIT_HARD);
}

void cells_smash(Step *step, Box box)
{
    break_cells(step, box, 0);
}

void cells_burn_away(Step *step, Cell cell)
{
    if (tile_has(terrain_tile(step->terrain, cell), TRAIT_BURNS)) {
        cell_set_put(&step->world->gone, step->stage, cell, true);
    }
}

static const Crumble *find_crumble(const Crumbling *crumbling, Cell cell)
{
    for (int32_t i = 0; i < crumbling->count; i++) {
        if (crumbling->cells[i].cell.x == cell.x && crumbling->cells[i].cell.y == cell.y) {
            return &crumbling->cells[i];
        }
    }
    return NULL;
}

static void forget_crumble(Crumbling *crumbling, int32_t index)
{
    crumbling->count--;
    for (int32_t i = index; i < crumbling->count; i++) {
        crumbling->cells[i] = crumbling->cells[i + 1];
    }
    crumbling->cells[crumbling->count] = (Crumble){0};
}

/* Brings a crumbled cell back, unless that would bury something. */
static bool try_return(Step *step, int32_t index)
{
    Crumbling *crumbling = &step->world->crumbling;
    Cell cell = crumbling->cells[index].cell;
    if (!step_is_free(step, cell_box(cell), NULL)) {
        return false;
    }
    cell_set_put(&step->world->gone, step->stage, cell, false);
    forget_crumble(crumbling, index);
    return true;
}

/* When the list is full, the cell that has been gone longest comes back early. */
static bool can_add_crumble(Step *step)
{
    const Crumbling *crumbling = &step->world->crumbling;
    for (int32_t i = 0; i < crumbling->count && crumbling->count == MAX_CRUMBLING; i++) {
        try_return(step, i);
    }
    return crumbling->count < MAX_CRUMBLING;
}

void cells_step_on(Step *step, Box box)
{
    if (!stage_has(step->stage, TRAIT_CRUMBLES)) {
        return;
    }
    Crumbling *crumbling = &step->world->crumbling;
    CellRange range = terrain_cells(step->terrain, box_beside(box, SIDE_BOTTOM, 1));
    for (int32_t x = range.first.x; x <= range.last.x; x++) {
        Cell cell = {x, range.last.y};
        if (tile_has(terrain_tile(step->terrain, cell), TRAIT_CRUMBLES) &&
            !find_crumble(crumbling, cell) && can_add_crumble(step)) {
            crumbling->cells[crumbling->count++] = (Crumble){cell, 1};
            step_emit_at(step, EVENT_CRACK, NULL, box_centre(cell_box(cell)), 0);
        }
    }
}

void cells_tick(Step *step)
{
    Crumbling *crumbling = &step->world->crumbling;
    for (int32_t i = crumbling->count - 1; i >= 0; i--) {
        Crumble *crumble = &crumbling->cells[i];
        if (crumble->age == CRUMBLE_RETURN_TICKS) {
            try_return(step, i);
        } else if (crumble->age++ == CRUMBLE_SHAKE_TICKS) {
            remove_cell(step, crumble->cell);
        }
    }
}

Tile world_tile(const World *world, const Stage *stage, Cell cell)
{
    return terrain_tile(world_terrain(world, stage), cell);
}

int32_t world_cell_shaking(const World *world, Cell cell)
{
    const Crumble *crumble = find_crumble(&world->crumbling, cell);
    return crumble && crumble->age <= CRUMBLE_SHAKE_TICKS ? crumble->age : 0;
}
