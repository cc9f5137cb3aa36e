/* A line of sparks from each gate's parent to the gate, so that a player sees what opens what, even
 * when one of the two is out of view. */
#pragma once

#include "character_sprites.h"

void gate_links_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas);
