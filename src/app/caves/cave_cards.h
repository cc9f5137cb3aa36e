/* The cards of the endless caves. */
#pragma once

#include "cave_run.h"
#include "menu.h"

typedef void CaveStep(App *app, CaveRun *cave_run);

/* Closes itself and calls `enter` once the floor that the run is to enter has been generated. */
Scene *wait_card(CaveRun *cave_run, CaveStep *enter);

/* Calls `descend` if the player goes on to the next floor, or starts again from the first. */
Scene *floor_end_card(App *app, Playthrough *playthrough, CaveRun *cave_run, CaveStep *descend);

/* Asks for a seed, and hands it to the scene under the card. */
typedef void SeedAnswer(App *app, Scene *asker, int32_t seed);
Scene *seed_card(App *app, int32_t seed, Scene *asker, SeedAnswer *answer);
