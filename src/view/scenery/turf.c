/* The rock's surface: the pale turf on whatever can be stood on, and the eaves under a ceiling.
 * Each is a strip of the theme's art, laid column by column, so it follows any slope. */

#include "patch.h"

enum {
    CURL = 2,       /* how far the turf spills over a ledge */
    CURL_DEPTH = 8, /* of the rows that spill */
    WORN_CORNER = 4,
    END_REACH =
        6, /* the most that a theme's own end of the turf shows, past a ledge and above it */
};

/* Clear above and below the strip. Row 0 lies on the rock's edge. */
static Color strip_color(const Strip *strip, int x, int row)
{
    if (row < -strip->above || row >= strip->below) {
        return (Color){0};
    }
    return image_pixel(strip->image, strip->edge.x + floor_mod(x, strip->width),
                       strip->edge.y + row);
}

static void plot_opaque(const Patch *patch, int x, int y, Color color)
{
    if (color.a > 0) {
        patch_plot(patch, x, y, color);
    }
}

static Tile tile_under_pixel(const Stage *stage, int x, int y)
{
    return continued_tile(stage, floor_div(x, CELL_ART_PX), floor_div(y, CELL_ART_PX));
}

/* Nothing grows under thorns, water or another block. */
static bool grows_turf(const Stage *stage, int x, int y)
{
    Tile above = tile_under_pixel(stage, x, y - 1);
    if (tile_is_slope(above)) {
        int open_side = x + (tile_has(above, TRAIT_SLOPE_UP) ? -CELL_ART_PX : CELL_ART_PX);
        return !tile_has(tile_under_pixel(stage, open_side, y - 1), TRAIT_LIQUID);
    }
    return tile_has(above, TRAIT_EMPTY | TRAIT_ONE_WAY | TRAIT_CLIMBABLE);
}

static bool is_sloping(const Stage *stage, int x, int y)
{
    return tile_is_slope(
        stage_tile(stage, (Cell){floor_div(x, CELL_ART_PX), floor_div(y, CELL_ART_PX)}));
}

/* The picture is of a right-hand end, with its origin just past the floor's last pixel. */
static void paint_end(const Patch *patch, int x, int y, int side)
{
    const Piece *end = &patch->turf_end;
    for (int out = 0; out < END_REACH; out++) {
        for (int down = -END_REACH; down < CELL_ART_PX; down++) {
            int at = x + side * (out + 1);
            if (!is_rock(patch->stage, at, y + down)) {
                plot_opaque(patch, at, y + down,
                            piece_color(end, end->origin.x + out, end->origin.y + down));
            }
        }
    }
}

/* Rounds the turf off over a ledge on the left (-1) or right (1), with an outline. */
static void paint_curl(const Patch *patch, int x, int y, int side)
{
    const Stage *stage = patch->stage;
    if (is_rock(stage, x + side, y) || is_rock(stage, x + side, y + CURL + 1)) {
        return;
    }
    if (patch->turf_end.height > 1) {
        paint_end(patch, x, y, side);
        return;
    }
    for (int out = 1; out <= CURL + 1; out++) {
        int top = out - 1;
        for (int down = top - 1; down <= CURL_DEPTH - out; down++) {
            bool is_rim = out > CURL || down < top || down == CURL_DEPTH - out;
            if (out <= CURL || down >= top) {
                plot_opaque(patch, x + side * out, y + down,
                            strip_color(&patch->turf, x, is_rim ? -1 : down - top));
            }
        }
    }
}

static void paint_turf(const Patch *patch, int x, int y)
{
    /* On a slope the turf is stretched downward, so that it looks as thick and its pale line is
     * unbroken. */
    bool sloping = is_sloping(patch->stage, x, y);
    for (int down = -patch->turf.above; down < STRIP_MAX_REACH; down++) {
        int row = sloping && down > 0 ? down * 2 / 3 : down;
        plot_opaque(patch, x, y + down, strip_color(&patch->turf, x, row));
    }
    paint_curl(patch, x, y, -1);
    paint_curl(patch, x, y, 1);
}

static bool has_silt(const Patch *patch, int x, int y)
{
    Tile above = tile_under_pixel(patch->stage, x, y - 1);
    /* A slope with no turf is under water. */
    return patch->silt.width > 0 && (tile_has(above, TRAIT_LIQUID) || tile_is_slope(above));
}

static void paint_strip(const Patch *patch, const Strip *strip, int x, int y)
{
    for (int down = -strip->above; down < strip->below; down++) {
        plot_opaque(patch, x, y + down, strip_color(strip, x, down));
    }
}

static bool has_eaves(const Stage *stage, int x, int y)
{
    return tile_under_pixel(stage, x, y) == TILE_AIR && is_rock(stage, x, y - 1) &&
           is_rock(stage, x - WORN_CORNER, y - 1) && is_rock(stage, x + WORN_CORNER, y - 1);
}

void turf_paint(const Patch *patch)
{
    const Stage *stage = patch->stage;
    Point corner = patch->corner;
    int above = int_max(END_REACH, int_max(patch->turf.above, patch->eaves.above));
    int bottom = corner.y + PATCH_SIDE + above;
    for (int x = corner.x - END_REACH; x < corner.x + PATCH_SIDE + END_REACH; x++) {
        for (int y = corner.y - STRIP_MAX_REACH; y <= bottom; y++) {
            if (floor_mod(y, CELL_ART_PX) == 0 && has_eaves(stage, x, y)) {
                paint_strip(patch, &patch->eaves, x, y);
            } else if (!is_rock(stage, x, y) || is_rock(stage, x, y - 1)) {
                continue;
            } else if (grows_turf(stage, x, y)) {
                paint_turf(patch, x, y);
            } else if (has_silt(patch, x, y)) {
                paint_strip(patch, &patch->silt, x, y);
            }
        }
    }
}
