/* Turns a draw list into pixels. Everything is painted on one target of the list's size, which is
 * then scaled by a whole number to fit the window, with black bars round it. */
#pragma once

#include <kodama/view/draw_list.h>

struct SDL_Window;

typedef struct Renderer Renderer;

/* The window must outlive the renderer. With a NULL window it draws in memory, and needs neither a
 * display nor SDL_Init. A driver may ignore `vsync`. Returns NULL on failure, with SDL's reason in
 * `problems`. */
Renderer *renderer_create(struct SDL_Window *window, bool vsync, Problems *problems);
void renderer_destroy(Renderer *renderer); /* NULL is fine */

/* Sorts the list and paints it on the target, unless that picture is there already. `images` is the
 * same store on every call. */
void renderer_draw(Renderer *renderer, const Images *images, DrawList *list);

void renderer_set_vsync(Renderer *renderer, bool vsync);

/* Shows the target in the window. With `stretch` it fills as much as its shape allows, and only the
 * edges of its pixels are blended. False if nothing was sent, as when the window shows that picture
 * already; then it has not waited for vsync either. */
bool renderer_present(Renderer *renderer, bool stretch);

/* Call this when the window has lost its picture or the device its textures. Both are made
 * again. */
void renderer_recover(Renderer *renderer);

/* Returns the size in pixels, or zero if there is no window. */
Point renderer_window_size(const Renderer *renderer);

/* Where a target of that width goes in an output of this many pixels. */
Rect renderer_letterbox(int picture_width, int width, int height);

/* Copies what was last drawn into an image of its size, whose pixels the caller frees. */
Image renderer_read(const Renderer *renderer);

/* Saves what was last drawn as a PNG file, at twice its size. */
bool renderer_save(const Renderer *renderer, const char *path, Problems *problems);
