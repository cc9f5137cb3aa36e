#include "daylight.h"

#include <kodama/view/colors.h>

#include <math.h>

static const Color MOONLIGHT = {140, 146, 200, 255};
static const Color SUNLIGHT = {255, 232, 208, 255};
static const Color GLARE = {255, 170, 80, 26}; /* added to all that is behind the characters */

static uint8_t lit(uint8_t tint, uint8_t light, float strength)
{
    return (uint8_t)((float)tint * (1 - strength * (1 - (float)light / UINT8_MAX)));
}

void daylight_shine(const SceneryFrame *frame, int first)
{
    if (frame->world->run.fight.daylight == 0) {
        return;
    }
    float daylight = frame_daylight(frame);
    Color light = daylight < 0 ? MOONLIGHT : SUNLIGHT;
    float strength = fabsf(daylight);
    for (int i = first; i < frame->list->count; i++) {
        Color *tint = &frame->list->items[i].draw.tint;
        *tint = (Color){lit(tint->r, light.r, strength), lit(tint->g, light.g, strength),
                        lit(tint->b, light.b, strength), tint->a};
    }
    if (daylight > 0) {
        Draw draw = draw_at(0, 0, Z_TERRAIN + 1);
        draw.tint = color_faded(GLARE, daylight);
        draw.additive = true;
        Sprite whole_view = {NO_IMAGE, {0, 0, draw_list_width(frame->list), TARGET_HEIGHT}, {0, 0}};
        draw_list_add(frame->list, whole_view, draw);
    }
}
