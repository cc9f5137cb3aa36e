/* A pack's map, on which the courier walks from place to place. */

#include "campaign_scenes.h"
#include "hub.h"
#include "map_paths.h"
#include "save_summary.h"

#include <kodama/app/map_walker.h>

#include <math.h>

enum {
    PANEL_TICKS = 8,
    STRIDE_TICKS = 6,
    REVEAL_SPEEDUP = 4, /* while a button is held */
    HOVER_PX = 3,
    HOVER_TICKS = 14,
};

static const float CAMERA_EASE = 0.09F;

typedef struct {
    float x, y;
} Offset;

typedef struct {
    Hub hub; /* its place is the last one stood on */
    WorldMap *world_map;
    MapPaths paths;
    MapWalker walker;
    Offset camera_offset, last_camera_offset; /* of the camera, from the courier to the spark */
    int panel_ticks;                          /* how far its panel has risen */
} Map;

static bool stands_at_place(const Map *map)
{
    return map->walker.ticks_left == 0 &&
           campaign_place_at(map->hub.state->campaign, map->walker.cell) == map->hub.place;
}

static void tick_scenery(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    Map *map = (Map *)scene;
    map_paths_tick(&map->paths, map->hub.state->campaign, &app->cues);
    bool revealing = map_paths_are_revealing(&map->paths);
    Offset wanted = {0, 0};
    if (revealing) {
        Cell spark = map_paths_spark(&map->paths);
        wanted = (Offset){(float)((spark.x - map->walker.cell.x) * MAP_CELL_PX),
                          (float)((spark.y - map->walker.cell.y) * MAP_CELL_PX)};
    }
    map->last_camera_offset = map->camera_offset;
    map->camera_offset.x += (wanted.x - map->camera_offset.x) * CAMERA_EASE;
    map->camera_offset.y += (wanted.y - map->camera_offset.y) * CAMERA_EASE;
    bool shows_panel = stands_at_place(map) && !revealing;
    map->panel_ticks = int_approach(map->panel_ticks, shows_panel ? PANEL_TICKS : 0, 1);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Map *map = (Map *)scene;
    const Campaign *campaign = map->hub.state->campaign;
    if (hub_tell_due_story(app, &map->hub)) {
        return;
    }
    campaign_state_count_tick(map->hub.state);
    map_paths_catch_up(&map->paths, map->hub.state, map->walker.cell);
    bool speeds_up = map_paths_are_revealing(&map->paths) && intent.held;
    for (int i = 0; i < (speeds_up ? REVEAL_SPEEDUP : 1); i++) {
        tick_scenery(app, scene, intent);
    }
    if (map_paths_are_revealing(&map->paths)) {
        return;
    }
    if ((intent.pressed & ACTION_CONFIRM) && stands_at_place(map)) {
        hub_enter_place(app, &map->hub);
    } else if (intent.pressed & (ACTION_PAUSE | ACTION_BACK)) {
        hub_open_menu(app, &map->hub, stands_at_place(map));
    } else if (map_walker_tick(&map->walker, campaign, map->paths.opens_at, intent)) {
        int place = campaign_place_at(campaign, map->walker.cell);
        if (place >= 0) {
            hub_go_to(&map->hub, place);
            cues_add(&app->cues, SOUND_MENU_MOVE);
        } else if (((map->walker.cell.x + map->walker.cell.y) & 1) == 0) {
            cues_add(&app->cues, SOUND_STEP);
        }
    }
}

static WorldMapState state_to_draw(const Map *map, float blend)
{
    const CampaignState *state = map->hub.state;
    const MapPaths *paths = &map->paths;
    bool caped = !state->save.stowed && (state->save.equipment & EQUIPMENT_CAPE);
    int walked = map->walker.walked_ticks;
    MapFigure courier = {.figure = caped ? FIGURE_CAPED_COURIER : FIGURE_COURIER,
                         .outfit = state->save.inventory.outfit,
                         .at = map_walker_position(&map->walker, blend),
                         .heading = map->walker.heading,
                         .stride = (walked + STRIDE_TICKS - 1) / STRIDE_TICKS};
    MapFigure kodama = {.figure = FIGURE_KODAMA,
                        .stride = paths->clock / HOVER_TICKS,
                        .lift = HOVER_PX + (paths->clock / HOVER_TICKS / 2 & 1)};
    kodama.at = map_walker_follower(&map->walker, blend, &kodama.heading);
    Offset from = map->last_camera_offset;
    WorldMapState drawn = {
        .clock = paths->clock,
        .focus = {courier.at.x + (int)lroundf(from.x + (map->camera_offset.x - from.x) * blend),
                  courier.at.y + (int)lroundf(from.y + (map->camera_offset.y - from.y) * blend)},
        .opens_at = paths->opens_at,
        .cleared_at = paths->cleared_at,
        .figures = {courier, kodama},
        .figure_count = campaign_state_has_cleared(state, state->campaign->companion) ? 2 : 1,
    };
    for (int place = 0; place < state->campaign->place_count; place++) {
        drawn.lanterns[place] = campaign_state_resume(state, place) != NULL;
        drawn.needs_bells[place] = campaign_state_bells_lacking(state, place) > 0;
    }
    return drawn;
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    const Map *map = (Map *)scene;
    const CampaignState *state = map->hub.state;
    bool on_top = scene_is_on_top(app, scene);
    WorldMapState drawn = state_to_draw(map, on_top ? blend : 1);
    world_map_draw(map->world_map, &drawn, list);
    if (!on_top) {
        return;
    }
    save_summary_draw_header(app, state, draw_list_width(list), drawn.clock, list);
    if (map->panel_ticks > 0) {
        save_summary_draw_place(app, state, map->hub.place, hub_action_label(&map->hub),
                                (float)map->panel_ticks / PANEL_TICKS, list);
    }
}

static void release(Scene *scene)
{
    Map *map = (Map *)scene;
    map_paths_free(&map->paths);
    world_map_destroy(map->world_map);
    hub_release(&map->hub);
}

static const SceneClass MAP = {
    .name = "map",
    .music = MUSIC_MAP,
    .fills_picture = true,
    .is_menu = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_scenery,
    .save = hub_save,
    .release = release,
};

Scene *map_scene(CampaignState *state, Problems *problems)
{
    Map *map = scene_create(&MAP, sizeof *map);
    map_paths_start(&map->paths, state);
    hub_start(&map->hub, state, map_paths_place_of(&map->paths, state->campaign, &state->save),
              problems);
    map->walker = map_walker_start(state->campaign->places[map->hub.place].cell);
    map->world_map = world_map_create(state->art, state->campaign, problems);
    if (!map->world_map) {
        scene_destroy(&map->hub.scene);
        return NULL;
    }
    return &map->hub.scene;
}
