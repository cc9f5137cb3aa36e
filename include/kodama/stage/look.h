/* A stage's own look, from its settings. The rules read none of it.
 * docs/makers/look.md shows each choice. */
#pragma once

#include <kodama/stage/stage_file.h>

/* An hour names an atlas in each theme's `hours` folder, and a weather a table in assets/weather.
 * The first of each list is the default, and has no files. */
typedef enum {
    HOUR_USUAL,
    HOUR_DAWN,
    HOUR_NOON,
    HOUR_SUNSET,
    HOUR_NIGHT,
    HOUR_OVERCAST,
    HOUR_FIRE,
    HOUR_FROST,
    HOUR_GHOST,
    HOUR_FESTIVAL,
    HOUR_MOONLIT,
    HOUR_STARRY,
    HOUR_COUNT
} Hour;

typedef enum {
    WEATHER_CLEAR,
    WEATHER_RAIN,
    WEATHER_STORM,
    WEATHER_SNOW,
    WEATHER_BLIZZARD,
    WEATHER_MIST,
    WEATHER_LEAVES,
    WEATHER_PETALS,
    WEATHER_EMBERS,
    WEATHER_SPRAY,
    WEATHER_BUBBLES,
    WEATHER_SCRAPS,
    WEATHER_COUNT
} WeatherType;

typedef enum { SUN_FREE, SUN_DOWN, SUN_COUNT } SunRule;
typedef enum { DARK_NONE, DARK_DIM, DARK_DEEP, DARK_PITCH, DARK_COUNT } DarkLevel;
typedef enum { WALL_NONE, WALL_ROCK, WALL_ROOM, WALL_COUNT } WallType;
typedef enum { GROUND_ROCK, GROUND_TILESET, GROUND_COUNT } GroundLook;

extern const char *const STAGE_HOURS[HOUR_COUNT + 1];
extern const char *const STAGE_SUNS[SUN_COUNT + 1];
extern const char *const STAGE_WEATHERS[WEATHER_COUNT + 1];
extern const char *const STAGE_DARKNESSES[DARK_COUNT + 1];
extern const char *const STAGE_WALLS[WALL_COUNT + 1];
extern const char *const STAGE_GROUNDS[GROUND_COUNT + 1];

typedef struct {
    Hour hour;
    WeatherType weather;
    DarkLevel darkness;
    WallType back_walls; /* under every roof */
    GroundLook ground;
    SunRule sun; /* SUN_DOWN keeps it night until a boss is beaten */
} StageLook;

StageLook stage_look(const StageFile *file);
