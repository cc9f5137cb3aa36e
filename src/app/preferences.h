/* How the settings take effect in the app, and when they are saved. */
#pragma once

#include "scene.h"

static inline int app_setting(const App *app, Setting setting)
{
    return app->setup.settings->values[setting];
}

/* Passes the bindings and the language on. Call it after any change to them. */
void preferences_apply(App *app);

/* Saves the settings if they have changed. */
bool preferences_save(App *app, Problems *problems);

/* After each tick of the scenes. */
void preferences_tick(App *app, Intent intent);

/* Before each frame of a stage: its shake and flashes. */
void preferences_apply_to_view(const App *app, View *view);

/* The campaign and the caves have these only by choice. */
bool assist_allows_rewind(const App *app, const Playthrough *playthrough);
bool assist_allows_show_me(const App *app, const Playthrough *playthrough);

/* In percent, for a scene that is on top and shows a stage. */
int assist_speed(const App *app, const Scene *scene);

/* For one tick of play: notes the assists that are on, and returns what to hold for them. */
Buttons assist_step(const App *app, Playthrough *playthrough);
