/* The stack of scenes and the fade between them, as app.c drives them. What a scene may ask of the
 * stack is in scene.h. */
#pragma once

#include "scene.h"

enum { FADE_TICKS = 12 };

Scene *stack_top(const App *app);

/* The place in the stack of the highest scene that fills the picture. The lowest always does. */
int stack_base_level(const App *app);

void stack_push(App *app, Scene *scene); /* takes it over; it may be NULL */
void stack_keep_only(App *app, int count);
void stack_fade_out(App *app, int kept); /* the same, behind a fade */
void stack_tick_fade(App *app);
void stack_hurry_fade(App *app); /* makes at once any change of scene that is under way */

/* What fails and names no cause has run out of memory. */
void give_a_cause(Problems *problems);
