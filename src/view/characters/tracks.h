/* What shows where a thing will go: a platform's track, and a pendulum's hub and chain. */
#pragma once

#include "character_sprites.h"

void tracks_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas);
