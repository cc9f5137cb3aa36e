/* Which ghost runs beside the hero: the player's own best run, the stage's best route, or none. */
#pragma once

#include "scene.h"

/* Which of them there are to choose from. */
typedef struct {
    bool own, route;
} GhostOffer;

GhostOffer ghost_offer_of(const Playthrough *playthrough);

/* NULL for none. The player's own stands in for a best route that the stage lacks. */
const Ghost *ghost_choice_shown(const App *app, const Playthrough *playthrough);

/* The key of a menu's item, or NULL if there is nothing to choose. */
const char *ghost_choice_label(const App *app, GhostOffer offer);

/* Goes on to the next, and keeps it in the settings. */
void ghost_choice_turn(App *app, GhostOffer offer);
