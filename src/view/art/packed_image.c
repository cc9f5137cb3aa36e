#include <kodama/view/packed_image.h>

#include <kodama/os/memory.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

/* The indexes begin with a segment of each colour. */
enum { SHARED_BYTES = PALETTE_SIZE * SEGMENT_PIXELS };

static uint8_t marks_of(Color color)
{
    if (color.a == 0) {
        return SEGMENT_CLEAR | SEGMENT_CRISP;
    }
    return color.a == UINT8_MAX ? SEGMENT_OPAQUE | SEGMENT_CRISP : 0;
}

PackedImage *packed_image_create(int width, int height, const Color palette[PALETTE_SIZE])
{
    int across = (width + SEGMENT_PIXELS - 1) / SEGMENT_PIXELS;
    size_t count = (size_t)across * (size_t)height;
    PackedImage *image = memory_alloc(sizeof *image + count * sizeof(Segment));
    /* This is room for the worst case. It is not zeroed, so what stays unused is never touched. */
    uint8_t *indexes = memory_resize(NULL, SHARED_BYTES + count * SEGMENT_PIXELS, 1);
    *image = (PackedImage){.width = width,
                           .height = height,
                           .segments_across = across,
                           .indexes = indexes,
                           .index_count = SHARED_BYTES};
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        image->palette[i] = palette[i];
        image->marks[i] = marks_of(palette[i]);
        memset(&indexes[i * SEGMENT_PIXELS], (int)i, SEGMENT_PIXELS);
    }
    return image;
}

void packed_image_destroy(PackedImage *image)
{
    if (image) {
        free(image->indexes);
        free(image);
    }
}

static Segment add_mixed_segment(PackedImage *image, const uint8_t *indexes)
{
    Segment marks = SEGMENT_CLEAR | SEGMENT_OPAQUE | SEGMENT_CRISP;
    for (int i = 0; i < SEGMENT_PIXELS; i++) {
        marks &= image->marks[indexes[i]];
    }
    Segment start = image->index_count;
    memcpy(&image->indexes[start], indexes, SEGMENT_PIXELS);
    image->index_count += SEGMENT_PIXELS;
    return start + marks;
}

static inline Segment add_segment(PackedImage *image, const uint8_t *indexes)
{
    uint64_t halves[2];
    memcpy(halves, indexes, SEGMENT_PIXELS);
    uint64_t all_the_first = indexes[0] * UINT64_C(0x0101010101010101);
    if (halves[0] != all_the_first || halves[1] != all_the_first) {
        return add_mixed_segment(image, indexes);
    }
    return (Segment)indexes[0] * SEGMENT_PIXELS + image->marks[indexes[0]] + SEGMENT_ONE_COLOR;
}

void packed_image_add_row(PackedImage *image, const uint8_t *indexes)
{
    int width = image->width;
    Segment *segment = &image->segments[(ptrdiff_t)image->rows * image->segments_across];
    uint8_t highest = 0;
    for (int x = 0; x < width; x++) {
        highest = indexes[x] > highest ? indexes[x] : highest;
    }
    image->color_count = int_max(image->color_count, highest + 1);
    int x = 0;
    for (; x + SEGMENT_PIXELS <= width; x += SEGMENT_PIXELS) {
        *segment++ = add_segment(image, &indexes[x]);
    }
    if (x < width) {
        uint8_t padded[SEGMENT_PIXELS];
        memset(padded, indexes[width - 1], sizeof padded);
        memcpy(padded, &indexes[x], (size_t)(width - x));
        *segment = add_segment(image, padded);
    }
    if (++image->rows == image->height) {
        image->indexes = memory_resize(image->indexes, image->index_count, 1);
    }
}
