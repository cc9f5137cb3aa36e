/* One frame, as a list of sprites in the pixels of the target (half a stage pixel each). Add them
 * in any order: they are drawn by rising z, and equal z in the order added. What lies outside the
 * target is dropped as it is added.
 *
 * The target is 320x240, or 426x240 in the 16:9 view. So lay things out by draw_list_width and
 * draw_list_middle; TARGET_WIDTH is only the room that is always there. */
#pragma once

#include <kodama/sim/geometry.h>
#include <kodama/view/images.h>

enum { TARGET_WIDTH = 320, WIDE_TARGET_WIDTH = 426, TARGET_HEIGHT = 240, STAGE_PX_PER_ART_PX = 2 };
enum { LARGEST_TARGET_WIDTH = 2560, LARGEST_TARGET_HEIGHT = 1440 };
enum { CELL_ART_PX = CELL_PX / STAGE_PX_PER_ART_PX };

/* A stage's `[layer]` with z = n draws at n * Z_STEP + Z_LAYER: behind the terrain up to 0, and in
 * front of everything but the interface from 1. A stage's z is within Z_LAYER_LIMIT either way. */
enum {
    Z_STEP = 100,
    Z_LAYER_LIMIT = 10000,
    Z_LAYER = -50,
    Z_BEHIND_TERRAIN = -40, /* trestles, automatic decorations, glows */
    Z_PROPS = -30,          /* characters with ROLE_SCENERY */
    Z_TERRAIN = -20,
    Z_CHARACTERS = 0,
    Z_HERO = 10,
    Z_FRONT_TILES = 20, /* water, which characters wade through */
    Z_EFFECTS = 30,
    Z_WEATHER = 38, /* what falls in front of the characters */
    Z_HUD = (Z_LAYER_LIMIT + 1) * Z_STEP,
    Z_MENU = Z_HUD + Z_STEP,
    Z_OVERLAY = Z_MENU + Z_STEP,
};

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline Point rect_middle(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* The result's width or height is zero or less if the rectangles do not meet. */
static inline Rect rect_overlap(Rect a, Rect b)
{
    Point first = {int_max(a.x, b.x), int_max(a.y, b.y)};
    return (Rect){first.x, first.y, int_min(a.x + a.width, b.x + b.width) - first.x,
                  int_min(a.y + a.height, b.y + b.height) - first.y};
}

static inline bool rects_meet(Rect a, Rect b)
{
    Rect both = rect_overlap(a, b);
    return both.width > 0 && both.height > 0;
}

/* A part of an image. With NO_IMAGE it is a plain white rectangle of the source's size. */
typedef struct {
    ImageId image;
    Rect source;
    Point origin; /* from the source's top left; flips, scale and rotation turn about it */
} Sprite;

/* Start from draw_at(), which sets what must not be zero. */
typedef struct {
    Point at; /* where the sprite's origin goes */
    int z;
    bool flip_x, flip_y;
    float scale_x, scale_y;
    float rotation; /* degrees, clockwise */
    Color tint;     /* multiplies the colours and the alpha */
    bool additive;  /* adds light to what is behind it */
    bool recolors;  /* a plain rectangle that lights what is behind it, in the tint's hue */
    bool shines;    /* in a dark stage, it has a pool of light of its own */
} Draw;

typedef struct {
    Sprite sprite;
    Draw draw;
    int order;
} DrawItem;

/* A zeroed DrawList is empty. It grows as needed, and keeps its memory when cleared. */
typedef struct {
    DrawItem *items;
    int count, capacity;
    bool wide;  /* for the 16:9 view; set it before adding anything */
    Point size; /* likewise; of a target that is not the game's, and otherwise zero */
} DrawList;

static inline int target_width(bool wide)
{
    return wide ? WIDE_TARGET_WIDTH : TARGET_WIDTH;
}

static inline int draw_list_width(const DrawList *list)
{
    return list->size.x > 0 ? list->size.x : target_width(list->wide);
}

static inline int draw_list_height(const DrawList *list)
{
    return list->size.y > 0 ? list->size.y : TARGET_HEIGHT;
}

static inline Rect draw_list_target(const DrawList *list)
{
    return (Rect){0, 0, draw_list_width(list), draw_list_height(list)};
}

static inline int draw_list_middle(const DrawList *list)
{
    return draw_list_width(list) / 2;
}

Draw draw_at(int x, int y, int z);

/* The pixels that the sprite covers, before any rotation. */
Rect draw_bounds(Sprite sprite, Draw draw);

void draw_list_add(DrawList *list, Sprite sprite, Draw draw);
void draw_list_fill(DrawList *list, Rect rect, Color color, int z);

/* Cuts the items from index `first` on to a rectangle. They must not be scaled or turned. */
void draw_list_clip(DrawList *list, int first, Rect clip);

/* Adds the other list's items, enlarged about its top left corner, which goes to `corner`. */
void draw_list_merge(DrawList *list, const DrawList *other, Point corner, float scale);

/* Puts the items in drawing order. */
void draw_list_sort(DrawList *list);

void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);
