/* The jets that nozzles blow, and their warnings. */
#pragma once

#include "character_sprites.h"

void jets_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas);
