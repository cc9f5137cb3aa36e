/* A maker's picture, of any size, made to fit its place on the screen. */
#pragma once

#include <kodama/view/draw_list.h>

typedef enum {
    FIT_INSIDE, /* all of it shows, and the result may be smaller than the room */
    FIT_COVER,  /* it fills the room, and loses two of its edges */
} Fit;

/* Adds a new image. Shrinking averages the pixels, and only whole factors enlarge one that must fit
 * inside, so that pixel art stays even. */
ImageId image_fit(Images *images, const Image *from, Point room, Fit fit);

enum { FITTED_MAX_PIXELS = 4096 * 4096 };

/* The pixels that the file's header claims. 0, with an error, if it is no PNG or is past the limit.
 */
int64_t image_measure_for_fit(const char *path, Problems *problems);

/* As image_fit, from a file. NO_IMAGE on failure. */
ImageId image_load_fitted(Images *images, const char *path, Point room, Fit fit,
                          Problems *problems);

/* Draws all of an image, with its middle at `draw.at`. NO_IMAGE draws nothing. */
void image_draw_centred(const Images *images, ImageId image, Draw draw, DrawList *list);
