/* My stages: the catalog as a list that scrolls, over a view of the chosen stage. A file that is
 * added or saved shows within a second. */
#pragma once

#include "scene.h"

Scene *stage_list_scene(App *app);
