/* What the hero's blows and landings throw up: sparks that fly with the blow, and dust. */
#pragma once

#include "effects.h"

/* The way that the hero's blade is going, as a unit step. */
Point impact_way(const World *world);

/* For an EVENT_HIT or EVENT_BLOCK at that place. */
void impact_show_blow(Effects *effects, const Game *game, const Event *event, Point place);

/* For a landing at that speed. */
void impact_show_landing(Effects *effects, Fixed speed, Point place);

/* For the hero's landing from a great height, on top of that. */
void impact_show_slam(Effects *effects, Point place);
