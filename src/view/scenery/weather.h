/* A stage's weather: particles, a veil over the backdrop, splashes and lightning. Like the theme's
 * own particles, all of it follows from the time, so none is stored. */
#pragma once

#include "ambient_particles.h"
#include "shelter.h"

typedef struct {
    WeatherType type;
    Theme files; /* assets/weather, which is laid out as a theme is */
    AmbientParticles particles;
    const Animation *splash, *bolt;
    Shelter shelter;
} Weather;

/* The struct must start zeroed. Call weather_free even if this fails. */
bool weather_load(Weather *weather, WeatherType type, Images *images, const char *assets_folder,
                  const BackWalls *walls, Problems *problems);
void weather_free(Weather *weather);

/* Whether it takes the place of the theme's fireflies or snow. */
bool weather_fills_air(const Weather *weather);

/* Whether thunder starts on this tick. */
bool weather_thunders(const Weather *weather, int tick);

/* Mist takes the colour of the sky's `horizon`. Without `flashes` there is no lightning. */
void weather_draw(const Weather *weather, const SceneryFrame *frame, Color horizon, bool flashes);
