/* A virtual X screen of the test's own, with the real game on it. Nothing here counts on speed:
 * each wait is for a condition, and gives up only after a minute. */
#pragma once

#include <support/program.h>

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* The game's picture at the size that its window first has on this screen. */
enum { PICTURE_WIDTH = 640, PICTURE_HEIGHT = 480 };

typedef struct {
    uint32_t pixels[PICTURE_HEIGHT][PICTURE_WIDTH];
} Picture;

typedef struct {
    TempFolder folder; /* the working folder while the screen is open, and the game's KODAMA_HOME */
    pid_t server, window_manager, game;
} XScreen;

bool screen_open(XScreen *screen);
bool screen_open_sized(XScreen *screen, int width, int height); /* not for screen_grab */

/* Starts Openbox on the screen. False if it or wmctrl is not installed. */
bool screen_manage_windows(XScreen *screen);

void screen_close(XScreen *screen); /* ends the game too */

/* A test's state: an open screen, and room for two pictures to compare. */
typedef struct {
    XScreen screen;
    Picture start, now;
} Fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

void screen_start_game(XScreen *screen, const char *stage); /* NULL for the title */

void screen_start(XScreen *screen, const char *const *command);
void screen_kill_game(XScreen *screen);

/* Asks the game to quit, as closing its window does. True if it exits with 0. */
bool screen_stop_game(XScreen *screen);

/* Runs xdotool with these arguments, and tells whether it succeeded. */
#define xdotool(...) screen_run(WORDS("xdotool", __VA_ARGS__))
bool screen_run(const char *const *words);

bool screen_grab(Picture *picture);

/* False if the game has died or a minute has passed first. */
bool screen_wait(XScreen *screen, bool (*condition)(void *context), void *context);
