/* Every picture that can be drawn, as plain pixels. The view owns them and refers to them by id;
 * the platform decodes the files, and makes a texture of an image again whenever its revision has
 * changed or the texture was lost. */
#pragma once

#include <kodama/format/problems.h>

#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

typedef struct {
    int width, height;
    Color *pixels;     /* from malloc, row by row; alpha is not premultiplied */
    uint32_t revision; /* never the same for two different contents of one store */
} Image;

typedef int ImageId;
enum { NO_IMAGE = -1 };

/* Fills in size and pixels, or reports why not. */
typedef bool (*ImageDecoder)(const char *path, Image *image, Problems *problems);

typedef struct Images Images;

Images *images_create(ImageDecoder decode); /* NULL if memory runs out */
void images_destroy(Images *images);

/* A picture from a file, or a clear one to paint on. NO_IMAGE on failure. */
ImageId images_load(Images *images, const char *path, Problems *problems);
ImageId images_add_blank(Images *images, int width, int height);

/* Frees a picture. Its id may be given out again. */
void images_remove(Images *images, ImageId id);

const Image *images_get(const Images *images, ImageId id);

/* For painting: raises the revision. */
Image *images_edit(Images *images, ImageId id);
