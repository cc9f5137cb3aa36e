/* A picture of up to 256 colours, in about a tenth of the memory that its plain pixels would take.
 *
 * Each row is cut into segments of 16 pixels, each a byte that indexes the palette. A segment of
 * one colour is stored once for the whole picture, and most are: the air between sprites, the sky.
 * Each is also marked as clear or opaque, so that drawing can skip it or copy it unblended. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

enum { PALETTE_SIZE = 256, SEGMENT_PIXELS = 16 };

/* Where its indexes begin, which is a multiple of SEGMENT_PIXELS, plus these marks. */
typedef uint32_t Segment;
enum { SEGMENT_CLEAR = 1, SEGMENT_OPAQUE = 2, SEGMENT_ONE_COLOR = 4 };

typedef struct {
    Color palette[PALETTE_SIZE];
    int color_count; /* no index is this high */
    int segments_across;
    uint8_t *indexes;
    Segment segments[]; /* row by row */
} PackedImage;

/* Rows of one byte a pixel, which begin `pitch` bytes apart. */
typedef struct {
    int width, height, pitch;
    const uint8_t *indexes;
    Color palette[PALETTE_SIZE];
} IndexedPixels;

PackedImage *packed_image_create(const IndexedPixels *pixels); /* NULL if memory runs out */
void packed_image_destroy(PackedImage *image);                 /* NULL is fine */

static inline const Segment *packed_image_row(const PackedImage *image, int y)
{
    return &image->segments[(ptrdiff_t)y * image->segments_across];
}

static inline const uint8_t *packed_image_indexes(const PackedImage *image, Segment segment)
{
    return &image->indexes[segment - segment % SEGMENT_PIXELS];
}

static inline Color packed_image_pixel(const PackedImage *image, int x, int y)
{
    Segment segment = packed_image_row(image, y)[x / SEGMENT_PIXELS];
    return image->palette[packed_image_indexes(image, segment)[x % SEGMENT_PIXELS]];
}
