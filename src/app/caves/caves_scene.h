/* The menu of the endless caves, with their records. It lies under every floor. */
#pragma once

#include "scene.h"

Scene *caves_scene(App *app); /* NULL, with a card that says why, if it cannot be shown */
