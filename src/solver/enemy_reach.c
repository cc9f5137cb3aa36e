#include "enemy_reach.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* More than a knockback and a step up onto a head add to a leap, or a pogo to a jump. */
static const Fixed KNOCK_AND_STEP = 2 * CELL;

typedef struct {
    NavGrid grid;
    bool *enemy_cells;
    int32_t *open;
    int32_t count;
} EnemyReach;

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

Fixed stage_fetch_reach(const Stage *stage)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (wanders(stage, slot) && !stage_aid(stage, slot).is_plain) {
            return FETCH_REACH;
        }
    }
    /* A rider takes what its mount walks past, for as far as it overhangs the mount. */
    return stage_has_wanderers(stage) ? kind_info(KIND_PLAYER)->size.x : 0;
}

Fixed enemy_lift_bound(const Stage *stage, int32_t abilities)
{
    /* With a stump or a second enemy to stand on, the hero can lift an enemy again and again. */
    Fixed lift = 0;
    bool pushed = has_pushers(stage);
    for (int32_t slot = HERO_SLOT + 1; slot < stage->placement_count; slot++) {
        Aid aid = stage_aid(stage, slot);
        const Character *start = &stage->start[slot];
        if (aid.type == AID_WALKS && aid.is_plain && lift == 0) {
            /* The hero may be knocked up beside it, get onto it, and leap again. */
            lift = KNOCK_AND_STEP + start->size.y + hero_reach(0).rise;
        } else if ((aid.type != AID_NONE && aid.type != AID_FOOTHOLD) ||
                   (pushed && can_be_shoved(start))) {
            return 0;
        }
    }
    return abilities & ABILITY_PLANT ? 0 : lift;
}

static void add_cell(EnemyReach *reach, Cell cell)
{
    int32_t index = nav_grid_index(&reach->grid, cell);
    Tile tile = stage_tile(reach->grid.stage, nav_grid_cell(&reach->grid, index));
    if (!reach->enemy_cells[index] && !tile_is_wall(tile)) {
        reach->enemy_cells[index] = true;
        reach->open[reach->count++] = index;
    }
}

static void add_box(EnemyReach *reach, Box box)
{
    CellRange range = nav_grid_cells_under(&reach->grid, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            add_cell(reach, (Cell){x, y});
        }
    }
}

static void spread(EnemyReach *reach, bool upward)
{
    for (int32_t i = 0; i < reach->count; i++) {
        Cell cell = nav_grid_cell(&reach->grid, reach->open[i]);
        add_cell(reach, (Cell){cell.x - 1, cell.y});
        add_cell(reach, (Cell){cell.x + 1, cell.y});
        add_cell(reach, (Cell){cell.x, cell.y + 1});
        add_cell(reach, (Cell){cell.x, cell.y - upward});
    }
}

/* Whether anything that the wanderers can get to could take one of them upward. */
static bool may_rise(const EnemyReach *reach)
{
    const Stage *stage = reach->grid.stage;
    for (int32_t i = 0; i < reach->count; i++) {
        Tile tile = stage_tile(stage, nav_grid_cell(&reach->grid, reach->open[i]));
        if (tile_has(tile, TRAIT_LIQUID | TRAITS_SLOPE)) {
            return true;
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Aid aid = stage_aid(stage, slot);
        if (aid.type == AID_ROAMS || ((aid.type == AID_FOOTHOLD || aid.type == AID_LAUNCH) &&
                                      enemy_reach_touches(reach->enemy_cells, &reach->grid,
                                                          box_grown(aid.area, CELL, CELL)))) {
            return true;
        }
    }
    return false;
}

bool enemy_reach_touches(const bool *enemy_cells, const NavGrid *grid, Box box)
{
    CellRange range = cells_under(box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            if (enemy_cells[nav_grid_index(grid, (Cell){x, y})]) {
                return true;
            }
        }
    }
    return false;
}

bool *enemy_reach_find(const Task *task)
{
    const Stage *stage = task->stage;
    Box everywhere = {0, -CELL, stage->columns * CELL, (stage->rows + 1) * CELL};
    EnemyReach reach = {.grid = nav_grid_bare(stage)};
    reach.enemy_cells = memory_array(nav_grid_size(&reach.grid), sizeof(bool));
    reach.open = memory_array(nav_grid_size(&reach.grid), sizeof(int32_t));
    bool pushed = has_pushers(stage);
    for (int32_t slot = HERO_SLOT + 1; slot < stage->placement_count; slot++) {
        const Character *start = &stage->start[slot];
        if (stage_aid(stage, slot).type == AID_PASSES_WALLS) {
            add_box(&reach, everywhere);
            break;
        }
        if (wanders(stage, slot) || (pushed && can_be_shoved(start))) {
            add_box(&reach, stage_place_box(stage, slot));
        }
    }
    const World *world = task->origin;
    for (int32_t slot = world_next_live(world, HERO_SLOT + 1); slot >= 0;
         slot = world_next_live(world, slot + 1)) {
        if (world->characters[slot].body & (BODY_LOOSE | BODY_RIDEABLE)) {
            add_box(&reach, character_box(&world->characters[slot]));
        }
    }
    spread(&reach, false);
    if (may_rise(&reach)) {
        spread(&reach, true);
    }
    free(reach.open);
    return reach.enemy_cells;
}
