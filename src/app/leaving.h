/* The ways out of a scene and of the game. None of them drops progress in silence. */
#pragma once

#include "scene.h"

/* Each saves what would be lost, and then fades out. If saving fails, a card says why and offers to
 * try again, to stay, or to go without. */
void app_leave(App *app); /* to what lies under the scene on show, or with nothing there, quits */
void app_quit(App *app);

/* What a menu calls app_leave. */
const char *app_leave_label(const App *app);

/* Closes every scene at once, as when the window is closed, unless something cannot be saved. Then
 * it asks as app_quit does, and goes only if it is called again while it asks. */
void app_close(App *app);

/* Saves the scenes from this place in the stack upward, and with 0 the settings too. */
bool app_save_from(App *app, int level, Problems *problems);
