#include "cells.h"

enum { CRUMBLE_RETURN_TICKS = CRUMBLE_SHAKE_TICKS + 3 * TICKS_PER_SECOND };

/* `index` counts cells row by row. */
static void cells_set_gone(World *world, int32_t index, bool gone)
{
    if (gone) {
        bits_add(world->gone, index);
        bits_add(world->gone_words, index / 64);
        return;
    }
    bits_remove(world->gone, index);
    if (world->gone[index / 64] == 0) {
        bits_remove(world->gone_words, index / 64);
    }
}

void cells_restore_all(World *world, const Stage *stage)
{
    FOR_EACH_BIT (word, world->gone_words, cells_summary_words(stage)) {
        world->gone[word] = 0;
        bits_remove(world->gone_words, word);
    }
}

static int32_t index_of(const Step *step, Cell cell)
{
    return cell.y * step->stage->columns + cell.x;
}

static void remove_cell(Step *step, Cell cell)
{
    cells_set_gone(step->world, index_of(step, cell), true);
    Tile tile = stage_tile(step->stage, cell);
    step_emit_at(step, EVENT_BREAK, NULL, box_centre(cell_box(cell)), (int32_t)tile);
}

bool cells_break(Step *step, Box box)
{
    bool broke = false;
    CellRange range = terrain_cells(step->terrain, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            if (terrain_tile_within(step->terrain, (Cell){x, y}) == TILE_BREAKABLE) {
                remove_cell(step, (Cell){x, y});
                broke = true;
            }
        }
    }
    return broke;
}

static const Crumble *find_crumble(const Run *run, Cell cell)
{
    for (int32_t i = 0; i < run->crumble_count; i++) {
        if (run->crumbles[i].cell.x == cell.x && run->crumbles[i].cell.y == cell.y) {
            return &run->crumbles[i];
        }
    }
    return NULL;
}

static void forget_crumble(Run *run, int32_t index)
{
    run->crumble_count--;
    for (int32_t i = index; i < run->crumble_count; i++) {
        run->crumbles[i] = run->crumbles[i + 1];
    }
    run->crumbles[run->crumble_count] = (Crumble){0};
}

/* Brings a crumbled cell back, unless that would bury something. */
static bool try_return(Step *step, int32_t index)
{
    Run *run = &step->world->run;
    Cell cell = run->crumbles[index].cell;
    if (!step_is_free(step, cell_box(cell), NULL)) {
        return false;
    }
    cells_set_gone(step->world, index_of(step, cell), false);
    forget_crumble(run, index);
    return true;
}

/* When the list is full, the cell that has been gone longest comes back early. */
static bool make_room_for_crumble(Step *step)
{
    const Run *run = &step->world->run;
    for (int32_t i = 0; i < run->crumble_count && run->crumble_count == MAX_CRUMBLING; i++) {
        try_return(step, i);
    }
    return run->crumble_count < MAX_CRUMBLING;
}

void cells_tread(Step *step, Box box)
{
    if (!stage_has(step->stage, TILE_CRUMBLING)) {
        return;
    }
    Run *run = &step->world->run;
    CellRange range = terrain_cells(step->terrain, box_beside(box, SIDE_BOTTOM, 1));
    for (int32_t x = range.first.x; x <= range.last.x; x++) {
        Cell cell = {x, range.last.y};
        if (terrain_tile(step->terrain, cell) == TILE_CRUMBLING && !find_crumble(run, cell) &&
            make_room_for_crumble(step)) {
            run->crumbles[run->crumble_count++] = (Crumble){cell, 1};
            step_emit_at(step, EVENT_CRACK, NULL, box_centre(cell_box(cell)), 0);
        }
    }
}

void cells_tick(Step *step)
{
    Run *run = &step->world->run;
    for (int32_t i = run->crumble_count - 1; i >= 0; i--) {
        Crumble *crumble = &run->crumbles[i];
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
    const Crumble *crumble = find_crumble(&world->run, cell);
    return crumble && crumble->age <= CRUMBLE_SHAKE_TICKS ? crumble->age : 0;
}
