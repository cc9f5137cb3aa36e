/* Hearts, amulets, the charges of the plant and the dash, and the flare at the top left; coins and
 * bells at the top right. */
#pragma once

#include "canvas.h"

#include <kodama/sim/game.h>

/* A number on show, which hops when it changes. */
typedef struct {
    int32_t value;
    int32_t changed; /* the index of the icon that was filled or emptied */
    int hop_ticks;
} Gauge;

typedef struct {
    Gauge hearts, charge, dash, heads, coins;
    int amulet_hop_ticks[AMULET_COUNT]; /* each hops as it acts */
    Bells bells;
    Gauge taken; /* a bit for each of those */
} Hud;

void hud_reset(Hud *hud, const Game *game);
void hud_tick(Hud *hud, const Game *game);
void hud_draw(const Hud *hud, const Game *game, int32_t earlier_coins, const Canvas *canvas);
