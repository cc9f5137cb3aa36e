/* What a geyser and a screen show besides their own pictures: a well and its column of water; a
 * frame, a crest and a rail. */
#pragma once

#include "character_sprites.h"

void town_dangers_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas);
