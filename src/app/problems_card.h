/* Tells the player why a stage, or anything else that was chosen, cannot be opened. */
#pragma once

#include "scene.h"

/* Logs the problems, and opens a card that lists the errors. It empties the list. */
void app_show_problems(App *app, Problems *problems);

/* Enters the scene, or for NULL shows why it could not be made. It empties the list. */
void app_enter_or_explain(App *app, Scene *scene, Problems *problems);
