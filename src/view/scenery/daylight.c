#include "daylight.h"

#include <kodama/view/colors.h>

#include <math.h>

static const Color MOONLIGHT = {140, 146, 200, 255};
static const Color SUNLIGHT = {255, 232, 208, 255};
static const Color GLARE = {255, 170, 80, 26}; /* added to all that is behind the characters */

enum { SUNRISE_SPEED = 2 };

Daylight daylight_start(SunRule rule)
{
    return (Daylight){rule, -FULL_DAYLIGHT};
}

static bool has_a_boss_gone(const Stage *stage, const World *world)
{
    const PlacementLists *lists = stage->lists;
    for (int32_t slot = lists[HERO_SLOT].next_boss; slot != 0; slot = lists[slot].next_boss) {
        if (world->characters[slot].done & DONE_COLLECTED) {
            return true;
        }
    }
    return false;
}

static int32_t goal_of_held_sun(const Stage *stage, const World *world)
{
    const Fight *fight = &world->run.fight;
    if (fight->state == FIGHT_DEFEAT) {
        return FULL_DAYLIGHT;
    }
    if (has_a_boss_gone(stage, world)) {
        return fight->daylight;
    }
    bool is_last_phase =
        fight->state == FIGHT_ON && boss_phase(&world->characters[fight->boss]) == FIGHT_PHASES - 1;
    /* The sky only pales, so that the sunrise itself is left for the last blow. */
    return is_last_phase ? (fight->daylight - FULL_DAYLIGHT) / 2 : -FULL_DAYLIGHT;
}

void daylight_tick(Daylight *daylight, const Stage *stage, const World *world, bool at_once)
{
    if (daylight->rule == SUN_DOWN) {
        int32_t goal = goal_of_held_sun(stage, world);
        daylight->level = at_once ? goal : int_approach(daylight->level, goal, SUNRISE_SPEED);
    }
}

float daylight_share(const Daylight *daylight, const World *world)
{
    int32_t level = daylight->rule == SUN_DOWN ? daylight->level : world->run.fight.daylight;
    return (float)level / FULL_DAYLIGHT;
}

static uint8_t lit(uint8_t tint, uint8_t light, float strength)
{
    return (uint8_t)((float)tint * (1 - strength * (1 - (float)light / UINT8_MAX)));
}

void daylight_shine(const SceneryFrame *frame, int first)
{
    float daylight = frame->daylight;
    if (daylight == 0) {
        return;
    }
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
