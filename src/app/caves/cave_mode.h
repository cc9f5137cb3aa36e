/* The mode in which a floor of the caves is played. */
#pragma once

#include "cave_run.h"
#include "scene.h"

/* Fades to the floor that the run is to enter, behind a card for as long as it is being generated.
 */
void cave_mode_descend(App *app, CaveRun *cave_run);
