/* A line of advice after a death. It names the help that this player can have, and stops nothing.
 */
#pragma once

#include "play_mode.h"

typedef struct {
    int32_t lantern; /* the last one lit, as of the last death */
    int deaths;      /* since it was lit */
    int ticks;       /* left on show */
} DeathHint;

/* Call this after each step of the rules. */
void death_hint_tick(DeathHint *hint, const Game *game);

void death_hint_draw(const DeathHint *hint, const App *app, const Playthrough *playthrough,
                     DrawList *list);
