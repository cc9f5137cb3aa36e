/* What joins the bone giant's skull to his hands and ribs, and the marks of his attacks. */
#pragma once

#include "character_sprites.h"

void giant_bodies_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas);
