/* The theme's sheets of sky, hills and trees, which slide past at their own speeds. */
#pragma once

#include "scenery_frame.h"
#include "theme.h"

enum { MAX_SHEETS = 24, Z_BACKDROP = -(Z_LAYER_LIMIT + 1) * Z_STEP };
enum { Z_SKY = Z_BACKDROP - 1 }; /* of the first sheet, which lightning lights */

typedef enum { SHEET_FAR, SHEET_NEAR, SHEET_DEPTH_COUNT } SheetDepth;

/* A sheet's picture at one time of day. */
typedef struct {
    const Sprite *sprite; /* NULL if the theme has none for that hour */
    Color above, below;   /* what continues it; clear unless its whole edge is opaque */
    Point origin;         /* the sprite's pixel that is at the view's top left, at rest */
} SheetLook;

typedef struct {
    SheetLook plain, night, day;
    bool is_sun; /* it rises and sets with the daylight */
    SheetDepth depth;
    int z;
    bool repeats_upward;
    double parallax_x, parallax_y;
    int sink;     /* the farthest that it moves down as the view climbs */
    double drift; /* pixels a tick */
} Sheet;

typedef struct {
    Sheet sheets[MAX_SHEETS];
    int count;
    const Sprite *border;
} Backdrop;

bool backdrop_load(Backdrop *backdrop, const Theme *theme, Problems *problems);

/* Lifts the near sheets that move faster than `parallax` in front of what is drawn at `z`. */
void backdrop_lift_near_sheets(Backdrop *backdrop, double parallax, int z);

void backdrop_draw(const Backdrop *backdrop, const SceneryFrame *frame);
