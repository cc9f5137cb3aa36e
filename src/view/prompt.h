/* The button to press, over an open door that the hero stands in front of, or a burrow that would
 * answer a whistle. */
#pragma once

#include "bubble.h"
#include "text/button_names.h"

#include <kodama/sim/game.h>

/* A zeroed one shows nothing. */
typedef struct {
    int ticks;          /* for which it has been rising */
    Point feet;         /* of what it is over */
    const char *phrase; /* its key */
} Prompt;

void prompt_tick(Prompt *prompt, const Game *game);
void prompt_draw(const Prompt *prompt, const ButtonNames *names, Obstacles *obstacles,
                 const Canvas *canvas);
