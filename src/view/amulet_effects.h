/* What shows as an amulet acts: a burst for each of its events, and what lasts while the rules say
 * so, such as the open leaf. */
#pragma once

#include "effects.h"

/* Answers an EVENT_AMULET that shows at this place. */
void amulet_effects_play(Effects *effects, const Game *game, const Event *event, Point place);

/* A coin that was taken from afar flies from this place to the hero. */
void amulet_effects_fetch_coin(Effects *effects, const Game *game, Point place);

/* `feet` is where the hero is drawn. */
void amulet_effects_draw(const World *world, Point feet, const Canvas *canvas);
