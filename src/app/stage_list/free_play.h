/* The mode in which a stage is played for its own sake: from My stages, the command line, or a file
 * dropped on the window. Its author is told whether it can be beaten. */
#pragma once

#include "scene.h"

Scene *free_play_scene(App *app, const char *path, Problems *problems); /* NULL on failure */

/* Fades to a stage, in place of any that is in play. If it has errors, a card lists them. */
void free_play_enter(App *app, const char *path);
