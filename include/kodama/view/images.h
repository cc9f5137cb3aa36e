/* Every picture that can be drawn. The view owns them, and refers to them by id. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/view/packed_image.h>

/* An image has packed pixels if it comes from a file with a palette, and plain ones otherwise. */
typedef struct {
    int width, height;
    Color *pixels;     /* on the heap, row by row; alpha is not premultiplied */
    uint32_t revision; /* never the same for two different contents of one store */
    PackedImage *packed;
} Image;

static inline Color image_pixel(const Image *image, int x, int y)
{
    return image->packed ? packed_image_pixel(image->packed, x, y)
                         : image->pixels[y * image->width + x];
}

void image_free(Image *image);

typedef int ImageId;
enum { NO_IMAGE = -1 };

/* Fills in size and pixels, or reports why not. */
typedef bool (*ImageDecoder)(const char *path, Image *image, Problems *problems);

typedef struct Images Images;

Images *images_create(ImageDecoder decode);
void images_destroy(Images *images);

/* Returns NO_IMAGE on failure. */
ImageId images_load(Images *images, const char *path, Problems *problems);

/* The store takes over the pixels. */
ImageId images_add(Images *images, Image image);

/* Adds a clear picture to paint on. */
ImageId images_add_blank(Images *images, int width, int height);

/* Frees a picture, whose id may then be given out again. NO_IMAGE is fine. */
void images_remove(Images *images, ImageId id);

const Image *images_get(const Images *images, ImageId id);

/* Returns a picture for changing, and raises its revision. One that was added blank has plain
 * pixels. */
Image *images_edit(Images *images, ImageId id);
