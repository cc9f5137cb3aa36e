#include "look_colors.h"

/* Each level of darkness takes this share off the sky. */
enum { DARK_PERCENT = 13 };

static const Color SKIES[HOUR_COUNT][2] = {
    [HOUR_USUAL] = {{58, 60, 112, 255}, {112, 96, 146, 255}},
    [HOUR_DAWN] = {{70, 112, 150, 255}, {140, 172, 156, 255}},
    [HOUR_NOON] = {{58, 124, 204, 255}, {118, 172, 214, 255}},
    [HOUR_SUNSET] = {{140, 76, 66, 255}, {200, 134, 70, 255}},
    [HOUR_NIGHT] = {{36, 52, 100, 255}, {54, 86, 132, 255}},
    [HOUR_OVERCAST] = {{78, 90, 100, 255}, {118, 132, 132, 255}},
    [HOUR_FIRE] = {{88, 38, 26, 255}, {156, 68, 28, 255}},
    [HOUR_FROST] = {{104, 128, 172, 255}, {150, 172, 204, 255}},
    [HOUR_GHOST] = {{28, 72, 68, 255}, {56, 116, 84, 255}},
    [HOUR_FESTIVAL] = {{74, 34, 66, 255}, {146, 62, 62, 255}},
    [HOUR_MOONLIT] = {{42, 64, 82, 255}, {84, 114, 130, 255}},
    [HOUR_STARRY] = {{50, 34, 92, 255}, {86, 58, 136, 255}},
};

static const Color SPECKS[WEATHER_COUNT] = {
    [WEATHER_RAIN] = {196, 220, 244, 110},   [WEATHER_STORM] = {196, 220, 244, 160},
    [WEATHER_SNOW] = {255, 255, 255, 170},   [WEATHER_BLIZZARD] = {255, 255, 255, 220},
    [WEATHER_MIST] = {220, 228, 240, 60},    [WEATHER_LEAVES] = {217, 156, 79, 170},
    [WEATHER_PETALS] = {255, 232, 232, 170}, [WEATHER_EMBERS] = {255, 150, 70, 170},
    [WEATHER_SPRAY] = {240, 250, 255, 130},  [WEATHER_BUBBLES] = {176, 236, 236, 130},
    [WEATHER_SCRAPS] = {248, 216, 120, 170},
};

static Color darkened(Color color, DarkLevel level)
{
    int percent = 100 - (int)level * DARK_PERCENT;
    return (Color){(uint8_t)(color.r * percent / 100), (uint8_t)(color.g * percent / 100),
                   (uint8_t)(color.b * percent / 100), color.a};
}

LookColors look_colors(StageLook look)
{
    return (LookColors){darkened(SKIES[look.hour][0], look.darkness),
                        darkened(SKIES[look.hour][1], look.darkness), SPECKS[look.weather]};
}
