#include "quick_flood.h"

#include "nav_grid.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

typedef struct {
    NavGrid grid;
    bool *seen;
    Cell *pending;
    int32_t count;
} QuickFlood;

static void visit(QuickFlood *flood, Cell cell)
{
    const Stage *stage = flood->grid.stage;
    bool *seen = &flood->seen[nav_grid_index(&flood->grid, cell)];
    if (!*seen && stage_contains(stage, cell) && nav_grid_is_open(stage, cell)) {
        *seen = true;
        flood->pending[flood->count++] = cell;
    }
}

static void avoid(QuickFlood *flood, Box box)
{
    CellRange range = cells_under(box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            flood->seen[nav_grid_index(&flood->grid, (Cell){x, y})] = true;
        }
    }
}

bool quick_flood_finds_target(const Task *task)
{
    const Stage *stage = task->stage;
    QuickFlood flood = {.grid = nav_grid_bare(stage)};
    flood.seen = memory_array(nav_grid_size(&flood.grid), sizeof *flood.seen);
    flood.pending = memory_array(nav_grid_size(&flood.grid), sizeof *flood.pending);
    bool found = false;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (kind_info(stage->placements[slot].kind)->roles & ROLE_NEEDS_PARENT) {
            avoid(&flood, character_box(&stage->start[slot]));
        }
    }
    if (task->origin->run.state == STATE_PLAYING) {
        visit(&flood, cell_of_feet(world_hero(task->origin)->position));
        while (flood.count > 0) {
            Cell cell = flood.pending[--flood.count];
            visit(&flood, (Cell){cell.x, cell.y - 1});
            visit(&flood, (Cell){cell.x, cell.y + 1});
            visit(&flood, (Cell){cell.x - 1, cell.y});
            visit(&flood, (Cell){cell.x + 1, cell.y});
        }
        for (int32_t slot = 0; slot < stage->placement_count && !found; slot++) {
            found = task_aims_at(task, slot) &&
                    flood.seen[nav_grid_index(&flood.grid, stage->placements[slot].cell)];
        }
    }
    free(flood.seen);
    free(flood.pending);
    return found;
}
