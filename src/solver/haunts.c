#include "haunts.h"

#include <stdlib.h>

typedef struct {
    Chart grid;
    bool *haunted;
    int32_t *open;
    int32_t count;
} Haunts;

static bool wanders(const Stage *stage, int32_t slot)
{
    AidType type = stage_aid(stage, slot).type;
    return type == AID_WALKS || type == AID_ANYTHING;
}

bool stage_has_wanderers(const Stage *stage)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (wanders(stage, slot)) {
            return true;
        }
    }
    return false;
}

static void haunt(Haunts *haunts, Cell cell)
{
    int32_t index = chart_index(&haunts->grid, cell);
    Tile tile = stage_tile(haunts->grid.stage, chart_cell(&haunts->grid, index));
    if (!haunts->haunted[index] && tile != TILE_SOLID && tile != TILE_ICE) {
        haunts->haunted[index] = true;
        haunts->open[haunts->count++] = index;
    }
}

static void haunt_box(Haunts *haunts, Box box)
{
    Patch patch = patch_under(box);
    for (int32_t y = patch.first.y; y <= patch.last.y; y++) {
        for (int32_t x = patch.first.x; x <= patch.last.x; x++) {
            haunt(haunts, (Cell){x, y});
        }
    }
}

static void spread(Haunts *haunts, bool upward)
{
    for (int32_t i = 0; i < haunts->count; i++) {
        Cell cell = chart_cell(&haunts->grid, haunts->open[i]);
        haunt(haunts, (Cell){cell.x - 1, cell.y});
        haunt(haunts, (Cell){cell.x + 1, cell.y});
        haunt(haunts, (Cell){cell.x, cell.y + 1});
        haunt(haunts, (Cell){cell.x, cell.y - upward});
    }
}

/* Whether anything that the wanderers can get to could take one of them upward. */
static bool may_rise(const Haunts *haunts)
{
    const Stage *stage = haunts->grid.stage;
    for (int32_t i = 0; i < haunts->count; i++) {
        Tile tile = stage_tile(stage, chart_cell(&haunts->grid, haunts->open[i]));
        if (tile == TILE_WATER || tile_is_slope(tile)) {
            return true;
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Aid aid = stage_aid(stage, slot);
        if (aid.type == AID_ANYTHING ||
            (aid.type != AID_NONE && aid.type != AID_WALKS &&
             haunts_touch(haunts->haunted, &haunts->grid, box_grown(aid.area, CELL, CELL)))) {
            return true;
        }
    }
    return false;
}

bool haunts_touch(const bool *haunted, const Chart *grid, Box box)
{
    Patch patch = patch_under(box);
    for (int32_t y = patch.first.y; y <= patch.last.y; y++) {
        for (int32_t x = patch.first.x; x <= patch.last.x; x++) {
            if (haunted[chart_index(grid, (Cell){x, y})]) {
                return true;
            }
        }
    }
    return false;
}

bool *haunts_find(const Task *task)
{
    const Stage *stage = task->stage;
    Box everywhere = {0, 0, stage->columns * CELL, stage->rows * CELL};
    Haunts haunts = {.grid = chart_grid(stage)};
    haunts.haunted = calloc(chart_size(&haunts.grid), sizeof(bool));
    haunts.open = calloc(chart_size(&haunts.grid), sizeof(int32_t));
    if (!haunts.haunted || !haunts.open) {
        free(haunts.haunted);
        free(haunts.open);
        return NULL;
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        /* A child is taken wherever its parent goes, and some pass through walls. */
        bool attached = stage->start[slot].body & BODY_ATTACHED;
        if (wanders(stage, slot)) {
            haunt_box(&haunts, attached ? everywhere : character_box(&stage->start[slot]));
        }
    }
    const World *world = task->origin;
    for (int32_t slot = world_next_live(world, HERO_SLOT + 1); slot >= 0;
         slot = world_next_live(world, slot + 1)) {
        if (world->characters[slot].body & (BODY_LOOSE | BODY_RIDEABLE)) {
            haunt_box(&haunts, character_box(&world->characters[slot]));
        }
    }
    spread(&haunts, false);
    if (may_rise(&haunts)) {
        spread(&haunts, true);
    }
    free(haunts.open);
    return haunts.haunted;
}
