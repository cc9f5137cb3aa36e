/* A view of a sketch's game, with the game's own art. Tests read its draw list. */
#pragma once

#include "sketch.h"

#include "support/unit.h"

#include <kodama/view/view.h>

typedef struct {
    Art *art;
    Sketch sketch;
    View *view;
    DrawList list;
} Screen;

/* Puts a Screen in the test's state. The group's state is an Art. */
#define ON_SCREEN(test) cmocka_unit_test_setup_teardown(test, screen_set_up, screen_tear_down)
int screen_set_up(void **state);
int screen_tear_down(void **state);

/* As sketch_start. Both of these leave the last tick's frame in the list. */
void screen_start(Screen *screen, const char *sections);
void screen_step(Screen *screen, Buttons held, int ticks);

/* Fails the test if the event does not come within ten seconds. */
void screen_step_until(Screen *screen, Buttons held, EventType event);

void screen_draw(Screen *screen, float alpha);

/* The first item in the frame that shows any part of the animation's first layer; or NULL. */
const DrawItem *screen_find(const Screen *screen, const char *animation);
int screen_count(const Screen *screen, const char *animation);

/* The hero's body, whatever its pose. */
const DrawItem *screen_hero(const Screen *screen);

/* Whether the frame has these letters, one after another, spaces aside. */
bool screen_says(const Screen *screen, const char *text);
