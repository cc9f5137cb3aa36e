/* A colour on its way to the painter's target, and the ways that it can meet what is there. */
#pragma once

#include <kodama/view/painter.h>

/* 0xAARRGGBB, so an opaque ink is a Pixel as it stands. */
typedef uint32_t Ink;

/* Red and blue are worked on together, with a spare byte above each. */
enum { RED_AND_BLUE = 0xFF00FF, GREEN = 0xFF00, ALPHA_SHIFT = 24 };

static inline Ink ink_of(Color color)
{
    return (Ink)color.a << ALPHA_SHIFT | (Ink)color.r << 16 | (Ink)color.g << 8 | color.b;
}

static inline Ink ink_tinted(Color color, Color tint)
{
    return ink_of(
        (Color){(uint8_t)(color.r * tint.r / UINT8_MAX), (uint8_t)(color.g * tint.g / UINT8_MAX),
                (uint8_t)(color.b * tint.b / UINT8_MAX), (uint8_t)(color.a * tint.a / UINT8_MAX)});
}

/* From 0 to 256, so that a shift can stand in for a division. */
static inline uint32_t ink_weight(Ink ink)
{
    return (ink >> ALPHA_SHIFT) + (ink >> 31);
}

static inline Pixel ink_over(Ink ink, Pixel under)
{
    uint32_t weight = ink_weight(ink);
    uint32_t sides = (ink & RED_AND_BLUE) * weight + (under & RED_AND_BLUE) * (256 - weight);
    uint32_t middle = (ink & GREEN) * weight + (under & GREEN) * (256 - weight);
    return (sides >> 8 & RED_AND_BLUE) | (middle >> 8 & GREEN);
}

static inline Pixel ink_added(Ink ink, Pixel under)
{
    uint32_t weight = ink_weight(ink);
    uint32_t sides = ((ink & RED_AND_BLUE) * weight >> 8 & RED_AND_BLUE) + (under & RED_AND_BLUE);
    uint32_t middle = ((ink & GREEN) * weight >> 8 & GREEN) + (under & GREEN);
    /* A channel that has carried into its spare byte is filled with ones. */
    uint32_t carries = (sides & 0x1000100) | (middle & 0x10000);
    return (sides & RED_AND_BLUE) | (middle & GREEN) | (carries - (carries >> 8));
}

/* For an ink that is clear or opaque. It has no branch to guess wrong at each edge of a sprite. */
static inline Pixel ink_cut_out(Ink ink, Pixel under)
{
    uint32_t mask = 0 - (ink >> 31);
    return (ink & mask) | (under & ~mask);
}

static inline void ink_apply(Ink ink, bool additive, Pixel *pixel)
{
    uint32_t alpha = ink >> ALPHA_SHIFT;
    if (alpha == UINT8_MAX && !additive) {
        *pixel = ink;
    } else if (alpha > 0) {
        *pixel = additive ? ink_added(ink, *pixel) : ink_over(ink, *pixel);
    }
}
