/* On a dense screen, a window has more pixels than the units that SDL measures it in. */
#pragma once

#include <kodama/view/draw_list.h>

#include <SDL.h>

/* With no window, or one that nothing draws in, a unit is a pixel. */
Point window_pixels_of_units(SDL_Window *window, Point units);
Point window_units_of_pixels(SDL_Window *window, Point pixels);
