/* The boxes that the rules use, drawn over the picture. */
#pragma once

#include "character_sprites.h"

void boxes_draw(const Game *game, const CharacterSprites *sprites, const Canvas *canvas);
