#include "auto_decorations.h"

#include "ground.h"

enum {
    CLEARING_CELLS = 5, /* each stretch of this many columns has one place for something large */
    CLEARING_TRIES = 4,
    MAX_NUDGE = 4,
    OVERHANG = 6, /* how far a decoration may reach into a cell that is not free */
    Z_CLEARING = Z_BEHIND_TERRAIN - 2,
    Z_PLANTS = Z_BEHIND_TERRAIN,
};
enum { SEED_CLEARING = 20, SEED_NUDGE, SEED_PICK = 50 };

static bool has_own_scenery(const StageFile *file)
{
    bool only_walls = file->decoration_count > 0;
    for (int i = 0; i < file->decoration_count; i++) {
        only_walls &= back_wall_named(file->decorations[i]) >= 0;
    }
    for (int i = 0; i < file->layer_count; i++) {
        only_walls &= file->layers[i].type == LAYER_DECORATIONS;
    }
    return file->layer_count > 0 && !only_walls;
}

void auto_decorations_init(AutoDecorations *auto_decorations, const Decorations *decorations,
                           const StageFile *file, const BackWalls *walls)
{
    auto_decorations->decorations = decorations;
    auto_decorations->fills_clearings = !has_own_scenery(file);
    auto_decorations->is_bare = ground_is_tileset(file);
    auto_decorations->walls = walls;
    const Stage *stage = &file->stage;
    for (int i = 0; i < stage->placement_count; i++) {
        Cell cell = stage->placements[i].cell;
        if (stage_contains(stage, cell)) {
            int bit = cell.y * stage->columns + cell.x;
            auto_decorations->occupied[bit / 8] |= (uint8_t)(1 << bit % 8);
        }
    }
}

bool auto_decorations_is_occupied(const AutoDecorations *auto_decorations, const Stage *stage,
                                  Cell cell)
{
    int bit = cell.y * stage->columns + cell.x;
    return stage_contains(stage, cell) && (auto_decorations->occupied[bit / 8] >> bit % 8 & 1);
}

/* Returns NULL if nothing grows there. */
static const Decoration *pick(const Decorations *decorations, Habitat habitat, Cell cell,
                              int attempt)
{
    int roll =
        hash_place(cell.x, cell.y, SEED_PICK + attempt * GROWS_COUNT + (int)habitat, ALL_CHANCES);
    for (int i = 0; i < decorations->count; i++) {
        const Decoration *decoration = &decorations->items[i];
        roll -= decoration->grows == habitat ? decoration->chance : 0;
        if (roll < 0) {
            return decoration;
        }
    }
    return NULL;
}

static bool is_open_ground(const Stage *stage, int x, int y)
{
    return continued_tile(stage, x, y) == TILE_AIR && tile_is_rock(continued_tile(stage, x, y + 1));
}

static bool is_clearing(const AutoDecorations *auto_decorations, const Stage *stage, Cell cell)
{
    int stretch = floor_div(cell.x, CLEARING_CELLS);
    int place = hash_place(stretch, cell.y, SEED_CLEARING, CLEARING_CELLS - 2);
    if (!auto_decorations->fills_clearings || floor_mod(cell.x, CLEARING_CELLS) != place) {
        return false;
    }
    for (int x = cell.x - 1; x <= cell.x + 1; x++) {
        if (auto_decorations_is_occupied(auto_decorations, stage, (Cell){x, cell.y})) {
            return false;
        }
    }
    return true;
}

/* Whether it would be clear of every tile and character, so that it hides nothing that counts. */
static bool fits_at(const AutoDecorations *auto_decorations, const Stage *stage, Cell cell,
                    Extent reach)
{
    int columns = (reach.sideways - OVERHANG + CELL_ART_PX / 2) / CELL_ART_PX;
    int rows = (reach.up - OVERHANG) / CELL_ART_PX;
    for (int y = cell.y - rows; y <= cell.y; y++) {
        for (int x = cell.x - columns; x <= cell.x + columns; x++) {
            if (continued_tile(stage, x, y) != TILE_AIR ||
                back_wall_at(auto_decorations->walls, (Cell){x, y}) != WALL_NONE ||
                auto_decorations_is_occupied(auto_decorations, stage, (Cell){x, y})) {
                return false;
            }
        }
    }
    return true;
}

/* Returns NULL if the cell is not a clearing, or nothing that was tried fits there. */
static const Decoration *pick_for_clearing(const AutoDecorations *auto_decorations,
                                           const Stage *stage, Cell cell)
{
    if (!is_clearing(auto_decorations, stage, cell)) {
        return NULL;
    }
    const Decorations *all = auto_decorations->decorations;
    Cell stretch = {floor_div(cell.x, CLEARING_CELLS), cell.y};
    const Decoration *neighbour = pick(all, GROWS_CLEARING, (Cell){stretch.x - 1, stretch.y}, 0);
    for (int attempt = 0; attempt < CLEARING_TRIES; attempt++) {
        const Decoration *large = pick(all, GROWS_CLEARING, stretch, attempt);
        if (large && large != neighbour && fits_at(auto_decorations, stage, cell, large->reach)) {
            return large;
        }
    }
    return NULL;
}

static void decorate_ground(const AutoDecorations *auto_decorations, const SceneryFrame *frame,
                            Cell cell)
{
    const Stage *stage = frame->stage;
    bool at_edge =
        !is_open_ground(stage, cell.x - 1, cell.y) || !is_open_ground(stage, cell.x + 1, cell.y);
    const Decoration *large = at_edge ? NULL : pick_for_clearing(auto_decorations, stage, cell);
    if (large) {
        decoration_draw(large, HAZE_NEAR, cell, frame, frame_draw_at(frame, cell, Z_CLEARING));
        return;
    }
    const Decoration *plant = pick(auto_decorations->decorations, GROWS_GROUND, cell, 0);
    bool is_twin =
        plant == pick(auto_decorations->decorations, GROWS_GROUND, (Cell){cell.x - 1, cell.y}, 0);
    if (!plant || is_twin || auto_decorations_is_occupied(auto_decorations, stage, cell) ||
        (at_edge && plant->reach.sideways > CELL_ART_PX / 2 + MAX_NUDGE)) {
        return;
    }
    Draw draw = frame_draw_at(frame, cell, Z_PLANTS);
    draw.at.x +=
        at_edge ? 0 : hash_place(cell.x, cell.y, SEED_NUDGE, 2 * MAX_NUDGE + 1) - MAX_NUDGE;
    decoration_draw(plant, HAZE_NEAR, cell, frame, draw);
}

/* For what grows under a ceiling or in a pool. */
static void decorate_ceiling_or_pool(const AutoDecorations *auto_decorations,
                                     const SceneryFrame *frame, Cell cell, Habitat habitat)
{
    const Decoration *plant = pick(auto_decorations->decorations, habitat, cell, 0);
    bool is_twin =
        plant == pick(auto_decorations->decorations, habitat, (Cell){cell.x - 1, cell.y}, 0);
    if (plant && !is_twin && !auto_decorations_is_occupied(auto_decorations, frame->stage, cell)) {
        decoration_draw(plant, HAZE_NEAR, cell, frame, frame_draw_at(frame, cell, Z_PLANTS));
    }
}

void auto_decorations_draw(const AutoDecorations *auto_decorations, const SceneryFrame *frame)
{
    if (auto_decorations->is_bare) {
        return;
    }
    const Stage *stage = frame->stage;
    CellRange cells = cells_in_view(frame, frame->camera, auto_decorations->decorations->reach);
    for (int y = cells.first.y; y <= cells.last.y; y++) {
        for (int x = cells.first.x; x <= cells.last.x; x++) {
            Tile tile = continued_tile(stage, x, y);
            Tile below = continued_tile(stage, x, y + 1);
            if (back_wall_at(auto_decorations->walls, (Cell){x, y}) == WALL_ROOM) {
                continue; /* nothing grows indoors */
            }
            if (tile == TILE_AIR && tile_is_rock(below)) {
                decorate_ground(auto_decorations, frame, (Cell){x, y});
            } else if (tile_look(tile) == LOOK_WATER && tile_is_rock(below)) {
                decorate_ceiling_or_pool(auto_decorations, frame, (Cell){x, y}, GROWS_POOL);
            } else if (tile == TILE_AIR && below == TILE_AIR &&
                       tile_is_rock(continued_tile(stage, x, y - 1))) {
                decorate_ceiling_or_pool(auto_decorations, frame, (Cell){x, y}, GROWS_CEILING);
            }
        }
    }
}
