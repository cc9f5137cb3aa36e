/* The button to press, over an open door that the hero stands in front of. */
#pragma once

#include "bubble.h"
#include "text/button_names.h"

#include <kodama/sim/game.h>

/* A zeroed one shows nothing. */
typedef struct {
    int ticks;  /* for which it has been rising */
    Point door; /* the feet of the door that it is over */
} DoorPrompt;

void door_prompt_tick(DoorPrompt *prompt, const Game *game);
void door_prompt_draw(const DoorPrompt *prompt, const ButtonNames *names, Obstacles *obstacles,
                      const Canvas *canvas);
