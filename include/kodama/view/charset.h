/* Walking figures seen from above, in the common charset layout: a 288x256 picture of 4 by 2
 * figures, each 3 frames across by 4 directions down, of 24x32 pixels. */
#pragma once

#include <kodama/view/draw_list.h>

enum { CHARSET_WIDTH = 288, CHARSET_HEIGHT = 256, CHARSET_FIGURES = 8 };

typedef enum { HEADING_UP, HEADING_RIGHT, HEADING_DOWN, HEADING_LEFT, HEADING_COUNT } Heading;

/* Stride 0 is standing, and higher strides step through the walk. The origin is between the
 * feet. */
Sprite charset_sprite(ImageId charset, int figure, Heading heading, int stride);

/* Returns NO_IMAGE, with a problem, if the file cannot be read or has another size. */
ImageId charset_load(Images *images, const char *path, Problems *problems);
