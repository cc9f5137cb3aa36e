/* What shows a player which thing works which, even when one of the two is out of view: a string of
 * sparks between them, a mark over each sender, and a lamp on the receiver for each that it needs.
 *
 * A zone and whatever has yet to appear are meant as surprises, so they get none. A key has a
 * padlock to match it. */
#pragma once

#include "character_sprites.h"
#include "effects.h"

typedef struct {
    uint64_t held[SLOT_WORDS]; /* the senders whose signals held on the last tick */
} SignalLinks;

void signal_links_reset(SignalLinks *links, const Game *game);

/* Sends a flame from each sender that has just been beaten or taken to what waits for it. */
void signal_links_tick(SignalLinks *links, const CharacterSprites *sprites, const Game *game,
                       Effects *effects);

void signal_links_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas);
