#include "window_units.h"

typedef struct {
    Point units, pixels;
} WindowSize;

static WindowSize measure(SDL_Window *window)
{
    SDL_Renderer *renderer = window ? SDL_GetRenderer(window) : NULL;
    WindowSize size = {{0, 0}, {0, 0}};
    if (renderer) {
        SDL_GetWindowSize(window, &size.units.x, &size.units.y);
        SDL_GetRendererOutputSize(renderer, &size.pixels.x, &size.pixels.y);
    }
    return size;
}

static Point rescale(Point point, Point from, Point to)
{
    bool known = from.x > 0 && from.y > 0 && to.x > 0 && to.y > 0;
    return known ? (Point){point.x * to.x / from.x, point.y * to.y / from.y} : point;
}

Point window_pixels_of_units(SDL_Window *window, Point units)
{
    WindowSize size = measure(window);
    return rescale(units, size.units, size.pixels);
}

Point window_units_of_pixels(SDL_Window *window, Point pixels)
{
    WindowSize size = measure(window);
    return rescale(pixels, size.pixels, size.units);
}
