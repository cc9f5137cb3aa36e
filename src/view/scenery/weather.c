#include "weather.h"

#include "backdrop.h"

#include <kodama/view/colors.h>

#include <stdlib.h>

enum {
    SPLASH_TICKS = 12,
    SPLASH_EVERY = 34, /* ticks, in each cell */
    /* One bolt strikes in the first half of each period. */
    LIGHTNING_PERIOD = 9 * TICKS_PER_SECOND,
    FLASH_TICKS = 26,
    BOLT_TICKS = 14,
    THUNDER_DELAY = 20,
    BOLT_INSET = 40,
};
enum { SEED_SPLASH = 90, SEED_SPLASH_X, SEED_STRIKE, SEED_BOLT_X };

static const Color FLASH = {210, 220, 255, 150};

static const struct {
    WeatherReach reach;
    Color veil;   /* over the backdrop */
    uint8_t haze; /* the alpha of another, in the horizon's colour */
    bool splashes, strikes;
} WEATHERS[WEATHER_COUNT] = {
    [WEATHER_RAIN] = {.veil = {44, 64, 112, 44}, .splashes = true},
    [WEATHER_STORM] = {.veil = {12, 20, 66, 92}, .splashes = true, .strikes = true},
    [WEATHER_BLIZZARD] = {.veil = {150, 176, 232, 56}, .haze = 28},
    [WEATHER_MIST] = {.haze = 56, .reach = REACH_UNDER_ROOFS},
    [WEATHER_EMBERS] = {.reach = REACH_UNDER_ROOFS},
    [WEATHER_SPRAY] = {.haze = 14},
    [WEATHER_BUBBLES] = {.reach = REACH_WATER},
};

bool weather_load(Weather *weather, WeatherType type, Images *images, const char *assets_folder,
                  const BackWalls *walls, Problems *problems)
{
    weather->type = type;
    weather->shelter =
        shelter_make(walls, type == WEATHER_CLEAR ? REACH_UNDER_ROOFS : WEATHERS[type].reach);
    if (type == WEATHER_CLEAR) {
        return true;
    }
    Theme *files = &weather->files;
    char *table = string_format("%s.csv", STAGE_WEATHERS[type]);
    bool ok = theme_load_assets(files, images, assets_folder, "weather", problems) &&
              ambient_particles_load(&weather->particles, files, table, problems);
    free(table);
    weather->particles.passes_in_front = true;
    weather->splash = art_animation(files->art, "splash");
    weather->bolt = art_animation(files->art, "bolt");
    return ok;
}

void weather_free(Weather *weather)
{
    shelter_free(&weather->shelter);
    theme_free(&weather->files);
}

bool weather_fills_air(const Weather *weather)
{
    return weather->type != WEATHER_CLEAR && weather->type != WEATHER_MIST;
}

/* Below zero before this period's bolt. */
static int ticks_since_bolt(int tick)
{
    int period = tick / LIGHTNING_PERIOD;
    int strike = TICKS_PER_SECOND + hash_place(period, 0, SEED_STRIKE, LIGHTNING_PERIOD / 2);
    return tick % LIGHTNING_PERIOD - strike;
}

bool weather_thunders(const Weather *weather, int tick)
{
    return WEATHERS[weather->type].strikes && ticks_since_bolt(tick) == THUNDER_DELAY;
}

/* Only the sky lights up, once, so the hills stand dark against it and the play is not hidden. */
static void draw_lightning(const Weather *weather, const SceneryFrame *frame)
{
    int age = ticks_since_bolt((int)frame->time);
    if (age < 0 || age >= FLASH_TICKS) {
        return;
    }
    int period = (int)frame->time / LIGHTNING_PERIOD;
    Rect view = draw_list_target(frame->list);
    draw_list_fill(frame->list, view, color_faded(FLASH, 1 - (float)age / FLASH_TICKS), Z_SKY);
    Draw draw = draw_at(
        BOLT_INSET + hash_place(period, 0, SEED_BOLT_X, view.width - 2 * BOLT_INSET), 0, Z_SKY);
    draw.tint = color_faded(COLOR_WHITE, 2 - 2 * (float)age / BOLT_TICKS);
    animation_draw(weather->bolt, period, frame->list, draw);
}

static void draw_splashes(const Weather *weather, const SceneryFrame *frame)
{
    CellRange cells = cells_in_view(frame, frame->camera, (Extent){0, CELL_ART_PX, 0});
    for (int y = cells.first.y; y <= cells.last.y; y++) {
        for (int x = cells.first.x; x <= cells.last.x; x++) {
            int time = (int)frame->time + hash_place(x, y, SEED_SPLASH, SPLASH_EVERY);
            Tile tile = world_tile(frame->world, frame->stage, (Cell){x, y});
            bool is_surface = tile_is_level_floor(tile) || tile_has(tile, TRAIT_LIQUID);
            if (time % SPLASH_EVERY < SPLASH_TICKS && is_surface &&
                !shelter_covers(&weather->shelter, (Cell){x, y - 1})) {
                Draw draw = frame_draw_at(frame, (Cell){x, y}, Z_FRONT_TILES);
                draw.at.x += hash_place(x, time / SPLASH_EVERY, SEED_SPLASH_X, CELL_ART_PX);
                animation_draw(weather->splash, time % SPLASH_EVERY, frame->list, draw);
            }
        }
    }
}

static uint8_t paler(uint8_t channel)
{
    return (uint8_t)(channel + (UINT8_MAX - channel) / 3);
}

void weather_draw(const Weather *weather, const SceneryFrame *frame, Color horizon, bool flashes)
{
    Color haze = {paler(horizon.r), paler(horizon.g), paler(horizon.b),
                  WEATHERS[weather->type].haze};
    draw_list_fill(frame->list, draw_list_target(frame->list), haze, Z_BACKDROP + 1);
    draw_list_fill(frame->list, draw_list_target(frame->list), WEATHERS[weather->type].veil,
                   Z_BACKDROP + 1);
    int first = frame->list->count;
    ambient_particles_draw(&weather->particles, &weather->shelter, frame);
    for (int i = first; weather->type == WEATHER_MIST && i < frame->list->count; i++) {
        frame->list->items[i].draw.tint = (Color){haze.r, haze.g, haze.b, UINT8_MAX};
    }
    if (WEATHERS[weather->type].splashes) {
        draw_splashes(weather, frame);
    }
    if (WEATHERS[weather->type].strikes && flashes) {
        draw_lightning(weather, frame);
    }
}
