/* The editor as a scene. */
#pragma once

#include "scene.h"

#include <kodama/editor/editor.h>

typedef struct {
    Scene scene;
    Editor *editor;
    bool owes_error_sound; /* sounds are only played after a tick */
} EditorScene;

/* NULL on failure. See editor_create and EditorSetup for the rest. */
Scene *editor_scene(App *app, const char *path, bool guards_the_game, Problems *problems);
