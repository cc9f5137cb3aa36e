/* A square of terrain while it is painted: its rock (rock.c), any house fronts (facade.c), then
 * its turf (turf.c).
 *
 * A pixel's colour depends only on the tiles and on its place in the stage, never on the patch that
 * it falls in. That is why patches join with no seam. */
#pragma once

#include "scenery_frame.h"

enum { PATCH_SIDE = 4 * CELL_ART_PX, STRIP_MAX_REACH = 40 };

/* The steps of the theme's ramps, dark to light. */
enum { ROCK_INK, ROCK_JOINT, ROCK_DEEP, ROCK_TONES = 7 };
enum { MOSS_SHADOW, MOSS_DARK, MOSS_MID, MOSS_LIGHT, MOSS_PALE, MOSS_TONES };

typedef struct {
    Color rock[ROCK_TONES], moss[MOSS_TONES];
} Ramps;

/* A sprite that repeats along the rock's edge, which lies `above` rows under its top. */
typedef struct {
    const Image *image;
    Point edge; /* in the image, at the sprite's left */
    int width;
    int above, below; /* each from 0 to STRIP_MAX_REACH */
} Strip;

/* A sprite that a theme may leave out, which is then 0 by 0. */
typedef struct {
    const Image *image;
    Point corner; /* in the image */
    int width, height;
    Point origin;
} Piece;

/* Counted from its top left, and clear outside it. */
static inline Color piece_color(const Piece *piece, int x, int y)
{
    if (x < 0 || x >= piece->width || y < 0 || y >= piece->height) {
        return (Color){0};
    }
    return image_pixel(piece->image, piece->corner.x + x, piece->corner.y + y);
}

typedef struct {
    const Stage *stage;
    const Ramps *ramps;
    Strip silt;          /* for floors under water; 0 wide if the theme has none */
    const Image *stones; /* see docs/programmers/assets.md */
    Strip turf, eaves;
    Piece facade, post, turf_end;
    Point corner;  /* in the stage */
    Color *pixels; /* PATCH_SIDE rows of PATCH_SIDE */
} Patch;

/* Whether a pixel of the stage lies in a solid cell or under a slope. */
static inline bool is_rock(const Stage *stage, int x, int y)
{
    /* By pixel and not by cell, so that a slope at the border levels out. */
    int top = resting_camera_y(stage) < 0 ? -1 : 0;
    x = int_clamp(x, 0, stage->columns * CELL_ART_PX - 1);
    y = int_clamp(y, top, stage->rows * CELL_ART_PX - 1);
    Tile tile = y < 0 ? TILE_AIR : stage_tile(stage, (Cell){x / CELL_ART_PX, y / CELL_ART_PX});
    if (tile_look(tile) != LOOK_ROCK) {
        return false;
    }
    if (tile_has(tile, TRAIT_SLOPE_UP)) {
        return y % CELL_ART_PX >= CELL_ART_PX - 1 - x % CELL_ART_PX;
    }
    return !tile_has(tile, TRAIT_SLOPE_DOWN) || y % CELL_ART_PX >= x % CELL_ART_PX;
}

/* Paints a pixel of the stage, if it lies in the patch. */
static inline void patch_plot(const Patch *patch, int x, int y, Color color)
{
    x -= patch->corner.x;
    y -= patch->corner.y;
    if (x >= 0 && x < PATCH_SIDE && y >= 0 && y < PATCH_SIDE) {
        patch->pixels[y * PATCH_SIDE + x] = color;
    }
}

enum { NOISE_ONE = 256 };

/* From 0 to NOISE_ONE - 1, in straight lines with a corner every `step` pixels. */
static inline int line_noise(int x, int step, int seed)
{
    int corner = floor_div(x, step);
    int along = x - corner * step;
    return (hash_place(corner, 0, seed, NOISE_ONE) * (step - along) +
            hash_place(corner + 1, 0, seed, NOISE_ONE) * along) /
           step;
}

void rock_paint(const Patch *patch); /* sets every pixel */
void facade_paint(const Patch *patch);
void turf_paint(const Patch *patch);
