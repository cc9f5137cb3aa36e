/* The flame on the hero's back. It grows with each head toward the flare, and shrinks and smokes as
 * the flare runs out. */
#pragma once

#include "effects.h"

/* Whether it is at its full size, which is a layer of the hero's own picture. */
bool hero_flame_is_full(const Hero *hero);

void hero_flame_tick(const World *world, Point feet, Effects *effects);
void hero_flame_draw(const World *world, Point feet, const Canvas *canvas);
