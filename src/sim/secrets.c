#include "secrets.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* While the patches are worked out, this marks a cell that one of them may cover. */
enum { COVERABLE = -1 };

/* A longer row of such cells is taken to lead into the open. */
enum { LONGEST_COVERED_ROW = 24 };

static const Cell WAYS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

static int32_t index_of(const Stage *stage, Cell cell)
{
    return cell.y * stage->columns + cell.x;
}

static bool hides(const Stage *stage, Cell cell)
{
    return tile_has(stage_tile(stage, cell), TRAIT_HIDES);
}

static void mark_coverable(Stage *stage)
{
    for (int32_t i = 0; i < stage->columns * stage->rows; i++) {
        Tile tile = (Tile)stage->tiles[i];
        bool is_open = !tile_has(tile, TRAIT_BLOCK | TRAITS_SLOPE | TRAIT_LIQUID);
        stage->secrets[i] = is_open && tile != TILE_AIR ? COVERABLE : NO_SECRET;
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Cell cell = stage->placements[slot].cell;
        if (stage_contains(stage, cell) && stage_tile(stage, cell) == TILE_AIR) {
            stage->secrets[index_of(stage, cell)] = COVERABLE;
        }
    }
}

/* Whether what lies that way, past any cells that can be covered, is not open air. */
static bool is_closed(const Stage *stage, Cell cell, Cell way)
{
    for (int32_t i = 0; i < LONGEST_COVERED_ROW; i++) {
        cell = (Cell){cell.x + way.x, cell.y + way.y};
        if (!stage_contains(stage, cell)) {
            return way.y >= 0;
        }
        if (hides(stage, cell) || stage_secret_at(stage, cell) == NO_SECRET) {
            return stage_tile(stage, cell) != TILE_AIR;
        }
    }
    return false;
}

/* In the mouth of a passage one side is open, but the cell above shows that it is inside. */
static bool is_enclosed(const Stage *stage, Cell cell)
{
    bool left = is_closed(stage, cell, WAYS[2]);
    bool right = is_closed(stage, cell, WAYS[3]);
    return is_closed(stage, cell, WAYS[0]) && is_closed(stage, cell, WAYS[1]) &&
           ((left && right) || hides(stage, (Cell){cell.x, cell.y - 1}));
}

static void spread(Stage *stage, Cell first, Cell *queue)
{
    Secret secret = index_of(stage, first) + 1;
    stage->secrets[secret - 1] = secret;
    queue[0] = first;
    for (int32_t head = 0, count = 1; head < count; head++) {
        for (int i = 0; i < COUNT_OF(WAYS); i++) {
            Cell next = {queue[head].x + WAYS[i].x, queue[head].y + WAYS[i].y};
            if (stage_secret_at(stage, next) == COVERABLE &&
                (hides(stage, next) || is_enclosed(stage, next))) {
                stage->secrets[index_of(stage, next)] = secret;
                queue[count++] = next;
            }
        }
    }
}

void secrets_index(Stage *stage)
{
    free(stage->secrets);
    stage->secrets = NULL;
    if (!stage_has(stage, TRAIT_HIDES)) {
        return;
    }
    int32_t cells = stage->columns * stage->rows;
    stage->secrets = memory_array((size_t)cells, sizeof *stage->secrets);
    Cell *queue = memory_array((size_t)cells, sizeof *queue);
    mark_coverable(stage);
    for (int32_t i = 0; i < cells; i++) {
        Cell cell = {i % stage->columns, i / stage->columns};
        if (hides(stage, cell) && stage->secrets[i] == COVERABLE) {
            spread(stage, cell, queue);
        }
    }
    for (int32_t i = 0; i < cells; i++) {
        stage->secrets[i] = int_max(stage->secrets[i], NO_SECRET);
    }
    free(queue);
}

Secret world_secret_entered(const World *world, const Stage *stage)
{
    if (!stage->secrets) {
        return NO_SECRET;
    }
    CellRange range = terrain_cells(stage_terrain(stage), character_box(world_hero(world)));
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            if (stage_secret_at(stage, (Cell){x, y}) != NO_SECRET) {
                return stage_secret_at(stage, (Cell){x, y});
            }
        }
    }
    return NO_SECRET;
}

/* A patch that has been found has its first cell among those that are gone. */
bool world_has_found(const World *world, Secret secret)
{
    return bits_has(world->gone.words, secret - 1);
}

void secrets_discover(Step *step)
{
    const Stage *stage = step->stage;
    Secret secret = world_secret_entered(step->world, stage);
    if (secret != NO_SECRET && !world_has_found(step->world, secret)) {
        Cell first = {(secret - 1) % stage->columns, (secret - 1) / stage->columns};
        cell_set_put(&step->world->gone, stage, first, true);
        step_emit(step, EVENT_SECRET, world_hero(step->world), 0);
    }
}
