#include <kodama/view/painter.h>

#include "blend.h"

#include <kodama/view/colors.h>

#include <math.h>
#include <string.h>

static const double RADIANS_A_DEGREE = 3.14159265358979323846 / 180;

/* One item, as it is painted. */
typedef struct {
    Pixel *target;
    int target_width, target_height;
    const Image *image; /* NULL for a plain rectangle */
    Rect source;
    Draw draw;
    bool tinted;
    Rect box;     /* where the source goes, before any rotation */
    Rect visible; /* the part of the target to paint */
} Blit;

static Pixel *visible_row(const Blit *blit, int y)
{
    return &blit->target[y * blit->target_width + blit->visible.x];
}

/* Returns the source's column or row that lies under the middle of one of the box's. */
static int sample(int at, int box_length, int source_length, bool flipped)
{
    at = flipped ? box_length - 1 - at : at;
    return box_length == source_length
               ? at
               : (int)((2 * (int64_t)at + 1) * source_length / (2 * (int64_t)box_length));
}

static int source_x(const Blit *blit, int box_x)
{
    return blit->source.x + sample(box_x, blit->box.width, blit->source.width, blit->draw.flip_x);
}

static int source_y(const Blit *blit, int box_y)
{
    return blit->source.y + sample(box_y, blit->box.height, blit->source.height, blit->draw.flip_y);
}

static inline void fill(Pixel *pixels, int count, Argb argb, bool additive)
{
    if (additive) {
        for (int i = 0; i < count; i++) {
            pixels[i] = argb_added(argb, pixels[i]);
        }
    } else if (argb >> ALPHA_SHIFT == UINT8_MAX) {
        for (int i = 0; i < count; i++) {
            pixels[i] = argb;
        }
    } else {
        for (int i = 0; i < count; i++) {
            pixels[i] = argb_over(argb, pixels[i]);
        }
    }
}

static void paint_recolored(const Blit *blit)
{
    Rect visible = blit->visible;
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        Pixel *pixels = visible_row(blit, y);
        for (int i = 0; i < visible.width; i++) {
            Color under = pixel_to_color(pixels[i]);
            uint8_t value = (uint8_t)int_min((under.r + 2 * under.g + under.b) / 2, UINT8_MAX);
            Color grey = {value, value, value, UINT8_MAX};
            pixels[i] = argb_over(argb_tinted(grey, blit->draw.tint), pixels[i]);
        }
    }
}

static void paint_plain(const Blit *blit)
{
    Rect visible = blit->visible;
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        fill(visible_row(blit, y), visible.width, argb_of(blit->draw.tint), blit->draw.additive);
    }
}

/* A packed image's palette, tinted once for all its pixels. */
typedef struct {
    const PackedImage *image;
    Argb argbs[PALETTE_SIZE];
    bool additive;
    Segment unblended; /* the mark that spares a segment the blending; none with a faded tint */
    ptrdiff_t step;    /* to the target's pixel for the source's next */
} TintedPalette;

static void blend_run(const TintedPalette *tinted, const uint8_t *indexes, int count, Pixel *pixels)
{
    for (int i = 0; i < count; i++) {
        argb_apply(tinted->argbs[indexes[i]], tinted->additive, &pixels[i * tinted->step]);
    }
}

/* Paints part of a segment, or a whole one, in either direction. */
static void paint_part(const TintedPalette *tinted, Segment segment, int first, int count,
                       Pixel *pixels)
{
    const uint8_t *indexes = packed_image_indexes(tinted->image, segment) + first;
    ptrdiff_t step = tinted->step;
    if (segment & SEGMENT_CLEAR) {
        return;
    }
    if (segment & SEGMENT_ONE_COLOR) {
        fill(step > 0 ? pixels : pixels - count + 1, count, tinted->argbs[*indexes],
             tinted->additive);
    } else if (segment & tinted->unblended) {
        for (int i = 0; i < count; i++) {
            pixels[i * step] = argb_cut_out(tinted->argbs[indexes[i]], pixels[i * step]);
        }
    } else {
        blend_run(tinted, indexes, count, pixels);
    }
}

/* Copies a whole segment from left to right, unblended. The loops have a fixed length, so the
 * compiler unrolls them. */
static void copy_segment(const TintedPalette *tinted, Segment segment, Pixel *restrict pixels)
{
    const uint8_t *indexes = packed_image_indexes(tinted->image, segment);
    if (segment & SEGMENT_ONE_COLOR) {
        Argb argb = tinted->argbs[*indexes];
        for (int i = 0; i < SEGMENT_PIXELS; i++) {
            pixels[i] = argb;
        }
    } else if (segment & SEGMENT_OPAQUE) {
        for (int i = 0; i < SEGMENT_PIXELS; i++) {
            pixels[i] = tinted->argbs[indexes[i]];
        }
    } else {
        for (int i = 0; i < SEGMENT_PIXELS; i++) {
            pixels[i] = argb_cut_out(tinted->argbs[indexes[i]], pixels[i]);
        }
    }
}

static void paint_segments(const TintedPalette *tinted, const Segment *row, int x, int count,
                           Pixel *pixels)
{
    const Segment *segment = &row[x / SEGMENT_PIXELS];
    Segment copyable = tinted->step > 0 ? tinted->unblended : 0;
    int done = int_min(count, SEGMENT_PIXELS - x % SEGMENT_PIXELS);
    paint_part(tinted, *segment++, x % SEGMENT_PIXELS, done, pixels);
    for (; done + SEGMENT_PIXELS <= count; done += SEGMENT_PIXELS, segment++) {
        if (*segment & SEGMENT_CLEAR) {
            continue;
        }
        if (*segment & copyable) {
            copy_segment(tinted, *segment, &pixels[done]);
        } else {
            paint_part(tinted, *segment, 0, SEGMENT_PIXELS, &pixels[done * tinted->step]);
        }
    }
    if (done < count) {
        paint_part(tinted, *segment, 0, count - done, &pixels[done * tinted->step]);
    }
}

/* Nearly everything is drawn this way: packed, at its own width, and not turned. */
static void paint_packed(const Blit *blit)
{
    const Draw *draw = &blit->draw;
    Rect visible = blit->visible;
    TintedPalette tinted; /* not zeroed: few of its argbs are used */
    tinted.image = blit->image->packed;
    tinted.additive = draw->additive;
    tinted.unblended = draw->tint.a == UINT8_MAX && !draw->additive ? SEGMENT_CRISP : 0;
    tinted.step = draw->flip_x ? -1 : 1;
    for (int i = 0; i < tinted.image->color_count; i++) {
        Color color = tinted.image->palette[i];
        tinted.argbs[i] = blit->tinted ? argb_tinted(color, draw->tint) : argb_of(color);
    }
    int start = draw->flip_x ? visible.width - 1 : 0;
    int x = source_x(blit, visible.x + start - blit->box.x);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        paint_segments(&tinted, packed_image_row(tinted.image, source_y(blit, y - blit->box.y)), x,
                       visible.width, visible_row(blit, y) + start);
    }
}

static void paint_colors(const Color *colors, int count, Pixel *restrict pixels)
{
    uint32_t any_soft = 0;
    for (int i = 0; i < count; i++) {
        Argb argb = argb_of(colors[i]);
        uint32_t alpha = argb >> ALPHA_SHIFT;
        any_soft |= (alpha + 1) & (UINT8_MAX - 1);
        pixels[i] = alpha == UINT8_MAX ? argb : pixels[i];
    }
    for (int i = 0; any_soft && i < count; i++) {
        pixels[i] = argb_over(argb_of(colors[i]), pixels[i]);
    }
}

/* Paints plain pixels with no tint, scale or flip, as the terrain's are. */
static void paint_unchanged(const Blit *blit)
{
    const Image *image = blit->image;
    Rect visible = blit->visible;
    int x = source_x(blit, visible.x - blit->box.x);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        const Color *colors = &image->pixels[source_y(blit, y - blit->box.y) * image->width + x];
        Pixel *pixels = visible_row(blit, y);
        paint_colors(colors, visible.width, pixels);
    }
}

static inline void plot(const Blit *blit, int x, int y, Pixel *pixel)
{
    Color color = blit->image ? image_pixel(blit->image, x, y) : COLOR_WHITE;
    if (color.a > 0) {
        argb_apply(blit->tinted ? argb_tinted(color, blit->draw.tint) : argb_of(color),
                   blit->draw.additive, pixel);
    }
}

/* Fills `argbs` with one row of the scaled source. Returns true if all of it is opaque. */
static bool sample_row(const Blit *blit, const int *columns, int row, Argb *argbs)
{
    Argb all = UINT32_MAX;
    for (int i = 0; i < blit->visible.width; i++) {
        if (i > 0 && columns[i] == columns[i - 1]) {
            argbs[i] = argbs[i - 1];
            continue;
        }
        Color color = image_pixel(blit->image, columns[i], row);
        argbs[i] = blit->tinted ? argb_tinted(color, blit->draw.tint) : argb_of(color);
        all &= argbs[i];
    }
    return all >> ALPHA_SHIFT == UINT8_MAX && !blit->draw.additive;
}

/* Enlarged, each row of the source is read once and used several times. */
static void paint_scaled(const Blit *blit)
{
    Rect visible = blit->visible;
    int columns[LARGEST_TARGET_WIDTH];
    Argb argbs[LARGEST_TARGET_WIDTH];
    for (int i = 0; i < visible.width; i++) {
        columns[i] = source_x(blit, visible.x + i - blit->box.x);
    }
    int sampled = -1;
    bool covers = false;
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        int row = source_y(blit, y - blit->box.y);
        Pixel *pixels = visible_row(blit, y);
        if (y == visible.y || row != sampled) {
            covers = sample_row(blit, columns, row, argbs);
            sampled = row;
        }
        if (covers) {
            memcpy(pixels, argbs, sizeof *pixels * (size_t)visible.width);
        }
        for (int i = 0; !covers && i < visible.width; i++) {
            if (argbs[i] >> ALPHA_SHIFT) {
                argb_apply(argbs[i], blit->draw.additive, &pixels[i]);
            }
        }
    }
}

/* Returns a square about the pivot that holds the box at any angle. */
static Rect sweep_of(Rect box, Point pivot)
{
    int across = int_max(int_abs(box.x - pivot.x), int_abs(box.x + box.width - pivot.x));
    int down = int_max(int_abs(box.y - pivot.y), int_abs(box.y + box.height - pivot.y));
    int reach = (int)hypot(across, down) + 1;
    return (Rect){pivot.x - reach, pivot.y - reach, 2 * reach, 2 * reach};
}

/* Turns the middle of each of the target's pixels back, to see where in the box it falls. */
static void paint_turned(const Blit *blit)
{
    Rect visible = blit->visible;
    Rect box = blit->box;
    Point pivot = blit->draw.at;
    double sine = sin(blit->draw.rotation * RADIANS_A_DEGREE);
    double cosine = cos(blit->draw.rotation * RADIANS_A_DEGREE);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        Pixel *pixels = visible_row(blit, y);
        double down = y + 0.5 - pivot.y;
        for (int i = 0; i < visible.width; i++) {
            double across = visible.x + i + 0.5 - pivot.x;
            double u = across * cosine + down * sine + (pivot.x - box.x);
            double v = down * cosine - across * sine + (pivot.y - box.y);
            if (u >= 0 && u < box.width && v >= 0 && v < box.height) {
                plot(blit, source_x(blit, (int)u), source_y(blit, (int)v), &pixels[i]);
            }
        }
    }
}

static bool has_its_source(const Blit *blit)
{
    const Image *image = blit->image;
    Rect source = blit->source;
    return image && source.x >= 0 && source.y >= 0 && source.x + source.width <= image->width &&
           source.y + source.height <= image->height;
}

static void paint_item(Blit *blit, const Images *images, const DrawItem *item)
{
    const Draw *draw = &item->draw;
    bool plain = item->sprite.image == NO_IMAGE;
    bool turned = draw->rotation != 0;
    blit->image = images_get(images, item->sprite.image);
    blit->source = item->sprite.source;
    blit->draw = *draw;
    blit->tinted = argb_of(draw->tint) != UINT32_MAX;
    blit->box = draw_bounds(item->sprite, *draw);
    blit->visible = rect_overlap(turned ? sweep_of(blit->box, draw->at) : blit->box,
                                 (Rect){0, 0, blit->target_width, blit->target_height});
    if (blit->visible.width <= 0 || blit->visible.height <= 0 || blit->source.width <= 0 ||
        blit->source.height <= 0 || (!plain && !has_its_source(blit))) {
        return;
    }
    bool own_width = blit->box.width == blit->source.width;
    if (turned) {
        paint_turned(blit);
    } else if (plain && draw->recolors) {
        paint_recolored(blit);
    } else if (plain) {
        paint_plain(blit);
    } else if (own_width && blit->image->packed) {
        paint_packed(blit);
    } else if (own_width && !blit->tinted && !draw->additive && !draw->flip_x) {
        paint_unchanged(blit);
    } else {
        paint_scaled(blit);
    }
}

void painter_paint(Pixel *target, const Images *images, const DrawList *list)
{
    Blit blit = {.target = target,
                 .target_width = draw_list_width(list),
                 .target_height = draw_list_height(list)};
    memset(target, 0, sizeof *target * (size_t)blit.target_width * (size_t)blit.target_height);
    for (int i = 0; i < list->count; i++) {
        paint_item(&blit, images, &list->items[i]);
    }
}

static uint64_t hash_pair(uint64_t hash, int64_t first, int64_t second)
{
    hash = (hash ^ (uint32_t)first ^ (uint64_t)second << 32) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

uint64_t painter_fingerprint(const Images *images, const DrawList *list)
{
    uint64_t hash = hash_pair((uint64_t)list->count, draw_list_width(list), draw_list_height(list));
    for (int i = 0; i < list->count; i++) {
        const Sprite *sprite = &list->items[i].sprite;
        const Draw *draw = &list->items[i].draw;
        const Image *image = images_get(images, sprite->image);
        Rect box = draw_bounds(*sprite, *draw);
        uint32_t rotation = 0;
        memcpy(&rotation, &draw->rotation, sizeof rotation);
        hash = hash_pair(hash, sprite->image, image ? image->revision : 0);
        hash = hash_pair(hash, sprite->source.x, sprite->source.y);
        hash = hash_pair(hash, sprite->source.width, sprite->source.height);
        hash = hash_pair(hash, box.x, box.y);
        hash = hash_pair(hash, box.width, box.height);
        hash = hash_pair(hash, draw->at.x, draw->at.y);
        hash = hash_pair(hash, draw->z,
                         draw->flip_x + 2 * draw->flip_y + 4 * draw->additive + 8 * draw->recolors);
        hash = hash_pair(hash, rotation, argb_of(draw->tint));
    }
    return hash;
}
