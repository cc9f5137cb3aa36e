/* The editor's playtest, over the editor's own scene. */
#pragma once

#include "scene.h"

#include <kodama/editor/editor.h>

/* It takes the playtest over. A wish to quit, or a dropped file, ends it and goes to `editor`. */
Scene *playtest_scene(Playtest *playtest, Scene *editor);
