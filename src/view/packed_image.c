#include <kodama/view/packed_image.h>

#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

/* The indexes begin with a segment of each colour. */
enum { SHARED_BYTES = PALETTE_SIZE * SEGMENT_PIXELS };

typedef struct {
    PackedImage *image;
    uint8_t marks[PALETTE_SIZE]; /* what a segment of only that colour would have */
    Segment used;                /* bytes of the indexes */
    uint8_t highest;
} Packer;

static Segment pack_segment(Packer *packer, const uint8_t *indexes)
{
    if (memcmp(indexes, indexes + 1, SEGMENT_PIXELS - 1) == 0) {
        packer->highest = indexes[0] > packer->highest ? indexes[0] : packer->highest;
        return (Segment)indexes[0] * SEGMENT_PIXELS + packer->marks[indexes[0]] + SEGMENT_ONE_COLOR;
    }
    Segment marks = SEGMENT_CLEAR | SEGMENT_OPAQUE;
    uint8_t highest = packer->highest;
    for (int i = 0; i < SEGMENT_PIXELS; i++) {
        marks &= packer->marks[indexes[i]];
        highest = indexes[i] > highest ? indexes[i] : highest;
    }
    Segment start = packer->used;
    memcpy(&packer->image->indexes[start], indexes, SEGMENT_PIXELS);
    packer->used += SEGMENT_PIXELS;
    packer->highest = highest;
    return start + marks;
}

static void pack_row(Packer *packer, const uint8_t *row, int width, Segment *segments)
{
    int x = 0;
    for (; x + SEGMENT_PIXELS <= width; x += SEGMENT_PIXELS) {
        *segments++ = pack_segment(packer, &row[x]);
    }
    if (x < width) {
        uint8_t padded[SEGMENT_PIXELS];
        for (int i = 0; i < SEGMENT_PIXELS; i++) {
            padded[i] = row[int_min(x + i, width - 1)];
        }
        *segments = pack_segment(packer, padded);
    }
}

PackedImage *packed_image_create(const IndexedPixels *pixels)
{
    int across = (pixels->width + SEGMENT_PIXELS - 1) / SEGMENT_PIXELS;
    size_t count = (size_t)across * (size_t)pixels->height;
    PackedImage *image = malloc(sizeof *image + count * sizeof(Segment));
    uint8_t *indexes = image ? malloc(SHARED_BYTES + count * SEGMENT_PIXELS) : NULL;
    if (!indexes) {
        free(image);
        return NULL;
    }
    image->segments_across = across;
    image->indexes = indexes;
    Packer packer = {.image = image, .used = SHARED_BYTES};
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        Color color = image->palette[i] = pixels->palette[i];
        packer.marks[i] = color.a == 0 ? SEGMENT_CLEAR : color.a == UINT8_MAX ? SEGMENT_OPAQUE : 0;
        memset(&indexes[i * SEGMENT_PIXELS], (int)i, SEGMENT_PIXELS);
    }
    for (ptrdiff_t y = 0; y < pixels->height; y++) {
        pack_row(&packer, &pixels->indexes[y * pixels->pitch], pixels->width,
                 &image->segments[y * across]);
    }
    image->color_count = packer.highest + 1;
    uint8_t *trimmed = realloc(indexes, packer.used);
    image->indexes = trimmed ? trimmed : indexes;
    return image;
}

void packed_image_destroy(PackedImage *image)
{
    if (image) {
        free(image->indexes);
        free(image);
    }
}
