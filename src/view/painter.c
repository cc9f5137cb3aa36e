#include <kodama/view/painter.h>

#include "ink.h"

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
} Stroke;

static Pixel *visible_row(const Stroke *stroke, int y)
{
    return &stroke->target[y * stroke->target_width + stroke->visible.x];
}

/* The source's column or row for one of the box, which is the one under its middle. */
static int sample(int at, int box_length, int source_length, bool flipped)
{
    at = flipped ? box_length - 1 - at : at;
    return box_length == source_length
               ? at
               : (int)((2 * (int64_t)at + 1) * source_length / (2 * (int64_t)box_length));
}

static int source_x(const Stroke *stroke, int box_x)
{
    return stroke->source.x +
           sample(box_x, stroke->box.width, stroke->source.width, stroke->draw.flip_x);
}

static int source_y(const Stroke *stroke, int box_y)
{
    return stroke->source.y +
           sample(box_y, stroke->box.height, stroke->source.height, stroke->draw.flip_y);
}

static inline void fill(Pixel *pixels, int count, Ink ink, bool additive)
{
    if (additive) {
        for (int i = 0; i < count; i++) {
            pixels[i] = ink_added(ink, pixels[i]);
        }
    } else if (ink >> ALPHA_SHIFT == UINT8_MAX) {
        for (int i = 0; i < count; i++) {
            pixels[i] = ink;
        }
    } else {
        for (int i = 0; i < count; i++) {
            pixels[i] = ink_over(ink, pixels[i]);
        }
    }
}

static void paint_plain(const Stroke *stroke)
{
    Rect visible = stroke->visible;
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        fill(visible_row(stroke, y), visible.width, ink_of(stroke->draw.tint),
             stroke->draw.additive);
    }
}

/* A packed image's palette, tinted once for all its pixels. */
typedef struct {
    const PackedImage *image;
    Ink inks[PALETTE_SIZE];
    bool additive;
    Segment unblended; /* the mark that spares a segment the blending; none with a faded tint */
    ptrdiff_t step;    /* to the target's pixel for the source's next */
} Brush;

static void blend_run(const Brush *brush, const uint8_t *indexes, int count, Pixel *pixels)
{
    for (int i = 0; i < count; i++) {
        ink_apply(brush->inks[indexes[i]], brush->additive, &pixels[i * brush->step]);
    }
}

/* Some of a segment, or all of it in any direction. */
static void paint_part(const Brush *brush, Segment segment, int first, int count, Pixel *pixels)
{
    const uint8_t *indexes = packed_image_indexes(brush->image, segment) + first;
    ptrdiff_t step = brush->step;
    if (segment & SEGMENT_CLEAR) {
        return;
    }
    if (segment & SEGMENT_ONE_COLOR) {
        fill(step > 0 ? pixels : pixels - count + 1, count, brush->inks[*indexes], brush->additive);
    } else if (segment & brush->unblended) {
        for (int i = 0; i < count; i++) {
            pixels[i * step] = ink_cut_out(brush->inks[indexes[i]], pixels[i * step]);
        }
    } else {
        blend_run(brush, indexes, count, pixels);
    }
}

/* All of an unblended one, left to right: loops of a known length, which the compiler unrolls. */
static void copy_segment(const Brush *brush, Segment segment, Pixel *restrict pixels)
{
    const uint8_t *indexes = packed_image_indexes(brush->image, segment);
    if (segment & SEGMENT_ONE_COLOR) {
        Ink ink = brush->inks[*indexes];
        for (int i = 0; i < SEGMENT_PIXELS; i++) {
            pixels[i] = ink;
        }
    } else if (segment & SEGMENT_OPAQUE) {
        for (int i = 0; i < SEGMENT_PIXELS; i++) {
            pixels[i] = brush->inks[indexes[i]];
        }
    } else {
        for (int i = 0; i < SEGMENT_PIXELS; i++) {
            pixels[i] = ink_cut_out(brush->inks[indexes[i]], pixels[i]);
        }
    }
}

static void paint_segments(const Brush *brush, const Segment *row, int x, int count, Pixel *pixels)
{
    const Segment *segment = &row[x / SEGMENT_PIXELS];
    Segment copyable = brush->step > 0 ? brush->unblended : 0;
    int done = int_min(count, SEGMENT_PIXELS - x % SEGMENT_PIXELS);
    paint_part(brush, *segment++, x % SEGMENT_PIXELS, done, pixels);
    for (; done + SEGMENT_PIXELS <= count; done += SEGMENT_PIXELS, segment++) {
        if (*segment & SEGMENT_CLEAR) {
            continue;
        }
        if (*segment & copyable) {
            copy_segment(brush, *segment, &pixels[done]);
        } else {
            paint_part(brush, *segment, 0, SEGMENT_PIXELS, &pixels[done * brush->step]);
        }
    }
    if (done < count) {
        paint_part(brush, *segment, 0, count - done, &pixels[done * brush->step]);
    }
}

/* Nearly everything is drawn this way: packed, at its own width, and not turned. */
static void paint_packed(const Stroke *stroke)
{
    const Draw *draw = &stroke->draw;
    Rect visible = stroke->visible;
    Brush brush; /* not zeroed: few of its inks are used */
    brush.image = stroke->image->packed;
    brush.additive = draw->additive;
    brush.unblended = draw->tint.a == UINT8_MAX && !draw->additive ? SEGMENT_CRISP : 0;
    brush.step = draw->flip_x ? -1 : 1;
    for (int i = 0; i < brush.image->color_count; i++) {
        Color color = brush.image->palette[i];
        brush.inks[i] = stroke->tinted ? ink_tinted(color, draw->tint) : ink_of(color);
    }
    int start = draw->flip_x ? visible.width - 1 : 0;
    int x = source_x(stroke, visible.x + start - stroke->box.x);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        paint_segments(&brush, packed_image_row(brush.image, source_y(stroke, y - stroke->box.y)),
                       x, visible.width, visible_row(stroke, y) + start);
    }
}

static void paint_colors(const Color *colors, int count, Pixel *restrict pixels)
{
    uint32_t any_soft = 0;
    for (int i = 0; i < count; i++) {
        Ink ink = ink_of(colors[i]);
        uint32_t alpha = ink >> ALPHA_SHIFT;
        any_soft |= (alpha + 1) & (UINT8_MAX - 1);
        pixels[i] = alpha == UINT8_MAX ? ink : pixels[i];
    }
    for (int i = 0; any_soft && i < count; i++) {
        pixels[i] = ink_over(ink_of(colors[i]), pixels[i]);
    }
}

/* Plain pixels just as they are, like the terrain's. */
static void paint_unchanged(const Stroke *stroke)
{
    const Image *image = stroke->image;
    Rect visible = stroke->visible;
    int x = source_x(stroke, visible.x - stroke->box.x);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        const Color *colors =
            &image->pixels[source_y(stroke, y - stroke->box.y) * image->width + x];
        Pixel *pixels = visible_row(stroke, y);
        paint_colors(colors, visible.width, pixels);
    }
}

static inline void plot(const Stroke *stroke, int x, int y, Pixel *pixel)
{
    Color color = stroke->image ? image_pixel(stroke->image, x, y) : COLOR_WHITE;
    if (color.a > 0) {
        ink_apply(stroke->tinted ? ink_tinted(color, stroke->draw.tint) : ink_of(color),
                  stroke->draw.additive, pixel);
    }
}

/* False if any ink lets what is under it show. */
static bool mix_row(const Stroke *stroke, const int *columns, int row, Ink *inks)
{
    Ink all = UINT32_MAX;
    for (int i = 0; i < stroke->visible.width; i++) {
        if (i > 0 && columns[i] == columns[i - 1]) {
            inks[i] = inks[i - 1];
            continue;
        }
        Color color = image_pixel(stroke->image, columns[i], row);
        inks[i] = stroke->tinted ? ink_tinted(color, stroke->draw.tint) : ink_of(color);
        all &= inks[i];
    }
    return all >> ALPHA_SHIFT == UINT8_MAX && !stroke->draw.additive;
}

/* Enlarged, each row of the source is read once and used several times. */
static void paint_scaled(const Stroke *stroke)
{
    Rect visible = stroke->visible;
    int columns[LARGEST_TARGET_WIDTH];
    Ink inks[LARGEST_TARGET_WIDTH];
    for (int i = 0; i < visible.width; i++) {
        columns[i] = source_x(stroke, visible.x + i - stroke->box.x);
    }
    int mixed = -1;
    bool covers = false;
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        int row = source_y(stroke, y - stroke->box.y);
        Pixel *pixels = visible_row(stroke, y);
        if (y == visible.y || row != mixed) {
            covers = mix_row(stroke, columns, row, inks);
            mixed = row;
        }
        if (covers) {
            memcpy(pixels, inks, sizeof *pixels * (size_t)visible.width);
        }
        for (int i = 0; !covers && i < visible.width; i++) {
            if (inks[i] >> ALPHA_SHIFT) {
                ink_apply(inks[i], stroke->draw.additive, &pixels[i]);
            }
        }
    }
}

/* A square about the pivot that holds the box at any angle. */
static Rect sweep_of(Rect box, Point pivot)
{
    int across = int_max(int_abs(box.x - pivot.x), int_abs(box.x + box.width - pivot.x));
    int down = int_max(int_abs(box.y - pivot.y), int_abs(box.y + box.height - pivot.y));
    int reach = (int)hypot(across, down) + 1;
    return (Rect){pivot.x - reach, pivot.y - reach, 2 * reach, 2 * reach};
}

/* Turns the middle of each of the target's pixels back, to see where in the box it falls. */
static void paint_turned(const Stroke *stroke)
{
    Rect visible = stroke->visible;
    Rect box = stroke->box;
    Point pivot = stroke->draw.at;
    double sine = sin(stroke->draw.rotation * RADIANS_A_DEGREE);
    double cosine = cos(stroke->draw.rotation * RADIANS_A_DEGREE);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        Pixel *pixels = visible_row(stroke, y);
        double down = y + 0.5 - pivot.y;
        for (int i = 0; i < visible.width; i++) {
            double across = visible.x + i + 0.5 - pivot.x;
            double u = across * cosine + down * sine + (pivot.x - box.x);
            double v = down * cosine - across * sine + (pivot.y - box.y);
            if (u >= 0 && u < box.width && v >= 0 && v < box.height) {
                plot(stroke, source_x(stroke, (int)u), source_y(stroke, (int)v), &pixels[i]);
            }
        }
    }
}

static bool has_its_source(const Stroke *stroke)
{
    const Image *image = stroke->image;
    Rect source = stroke->source;
    return image && source.x >= 0 && source.y >= 0 && source.x + source.width <= image->width &&
           source.y + source.height <= image->height;
}

static void paint_item(Stroke *stroke, const Images *images, const DrawItem *item)
{
    const Draw *draw = &item->draw;
    bool plain = item->sprite.image == NO_IMAGE;
    bool turned = draw->rotation != 0;
    stroke->image = images_get(images, item->sprite.image);
    stroke->source = item->sprite.source;
    stroke->draw = *draw;
    stroke->tinted = ink_of(draw->tint) != UINT32_MAX;
    stroke->box = draw_bounds(item->sprite, *draw);
    stroke->visible = rect_overlap(turned ? sweep_of(stroke->box, draw->at) : stroke->box,
                                   (Rect){0, 0, stroke->target_width, stroke->target_height});
    if (stroke->visible.width <= 0 || stroke->visible.height <= 0 || stroke->source.width <= 0 ||
        stroke->source.height <= 0 || (!plain && !has_its_source(stroke))) {
        return;
    }
    bool own_width = stroke->box.width == stroke->source.width;
    if (turned) {
        paint_turned(stroke);
    } else if (plain) {
        paint_plain(stroke);
    } else if (own_width && stroke->image->packed) {
        paint_packed(stroke);
    } else if (own_width && !stroke->tinted && !draw->additive && !draw->flip_x) {
        paint_unchanged(stroke);
    } else {
        paint_scaled(stroke);
    }
}

void painter_paint(Pixel *target, const Images *images, const DrawList *list)
{
    Stroke stroke = {.target = target,
                     .target_width = draw_list_width(list),
                     .target_height = draw_list_height(list)};
    memset(target, 0, sizeof *target * (size_t)stroke.target_width * (size_t)stroke.target_height);
    for (int i = 0; i < list->count; i++) {
        paint_item(&stroke, images, &list->items[i]);
    }
}

static uint64_t stir(uint64_t hash, int64_t first, int64_t second)
{
    hash = (hash ^ (uint32_t)first ^ (uint64_t)second << 32) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

uint64_t painter_fingerprint(const Images *images, const DrawList *list)
{
    uint64_t hash = stir((uint64_t)list->count, draw_list_width(list), draw_list_height(list));
    for (int i = 0; i < list->count; i++) {
        const Sprite *sprite = &list->items[i].sprite;
        const Draw *draw = &list->items[i].draw;
        const Image *image = images_get(images, sprite->image);
        Rect box = draw_bounds(*sprite, *draw);
        uint32_t rotation = 0;
        memcpy(&rotation, &draw->rotation, sizeof rotation);
        hash = stir(hash, sprite->image, image ? image->revision : 0);
        hash = stir(hash, sprite->source.x, sprite->source.y);
        hash = stir(hash, sprite->source.width, sprite->source.height);
        hash = stir(hash, box.x, box.y);
        hash = stir(hash, box.width, box.height);
        hash = stir(hash, draw->at.x, draw->at.y);
        hash = stir(hash, draw->z, draw->flip_x + 2 * draw->flip_y + 4 * draw->additive);
        hash = stir(hash, rotation, ink_of(draw->tint));
    }
    return hash;
}
