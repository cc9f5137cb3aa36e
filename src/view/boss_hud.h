/* What every fight with a boss looks like: the ropes that close its arena, its name card, its
 * health bar, and the bursts of its defeat. The boss itself is drawn as any character is. */
#pragma once

#include "canvas.h"
#include "effects.h"

typedef struct {
    int rope_ticks;     /* for which the ropes have been down */
    int bar_ticks;      /* how far the bar has come in */
    int fade_ticks;     /* how far the bar or the card has faded, for a hero behind it */
    float health, lost; /* as shares of the whole; `lost` trails behind, to show a blow's worth */
} BossHud;

/* This also works for a view that starts in the middle of a fight. */
void boss_hud_reset(BossHud *boss_hud, const Game *game);

/* `hero` is where its feet are on the target, from the middle of the top edge. */
void boss_hud_tick(BossHud *boss_hud, const Game *game, Point hero, int footer, Effects *effects);
void boss_hud_draw_arena(const BossHud *boss_hud, const Game *game, const Canvas *canvas);
/* The rows of the target that the name card or the bar may cover; empty if neither shows. */
Rect boss_hud_extent(const BossHud *boss_hud, const Game *game, int footer);

void boss_hud_draw(const BossHud *boss_hud, const Game *game, int footer, const Canvas *canvas);
