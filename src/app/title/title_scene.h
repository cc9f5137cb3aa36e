/* The logo and the first menu, over a real stage in which the hero rides along untouched. */
#pragma once

#include "scene.h"

Scene *title_scene(App *app, Problems *problems); /* NULL on failure */
