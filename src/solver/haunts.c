#include "haunts.h"

#include <kodama/os/memory.h>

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
    return type != AID_NONE && type != AID_FOOTHOLD && type != AID_LAUNCH;
}

/* Whether anything in the stage shoves other bodies sideways, as a platform does. */
static bool has_pushers(const Stage *stage)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if ((stage->start[slot].body & (BODY_PUSHES | BODY_STRETCHES)) == BODY_PUSHES) {
            return true;
        }
    }
    return false;
}

static bool can_be_shoved(const Character *character)
{
    return (character->body & (BODY_SOLID | BODY_PUSHES | BODY_ANCHORED)) == BODY_SOLID;
}

bool stage_has_wanderers(const Stage *stage)
{
    bool pushed = has_pushers(stage);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (wanders(stage, slot) ||
            (slot != HERO_SLOT && pushed && can_be_shoved(&stage->start[slot]))) {
            return true;
        }
    }
    return false;
}

static void haunt(Haunts *haunts, Cell cell)
{
    int32_t index = chart_index(&haunts->grid, cell);
    Tile tile = stage_tile(haunts->grid.stage, chart_cell(&haunts->grid, index));
    if (!haunts->haunted[index] && !tile_is_wall(tile)) {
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
        if (tile_has(tile, TRAIT_LIQUID | TRAITS_SLOPE)) {
            return true;
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Aid aid = stage_aid(stage, slot);
        if (aid.type == AID_ROAMS ||
            ((aid.type == AID_FOOTHOLD || aid.type == AID_LAUNCH) &&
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
    Box everywhere = {0, -CELL, stage->columns * CELL, (stage->rows + 1) * CELL};
    Haunts haunts = {.grid = chart_grid(stage)};
    haunts.haunted = memory_array(chart_size(&haunts.grid), sizeof(bool));
    haunts.open = memory_array(chart_size(&haunts.grid), sizeof(int32_t));
    bool pushed = has_pushers(stage);
    for (int32_t slot = HERO_SLOT + 1; slot < stage->placement_count; slot++) {
        const Character *start = &stage->start[slot];
        if (stage_aid(stage, slot).type == AID_PASSES_WALLS) {
            haunt_box(&haunts, everywhere);
            break;
        }
        if (wanders(stage, slot) || (pushed && can_be_shoved(start))) {
            haunt_box(&haunts, character_box(start));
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
