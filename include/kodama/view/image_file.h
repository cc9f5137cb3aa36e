/* Reads and writes PNG files, through libpng. */
#pragma once

#include <kodama/view/images.h>

enum { IMAGE_MAX_SIDE = 8192 };

/* The game's ImageDecoder. In a paletted file that has no alpha of its own, index 0 is clear. */
bool image_file_decode(const char *path, Image *image, Problems *problems);

/* The same, but clear only where the file says so, as a paint program shows it. */
bool image_file_decode_as_it_is(const char *path, Image *image, Problems *problems);

typedef struct {
    int64_t pixels, bytes;
} ImageFileSize;

/* What decoding the file would take, from its header. After a failure there are no pixels. */
bool image_file_measure(const char *path, ImageFileSize *size, Problems *problems);

/* Writes the image with each pixel `scale` times as wide and high. */
bool image_file_save(const Image *image, int scale, const char *path, Problems *problems);
