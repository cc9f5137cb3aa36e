/* The pale lip on whatever can be stood on, with the moss that hangs from it and the blades that
 * stand on it. It grows column by column from the rock's surface, so it follows any slope. */

#include "patch.h"

enum {
    CURL = 2, /* how far the lip spills over a ledge */
    SLOPE_EXTRA = 2,
    MAX_BLADE = 5,
    MIN_VINE = 6,
    MAX_VINE = 20,
    VINE_PERCENT = 5,
    /* The farthest that anything reaches from the surface pixel that it grows on. */
    REACH_SIDEWAYS = CURL,
    REACH_UP = MAX_BLADE,
    REACH_DOWN = 18 + MAX_VINE,
};
enum { SEED_TUFT = 10, SEED_SAG, SEED_VINE, SEED_VINE_LENGTH, SEED_BLADE, SEED_MEADOW };

/* Nothing grows under thorns, water or another block. */
static bool is_fertile(const Stage *stage, int x, int y)
{
    Tile above = continued_tile(stage, floor_div(x, CELL_ART_PX), floor_div(y - 1, CELL_ART_PX));
    if (tile_is_slope(above)) {
        int row = floor_div(y - 1, CELL_ART_PX);
        int open_side = floor_div(x, CELL_ART_PX) + (above == TILE_SLOPE_UP ? -1 : 1);
        return continued_tile(stage, open_side, row) != TILE_WATER;
    }
    return above == TILE_AIR || above == TILE_PLANK;
}

static bool is_sloping(const Stage *stage, int x, int y)
{
    return tile_is_slope(
        stage_tile(stage, (Cell){floor_div(x, CELL_ART_PX), floor_div(y, CELL_ART_PX)}));
}

static int moss_length(const Stage *stage, int x, int y)
{
    static const int SCALLOP[] = {0, 2, 3, 2, 1, 0};
    int width = COUNT_OF(SCALLOP);
    int row = floor_div(y, CELL_ART_PX);
    int sag = line_noise(x, 13, SEED_SAG + row * width);
    return 3 + SCALLOP[floor_mod(x, width)] + scatter(floor_div(x, width), row, SEED_TUFT, 3) +
           sag * sag * sag * 6 / (NOISE_ONE * NOISE_ONE * NOISE_ONE) +
           (is_sloping(stage, x, y) ? SLOPE_EXTRA : 0);
}

static Color moss_color(const Ramps *ramps, int down, int length, int pale_rows)
{
    if (down >= length) {
        return down == length ? ramps->moss[MOSS_SHADOW] : ramps->rock[ROCK_JOINT];
    }
    if (down < pale_rows) {
        return ramps->moss[MOSS_PALE];
    }
    int tenths = down * 10 / length;
    return ramps->moss[tenths < 4 ? MOSS_LIGHT : tenths < 7 ? MOSS_MID : MOSS_DARK];
}

static void paint_lip(const Patch *patch, int x, int y, int length)
{
    const Stage *stage = patch->stage;
    /* A diagonal needs two pixels in each column to look like an unbroken line. */
    int pale_rows = is_sloping(stage, x, y) ? 2 : 1;
    for (int side = -CURL; side <= CURL; side++) {
        bool spills = !is_rock(stage, x + side, y) && !is_rock(stage, x + side, y + CURL + 1);
        for (int down = int_abs(side); (side == 0 || spills) && down <= length + 1; down++) {
            patch_plot(patch, x + side, y + down,
                       moss_color(patch->ramps, down, length, pale_rows));
        }
    }
}

static void paint_vine(const Patch *patch, int x, int y, int from)
{
    const Color *moss = patch->ramps->moss;
    int end = from + MIN_VINE + scatter(x, y, SEED_VINE_LENGTH, MAX_VINE - MIN_VINE);
    for (int down = from; down < end; down++) {
        bool leaf = down % 3 == 0;
        patch_plot(patch, x, y + down, moss[leaf ? MOSS_MID : MOSS_DARK]);
        if (leaf) {
            patch_plot(patch, down % 2 ? x + 1 : x - 1, y + down, moss[MOSS_MID]);
        }
    }
}

static void paint_blade(const Patch *patch, int x, int y)
{
    const Color *moss = patch->ramps->moss;
    int roll = scatter(x, y, SEED_BLADE, NOISE_ONE);
    bool in_meadow = line_noise(x, 7, SEED_MEADOW) > NOISE_ONE / 2;
    int height = in_meadow ? roll * roll * MAX_BLADE / (NOISE_ONE * NOISE_ONE) : 0;
    patch_plot(patch, x, y - 1, moss[MOSS_SHADOW]);
    for (int up = 1; up <= height; up++) {
        patch_plot(patch, x + up / 3, y - up, moss[up < 2 ? MOSS_MID : MOSS_LIGHT]);
    }
}

void turf_paint(const Patch *patch)
{
    const Stage *stage = patch->stage;
    Point corner = patch->corner;
    for (int x = corner.x - REACH_SIDEWAYS; x < corner.x + PATCH_SIDE + REACH_SIDEWAYS; x++) {
        for (int y = corner.y - REACH_DOWN; y < corner.y + PATCH_SIDE + REACH_UP; y++) {
            if (!is_rock(stage, x, y) || is_rock(stage, x, y - 1) || !is_fertile(stage, x, y)) {
                continue;
            }
            int length = moss_length(stage, x, y);
            paint_lip(patch, x, y, length);
            if (scatter(x, y, SEED_VINE, 100) < VINE_PERCENT) {
                paint_vine(patch, x, y, length);
            }
            paint_blade(patch, x, y);
        }
    }
}
