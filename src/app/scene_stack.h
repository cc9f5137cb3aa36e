/* The stack of scenes and the fade between them, as app.c drives them. What a scene may ask of the
 * stack is in scene.h. */
#pragma once

#include "scene.h"

enum { FADE_TICKS = 12 };

Scene *stack_top(const App *app);

/* The highest scene that fills the picture, and its place in the stack. The lowest always does. */
Scene *stack_base(const App *app);
int stack_base_level(const App *app);

void stack_push(App *app, Scene *scene); /* takes it over; it may be NULL */
void stack_keep_only(App *app, int count);
void stack_fade_out(App *app, int kept); /* the same, behind a fade */

/* False if the scene that was put off could not be made. */
bool stack_tick_fade(App *app, Problems *problems);
