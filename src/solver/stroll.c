#include "stroll.h"

#include "chart.h"

#include <stdlib.h>

typedef struct {
    Chart grid;
    bool *seen;
    Cell *pending;
    int32_t count;
} Stroll;

/* With room for the hero's head, and nothing to break. */
static bool is_open(const Stage *stage, Cell cell)
{
    Tile head = stage_tile(stage, (Cell){cell.x, cell.y - 1});
    return stage_contains(stage, cell) && !tile_is_block(stage_tile(stage, cell)) &&
           !tile_is_block(head) && !tile_is_slope(head);
}

static void visit(Stroll *stroll, Cell cell)
{
    bool *seen = &stroll->seen[chart_index(&stroll->grid, cell)];
    if (!*seen && is_open(stroll->grid.stage, cell)) {
        *seen = true;
        stroll->pending[stroll->count++] = cell;
    }
}

bool stroll_finds_target(const Task *task)
{
    const Stage *stage = task->stage;
    Stroll stroll = {.grid = chart_grid(stage)};
    stroll.seen = calloc(chart_size(&stroll.grid), sizeof *stroll.seen);
    stroll.pending = malloc(chart_size(&stroll.grid) * sizeof *stroll.pending);
    bool found = false;
    if (stroll.seen && stroll.pending && task->origin->run.state == STATE_PLAYING) {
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
