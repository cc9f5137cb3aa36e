/* The colours of the art's palette that the interface uses. */
#pragma once

#include <kodama/view/images.h>

#define COLOR_WHITE ((Color){255, 255, 255, 255}) /* as a tint, changes nothing */
#define COLOR_INK ((Color){17, 13, 31, 255})
#define COLOR_NIGHT ((Color){40, 36, 71, 255})
#define COLOR_DUSK ((Color){134, 107, 156, 255})
#define COLOR_PAPER ((Color){255, 245, 220, 255})
#define COLOR_GOLD ((Color){248, 216, 120, 255})
#define COLOR_FLAME ((Color){255, 125, 75, 255})
#define COLOR_RED ((Color){224, 58, 54, 255})
#define COLOR_LACQUER ((Color){161, 33, 60, 255})
#define COLOR_MOSS ((Color){127, 188, 75, 255})
#define COLOR_FROST ((Color){150, 215, 255, 255})
#define COLOR_SKY ((Color){74, 134, 207, 255})

/* Returns the colour with its alpha multiplied by `opacity`, which is kept within 0 to 1. */
static inline Color color_faded(Color color, float opacity)
{
    float kept = opacity < 0 ? 0 : opacity;
    color.a = (uint8_t)((float)color.a * (kept > 1 ? 1 : kept));
    return color;
}
