/* What shows where a thing will go: a platform's track, a pendulum's hub and chain, a jet,
 * and the ground on which an oni will land. */
#pragma once

#include "character_sprites.h"

/* The part of the stage that shows, with a margin. */
Box box_in_view(const Canvas *canvas);

void tracks_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas);
