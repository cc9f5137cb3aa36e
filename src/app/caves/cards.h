/* What the scenes of the endless caves ask of each other. */
#pragma once

#include "cave_run.h"
#include "menu.h"

/* Fades to the floor that the run is to enter, behind a card for as long as it is being dug. */
void caves_descend(App *app, CaveRun *cave_run);

/* Asks for a seed, and hands it to the scene under the card. */
typedef void SeedAnswer(App *app, Scene *asker, int32_t seed);
Scene *seed_card(App *app, int32_t seed, Scene *asker, SeedAnswer *answer);
