/* Turns a draw list into pixels, on the processor. At 320x240 that takes a fraction of a
 * millisecond, needs no second copy of the art as textures, and gives the same picture on every
 * graphics driver. */
#pragma once

#include <kodama/view/draw_list.h>

/* 0xRRGGBB, as screens have it. The top byte means nothing. */
typedef uint32_t Pixel;

/* Paints the items in the order that they have, on black. `target` has draw_list_height rows of
 * draw_list_width, which is at most LARGEST_TARGET_WIDTH. */
void painter_paint(Pixel *target, const Images *images, const DrawList *list);

/* Two lists with the same fingerprint paint the same picture. */
uint64_t painter_fingerprint(const Images *images, const DrawList *list);

static inline Color pixel_to_color(Pixel pixel)
{
    return (Color){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, UINT8_MAX};
}
