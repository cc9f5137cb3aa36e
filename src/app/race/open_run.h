/* What becomes of a run that is dropped on the window, or named on the command line. */
#pragma once

#include "scene.h"

/* Finds its stage, verifies it there and starts the race. If it cannot, a card says why. */
void race_open_run(App *app, const char *path);
