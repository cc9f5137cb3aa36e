/* The game's one window. Opening it starts SDL and closing it stops SDL, so it outlives the
 * renderer, the controls and the audio. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/store/settings.h>
#include <kodama/view/draw_list.h>

typedef struct GameWindow GameWindow;

typedef struct {
    int scale; /* 0 for as large as sits well on the desktop; one too large for it is cut down */
    bool wide, fullscreen;
} WindowShape;

/* Of the display that a window opens on; 4:3 if there is none. */
Point window_display_size(void);

/* The window stays hidden until window_show. Returns NULL on failure, as when there is no
 * display. */
GameWindow *window_open(WindowShape shape, Problems *problems);
void window_show(GameWindow *window, const char *icon_path, Problems *problems);
void window_close(GameWindow *window); /* NULL is fine */

struct SDL_Window *window_handle(const GameWindow *window);

void window_raise(GameWindow *window); /* to the front, even if it is minimised */
void window_set_title(GameWindow *window, const char *title);
void window_show_cursor(bool shown);

/* Does nothing if the shape is the one last asked for, so the player may drag it to any size. */
void window_set_shape(GameWindow *window, WindowShape shape);

/* The desktop can put the window into full screen, or take it out, without asking the game. Call
 * this on each frame. It returns true if that has happened, and `fullscreen` then says which. */
bool window_follow_desktop(GameWindow *window, bool *fullscreen);

int window_largest_scale(const GameWindow *window);

/* The next whole multiple of the picture that fits the desktop, and after the largest, 1. */
int window_next_scale(const GameWindow *window);

/* Whether the player has asked to quit. The request stays in the queue, for the next poll. */
bool window_is_closing(void);

bool window_is_fullscreen(const GameWindow *window);
bool window_is_minimised(const GameWindow *window);
int window_refresh_hz(const GameWindow *window); /* 0 if the display does not say */

/* With no window open: shows a message box and waits for it, if there is a display to see it on.
 * SIGTERM, SIGINT and SIGHUP close the box. */
void window_alert(const char *message);
