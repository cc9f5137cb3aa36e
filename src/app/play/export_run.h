/* "Export run", on the cards that follow a clear. */
#pragma once

#include "scene.h"

/* The menu's item, or NULL if this run could not be raced. */
const char *export_run_label(const Playthrough *playthrough);

/* Asks for the player's name if the settings have none, writes the run, and says where. */
void export_run(App *app, Playthrough *playthrough);
