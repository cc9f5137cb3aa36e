/* What every fight with a boss looks like: the ropes that close its arena, its name card, its
 * health bar, and the bursts of its defeat. The boss itself is drawn as any character is. */
#pragma once

#include "canvas.h"
#include "effects.h"

typedef struct {
    int rope_ticks;     /* for which the ropes have been down */
    int bar_ticks;      /* how far the bar has come in */
    int shy_ticks;      /* how far the bar or the card has faded, for a hero behind it */
    float health, lost; /* as shares of the whole; `lost` trails behind, to show a blow's worth */
} Duel;

/* For a picture that starts in the middle of a fight. */
void duel_reset(Duel *duel, const Game *game);

/* `hero` is where its feet are on the target, from the middle of the top edge. */
void duel_tick(Duel *duel, const Game *game, Point hero, int footer, Effects *effects);
void duel_draw_arena(const Duel *duel, const Game *game, const Canvas *canvas);
void duel_draw_hud(const Duel *duel, const Game *game, int footer, const Canvas *canvas);
