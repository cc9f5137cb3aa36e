/* Blends a sprite's colour with a pixel of the painter's target. */
#pragma once

#include <kodama/view/painter.h>

/* This is 0xAARRGGBB, so an opaque colour is already a Pixel. */
typedef uint32_t Argb;

/* Red and blue are worked on together, with a spare byte above each. */
enum { RED_AND_BLUE = 0xFF00FF, GREEN = 0xFF00, ALPHA_SHIFT = 24 };

static inline Argb argb_of(Color color)
{
    return (Argb)color.a << ALPHA_SHIFT | (Argb)color.r << 16 | (Argb)color.g << 8 | color.b;
}

static inline Argb argb_tinted(Color color, Color tint)
{
    return argb_of(
        (Color){(uint8_t)(color.r * tint.r / UINT8_MAX), (uint8_t)(color.g * tint.g / UINT8_MAX),
                (uint8_t)(color.b * tint.b / UINT8_MAX), (uint8_t)(color.a * tint.a / UINT8_MAX)});
}

/* Returns the alpha from 0 to 256, so that a shift can stand in for a division. */
static inline uint32_t argb_weight(Argb argb)
{
    return (argb >> ALPHA_SHIFT) + (argb >> 31);
}

static inline Pixel argb_over(Argb argb, Pixel under)
{
    uint32_t weight = argb_weight(argb);
    uint32_t sides = (argb & RED_AND_BLUE) * weight + (under & RED_AND_BLUE) * (256 - weight);
    uint32_t middle = (argb & GREEN) * weight + (under & GREEN) * (256 - weight);
    return (sides >> 8 & RED_AND_BLUE) | (middle >> 8 & GREEN);
}

static inline Pixel argb_added(Argb argb, Pixel under)
{
    uint32_t weight = argb_weight(argb);
    uint32_t sides = ((argb & RED_AND_BLUE) * weight >> 8 & RED_AND_BLUE) + (under & RED_AND_BLUE);
    uint32_t middle = ((argb & GREEN) * weight >> 8 & GREEN) + (under & GREEN);
    /* A channel that has carried into its spare byte is filled with ones. */
    uint32_t carries = (sides & 0x1000100) | (middle & 0x10000);
    return (sides & RED_AND_BLUE) | (middle & GREEN) | (carries - (carries >> 8));
}

/* This is for a colour that is clear or opaque. It has no branch, which would be mispredicted at
 * each edge of a sprite. */
static inline Pixel argb_cut_out(Argb argb, Pixel under)
{
    uint32_t mask = 0 - (argb >> 31);
    return (argb & mask) | (under & ~mask);
}

static inline void argb_apply(Argb argb, bool additive, Pixel *pixel)
{
    uint32_t alpha = argb >> ALPHA_SHIFT;
    if (alpha == UINT8_MAX && !additive) {
        *pixel = argb;
    } else if (alpha > 0) {
        *pixel = additive ? argb_added(argb, *pixel) : argb_over(argb, *pixel);
    }
}
