/* A stage's look in a few colours, for the pictures that are too small or too large for its
 * backdrop: thumbnails and maps. */
#pragma once

#include <kodama/stage/look.h>
#include <kodama/view/images.h>

/* Both skies are lighter than any deep rock, so that open space can be told at a glance. */
typedef struct {
    Color sky_top, sky_bottom;
    Color speck; /* of the weather; clear if there is none */
} LookColors;

LookColors look_colors(StageLook look);
