#include "iris.h"

#include <kodama/view/colors.h>

#include <math.h>

enum { FIRST_RADIUS = 44, Z_IRIS = Z_HUD - 2 };

void iris_draw(const Canvas *canvas, Point middle, int ticks_left)
{
    if (ticks_left == 0) {
        return;
    }
    DrawList *list = canvas->list;
    const int width = draw_list_width(list);
    Point at = canvas_draw_at(canvas, middle, 0).at;
    float open = 1 - (float)ticks_left / IRIS_TICKS;
    float radius = FIRST_RADIUS + open * open * (float)width;
    Color shade = color_faded(COLOR_INK, canvas->no_flashes ? 0.4F : 1);
    for (int y = 0; y < draw_list_height(list); y++) {
        float rise = (float)(y - at.y);
        int half = (int)sqrtf(fmaxf(radius * radius - rise * rise, 0));
        int left = int_clamp(at.x - half, 0, width);
        int right = int_clamp(at.x + half, 0, width);
        draw_list_fill(list, (Rect){0, y, left, 1}, shade, Z_IRIS);
        draw_list_fill(list, (Rect){right, y, width - right, 1}, shade, Z_IRIS);
    }
}
