#include "stroll.h"

#include "chart.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

typedef struct {
    Chart grid;
    bool *seen;
    Cell *pending;
    int32_t count;
} Stroll;

static void visit(Stroll *stroll, Cell cell)
{
    const Stage *stage = stroll->grid.stage;
    bool *seen = &stroll->seen[chart_index(&stroll->grid, cell)];
    if (!*seen && stage_contains(stage, cell) && chart_is_open(stage, cell)) {
        *seen = true;
        stroll->pending[stroll->count++] = cell;
    }
}

bool stroll_finds_target(const Task *task)
{
    const Stage *stage = task->stage;
    Stroll stroll = {.grid = chart_grid(stage)};
    stroll.seen = memory_array(chart_size(&stroll.grid), sizeof *stroll.seen);
    stroll.pending = memory_array(chart_size(&stroll.grid), sizeof *stroll.pending);
    bool found = false;
    if (task->origin->run.state == STATE_PLAYING) {
        visit(&stroll, cell_of_feet(world_hero(task->origin)->position));
        while (stroll.count > 0) {
            Cell cell = stroll.pending[--stroll.count];
            visit(&stroll, (Cell){cell.x, cell.y - 1});
            visit(&stroll, (Cell){cell.x, cell.y + 1});
            visit(&stroll, (Cell){cell.x - 1, cell.y});
            visit(&stroll, (Cell){cell.x + 1, cell.y});
        }
        for (int32_t slot = 0; slot < stage->placement_count && !found; slot++) {
            found = task_aims_at(task, slot) &&
                    stroll.seen[chart_index(&stroll.grid, stage->placements[slot].cell)];
        }
    }
    free(stroll.seen);
    free(stroll.pending);
    return found;
}
