/* A theme with a facade makes houses of its rock. The first cells under a floor are cut from one
 * strip of art, a storey to a cell, and a post stands wherever a storey ends. */

#include "patch.h"

enum { NO_STOREY = -1, MAX_STOREYS = 4 };

static bool has_rock(const Stage *stage, Cell cell)
{
    return is_rock(stage, cell.x * CELL_ART_PX + CELL_ART_PX / 2, (cell.y + 1) * CELL_ART_PX - 1);
}

static bool is_wet(const Stage *stage, Cell cell)
{
    return tile_has(continued_tile(stage, cell.x, cell.y), TRAIT_LIQUID);
}

/* Counted down from the floor. What holds water is left as stone, and so is all under that. */
static int storey_of(const Patch *patch, Cell cell)
{
    const Stage *stage = patch->stage;
    int storeys = int_min(patch->facade.height / CELL_ART_PX, MAX_STOREYS);
    for (int storey = 0; storey < storeys && has_rock(stage, cell); storey++) {
        if (is_wet(stage, (Cell){cell.x - 1, cell.y}) ||
            is_wet(stage, (Cell){cell.x + 1, cell.y})) {
            break;
        }
        cell.y--;
        if (!has_rock(stage, cell)) {
            return is_wet(stage, cell) ? NO_STOREY : storey;
        }
    }
    return NO_STOREY;
}

static void paint_outline(const Patch *patch, int x, int y)
{
    static const Point WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (!is_rock(patch->stage, x + WAYS[i].x, y + WAYS[i].y)) {
            patch_plot(patch, x + WAYS[i].x, y + WAYS[i].y, patch->ramps->rock[ROCK_INK]);
        }
    }
}

static void paint_storey(const Patch *patch, Cell cell, int storey)
{
    bool ends_left = storey_of(patch, (Cell){cell.x - 1, cell.y}) != storey;
    bool ends_right = storey_of(patch, (Cell){cell.x + 1, cell.y}) != storey;
    for (int down = 0; down < CELL_ART_PX; down++) {
        for (int across = 0; across < CELL_ART_PX; across++) {
            Point at = {cell.x * CELL_ART_PX + across, cell.y * CELL_ART_PX + down};
            int row = storey * CELL_ART_PX + down;
            int inset = int_min(ends_left ? across : CELL_ART_PX,
                                ends_right ? CELL_ART_PX - 1 - across : CELL_ART_PX);
            Color color = inset < CELL_ART_PX ? piece_color(&patch->post, inset, row) : (Color){0};
            if (color.a == 0) {
                color = piece_color(&patch->facade, floor_mod(at.x, patch->facade.width), row);
            }
            if (color.a > 0 && is_rock(patch->stage, at.x, at.y)) {
                patch_plot(patch, at.x, at.y, color);
                paint_outline(patch, at.x, at.y);
            }
        }
    }
}

void facade_paint(const Patch *patch)
{
    /* An outline can reach in from a cell just outside the patch. */
    Point corner = patch->corner;
    Cell first = {floor_div(corner.x - 1, CELL_ART_PX), floor_div(corner.y - 1, CELL_ART_PX)};
    for (Cell cell = first; cell.y * CELL_ART_PX <= corner.y + PATCH_SIDE; cell.y++) {
        for (cell.x = first.x; cell.x * CELL_ART_PX <= corner.x + PATCH_SIDE; cell.x++) {
            int storey = storey_of(patch, cell);
            if (storey != NO_STOREY) {
                paint_storey(patch, cell, storey);
            }
        }
    }
}
