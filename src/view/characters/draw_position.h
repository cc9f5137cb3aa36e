/* Where a character is drawn, which is not quite where the rules have it.
 *
 * A box rests on a slope by its corner, so the picture is lowered until the middle of its feet
 * meets the slope. And what is carried is rounded from its carrier's pixel, not from the stage's,
 * so the two never shiver against each other. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/view/draw_list.h>

enum { ART_PX = STAGE_PX_PER_ART_PX * FIXED_ONE };

#define NO_GROUND INT32_MAX

typedef struct {
    Vec feet;
    Point pixel; /* the same, in art pixels */
} DrawPosition;

DrawPosition draw_position_of(const Game *game, int32_t slot);

/* What the character rides or travels with; NULL if nothing. */
const Character *carrier_of(const Game *game, int32_t slot);

/* The height of the first tile surface at or below the point, within `reach`; or NO_GROUND. */
Fixed ground_below(const Game *game, Vec point, Fixed reach);

static inline int art_px(Fixed length)
{
    return floor_div(length + ART_PX / 2, ART_PX);
}

static inline Point art_point(Vec place)
{
    return (Point){art_px(place.x), art_px(place.y)};
}
