#include <kodama/view/scenery.h>

#include "ambient_particles.h"
#include "auto_decorations.h"
#include "backdrop.h"
#include "daylight.h"
#include "flows.h"
#include "foreground.h"
#include "ground.h"
#include "layers.h"
#include "secret_rock.h"
#include "terrain_art.h"
#include "tiles.h"
#include "weather.h"

#include <kodama/view/image_file.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/shown_tiles.h>

#include <stdlib.h>

struct Scenery {
    Stage shown;
    Stage flat_rock; /* what a map paints of it */
    double time;
    Theme theme;
    Backdrop backdrop;
    AmbientParticles ambient;
    Decorations decorations;
    AutoDecorations auto_decorations;
    Foreground foreground;
    Layers layers;
    TerrainArt terrain;
    Tiles tiles;
    BackWalls walls;
    Weather weather;
    Daylight daylight;
    Lights lights;
    bool no_flashes;
    SecretRock secrets;
    Flows flows;
};

/* Loads every part even after one has failed, so that one run reports all that is wrong. */
static bool load_theme_parts(Scenery *scenery, const StageFile *file, Problems *problems)
{
    const Theme *theme = &scenery->theme;
    bool ok = backdrop_load(&scenery->backdrop, theme, problems);
    ok = ambient_particles_load(&scenery->ambient, theme, "air.csv", problems) && ok;
    ok = back_walls_load(&scenery->walls, theme, problems) && ok;
    ok = decorations_load(&scenery->decorations, theme, problems) && ok;
    ok = foreground_load(&scenery->foreground, theme, file, problems) && ok;
    ok = terrain_art_load(&scenery->terrain, theme, problems) && ok;
    ok = tiles_load(&scenery->tiles, theme, problems) && ok;
    ok = flows_load(&scenery->flows, theme, problems) && ok;
    return secret_rock_load(&scenery->secrets, theme, problems) && ok;
}

static bool load_parts(Scenery *scenery, Images *images, const StageFile *file, Problems *problems)
{
    bool ok = load_theme_parts(scenery, file, problems);
    return layers_fit_limit(file, problems) &&
           layers_load(&scenery->layers, images, &scenery->decorations, file, problems) && ok;
}

/* A stage's far trees belong behind the backdrop's near trunks. */
static void interleave_layers(Backdrop *backdrop, const StageFile *file)
{
    for (int i = 0; i < file->layer_count; i++) {
        const StageLayer *layer = &file->layers[i];
        if (layer->type == LAYER_DECORATIONS && layer->z <= 0) {
            backdrop_lift_near_sheets(backdrop, layer->parallax_x, layer_z(layer));
        }
    }
}

Scenery *scenery_create(Images *images, const char *assets_folder, const StageFile *file,
                        Problems *problems)
{
    Scenery *scenery = memory_alloc(sizeof *scenery);
    scenery->shown = stage_as_shown(&file->stage);
    secret_rock_init(&scenery->secrets, file, &scenery->shown);
    back_walls_place(&scenery->walls, file, &scenery->secrets.covered);
    scenery->layers.secrets = &scenery->secrets;
    scenery->flat_rock = ground_rock_of(file, &scenery->shown);
    StageLook look = stage_look(file);
    scenery->daylight = daylight_start(look.sun);
    if (!theme_load_for_stage(&scenery->theme, images, assets_folder, file, problems) ||
        !weather_load(&scenery->weather, look.weather, images, assets_folder, &scenery->walls,
                      problems) ||
        !load_parts(scenery, images, file, problems)) {
        scenery_destroy(scenery);
        return NULL;
    }
    auto_decorations_init(&scenery->auto_decorations, &scenery->decorations, file, &scenery->walls);
    interleave_layers(&scenery->backdrop, file);
    return scenery;
}

static void check_theme(const StageFile *file, Problems *problems)
{
    Images *images = images_create(image_file_decode);
    Scenery *scenery = memory_alloc(sizeof *scenery);
    scenery->shown = stage_as_shown(&file->stage);
    secret_rock_init(&scenery->secrets, file, &scenery->shown);
    if (theme_load(&scenery->theme, images, (ThemeSearch){file->path, file->theme_file.assets},
                   file->theme, stage_look(file).hour, problems)) {
        load_theme_parts(scenery, file, problems);
    }
    scenery_destroy(scenery);
    images_destroy(images);
}

void scenery_check_images(const StageFile *file, Problems *problems)
{
    const char *assets = file->theme_file.assets;
    if (assets && !theme_is_shipped(&file->theme_file)) {
        check_theme(file, problems);
    }
    if (assets) {
        art_check_for_stage(assets, file->path, problems);
    }
    if (!layers_fit_limit(file, problems)) {
        return;
    }
    for (int i = 0; i < file->layer_count; i++) {
        if (file->layers[i].image) {
            layer_check_image(file, &file->layers[i], problems);
        }
    }
}

void scenery_destroy(Scenery *scenery)
{
    if (scenery) {
        layers_free(&scenery->layers);
        secret_rock_free(&scenery->secrets);
        terrain_art_free(&scenery->terrain);
        weather_free(&scenery->weather);
        back_walls_free(&scenery->walls);
        theme_free(&scenery->theme);
        free(scenery->flat_rock.tiles);
        free(scenery->shown.tiles);
        free(scenery);
    }
}

const Sprite *scenery_block(const Scenery *scenery, Tile tile)
{
    return scenery->tiles.sprites[tile].whole[0];
}

const char *scenery_style(const Scenery *scenery)
{
    return theme_style(&scenery->theme.file);
}

void scenery_tick(Scenery *scenery)
{
    scenery->time++;
}

void scenery_allow_flashes(Scenery *scenery, bool allowed)
{
    scenery->no_flashes = !allowed;
}

bool scenery_thunders(const Scenery *scenery)
{
    return weather_thunders(&scenery->weather, (int)scenery->time);
}

bool scenery_shelters(const Scenery *scenery, Cell cell)
{
    return shelter_covers(&scenery->weather.shelter, cell);
}

const Lights *scenery_lights(const Scenery *scenery)
{
    return &scenery->lights;
}

void scenery_follow(Scenery *scenery, const World *world, bool at_once)
{
    secret_rock_tick(&scenery->secrets, world, at_once);
    flows_tick(&scenery->flows, world, &scenery->shown, at_once);
    daylight_tick(&scenery->daylight, &scenery->shown, world, at_once);
}

void scenery_hide_secrets(const Scenery *scenery, Point camera, DrawList *list, int first)
{
    secret_rock_hide(&scenery->secrets, camera, list, first);
}

/* What lies in the open cells, which secret rock may hide. */
static void draw_contents(const Scenery *scenery, SceneryFrame frame)
{
    int first = frame.list->count;
    frame.stage = &scenery->secrets.contents;
    tiles_draw(&scenery->tiles, &frame);
    flows_draw(&scenery->flows, &frame);
    secret_rock_hide(&scenery->secrets, frame.camera, frame.list, first);
}

static void draw_frame(Scenery *scenery, const World *world, Point camera, bool is_still,
                       DrawList *list)
{
    SceneryFrame frame = {&scenery->secrets.covered,
                          world,
                          camera,
                          scenery->time,
                          list,
                          &scenery->lights,
                          daylight_share(&scenery->daylight, world)};
    scenery->lights.count = 0;
    backdrop_draw(&scenery->backdrop, &frame);
    int first_lit = list->count;
    back_walls_draw(&scenery->walls, &frame);
    layers_draw(&scenery->layers, &frame);
    auto_decorations_draw(&scenery->auto_decorations, &frame);
    if (!is_still && !weather_fills_air(&scenery->weather)) {
        ambient_particles_draw(&scenery->ambient, &scenery->weather.shelter, &frame);
    }
    if (!is_still) {
        weather_draw(&scenery->weather, &frame, scenery->backdrop.sheets[0].plain.below,
                     !scenery->no_flashes);
    }
    secret_rock_draw(&scenery->secrets, &scenery->terrain, &scenery->walls, &frame);
    draw_contents(scenery, frame);
    if (!is_still) {
        foreground_draw(&scenery->foreground, &scenery->auto_decorations, &frame);
    }
    daylight_shine(&frame, first_lit);
}

void scenery_draw(Scenery *scenery, const World *world, Point camera, DrawList *list)
{
    draw_frame(scenery, world, camera, false, list);
}

void scenery_draw_still(Scenery *scenery, const World *world, Point camera, DrawList *list)
{
    draw_frame(scenery, world, camera, true, list);
}

void scenery_draw_flat(Scenery *scenery, const World *world, Point corner, DrawList *list)
{
    SceneryFrame frame = {&scenery->shown, world, corner, 0, list, NULL, 0};
    back_walls_draw(&scenery->walls, &frame);
    layers_draw_flat(&scenery->layers, &frame);
    auto_decorations_draw(&scenery->auto_decorations, &frame);
    SceneryFrame of_rock = frame;
    of_rock.stage = scenery->flat_rock.tiles ? &scenery->flat_rock : frame.stage;
    terrain_art_draw(&scenery->terrain, &of_rock);
    tiles_draw(&scenery->tiles, &frame);
    flows_draw(&scenery->flows, &frame);
}
