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

/* A segment is the offset of its indexes, which is a multiple of SEGMENT_PIXELS, plus these
 * flags. */
typedef uint32_t Segment;
enum {
    SEGMENT_CLEAR = 1,
    SEGMENT_OPAQUE = 2,
    SEGMENT_CRISP = 4, /* each pixel is either clear or opaque */
    SEGMENT_ONE_COLOR = 8,
};

typedef struct {
    int width, height;
    int rows; /* added so far */
    Color palette[PALETTE_SIZE];
    uint8_t marks[PALETTE_SIZE]; /* those of a segment that has only that colour */
    int color_count;             /* no index is this high */
    uint8_t *indexes;
    uint32_t index_count;
    int segments_across;
    Segment segments[]; /* row by row */
} PackedImage;

/* After creating an image, add each of its rows from the top, with one byte for each pixel. */
PackedImage *packed_image_create(int width, int height, const Color palette[PALETTE_SIZE]);
void packed_image_add_row(PackedImage *image, const uint8_t *indexes);
void packed_image_destroy(PackedImage *image); /* NULL is fine */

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
