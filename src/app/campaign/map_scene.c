/* The mountain map: the hub of a saved game, from which its stages and its story are entered. */

#include "campaign_scenes.h"
#include "caves/caves_scene.h"
#include "leaving.h"
#include "map_paths.h"
#include "options/options.h"
#include "play/play_scene.h"
#include "problems_card.h"
#include "question.h"
#include "save_summary.h"

#include <kodama/app/map_walker.h>

#include <math.h>

enum { ITEM_BACK, ITEM_WATCH, ITEM_EQUIPMENT, ITEM_OPTIONS, ITEM_TITLE };
enum { FROM_LANTERN, FROM_START };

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
    Scene scene;
    CampaignState *state;
    WorldMap *world_map;
    MapPaths paths;
    MapWalker walker;
    Offset camera_offset, last_camera_offset; /* of the camera, from the courier to the spark */
    int place;                                /* the last one stood on */
    int panel_ticks;                          /* how far its panel has risen */
    int32_t story_on_show; /* the SEEN_ bit of the story that lies over the map */
    Replay watched;
} Map;

/* What a site does when it is entered, by its name in the campaign file. Others only have a name.
 */
typedef struct {
    const char *id, *label;
    Scene *(*open)(App *app);
} Site;

static Scene *open_opening(App *app)
{
    return story_scene(app, STORY_OPENING);
}

static Scene *open_ending(App *app)
{
    return story_scene(app, STORY_ENDING);
}

static const Site SITES[] = {
    {"opening", "map:remember", open_opening},
    {"caves", "caves:title", caves_scene},
    {"ending", "map:remember", open_ending},
};

static const MapPlace *place_of(const Map *map)
{
    return &map->state->campaign->places[map->place];
}

static const Site *site_of(const Map *map)
{
    for (int i = 0; !place_of(map)->is_stage && i < COUNT_OF(SITES); i++) {
        if (word_equals(SITES[i].id, place_of(map)->id)) {
            return &SITES[i];
        }
    }
    return NULL;
}

static bool stands_at_place(const Map *map)
{
    return map->walker.ticks_left == 0 &&
           campaign_place_at(map->state->campaign, map->walker.cell) == map->place;
}

static void arrive(Map *map, int place)
{
    map->place = place;
    snprintf(map->state->save.place, WORD_SIZE, "%s", place_of(map)->id);
    campaign_state_refresh_stage(map->state, place);
}

static void start_stage(App *app, Scene *scene, int from)
{
    Map *map = (Map *)scene;
    Problems problems = {0};
    campaign_state_refresh_stage(map->state, map->place);
    Scene *play = campaign_play_scene(app, map->state, map->place, from == FROM_LANTERN, &problems);
    app_enter_or_explain(app, play, &problems);
}

static void enter_place(App *app, Map *map)
{
    const Site *site = site_of(map);
    cues_add(&app->cues, site || place_of(map)->is_stage ? SOUND_MENU_CONFIRM : SOUND_MENU_ERROR);
    if (site) {
        app_enter(app, site->open(app));
    } else if (campaign_state_resume(map->state, map->place)) {
        question_ask(app, &(Question){.title = "map:resume_title",
                                      .text = save_summary_name(app, map->state, map->place),
                                      .menu.labels = {"map:from_lantern", "map:from_start"},
                                      .asker = &map->scene,
                                      .answer = start_stage});
    } else if (place_of(map)->is_stage) {
        start_stage(app, &map->scene, FROM_START);
    }
}

static void answer_menu(App *app, Scene *scene, int item)
{
    Map *map = (Map *)scene;
    Problems problems = {0};
    if (item == ITEM_WATCH) {
        const char *path = map->state->stages[map->place].path;
        app_enter_or_explain(app, replay_scene(app, path, &map->watched, &problems), &problems);
    } else if (item == ITEM_EQUIPMENT) {
        map->state->save.stowed = !map->state->save.stowed;
    } else if (item == ITEM_OPTIONS) {
        app_open_card(app, options_card());
    } else if (item == ITEM_TITLE) {
        app_leave(app);
    }
}

static void open_menu(App *app, Map *map)
{
    const char *equipment = map->state->save.stowed ? "map:wear" : "map:stow";
    replay_free(&map->watched);
    bool has_best =
        stands_at_place(map) && campaign_state_load_best(map->state, map->place, &map->watched);
    cues_add(&app->cues, SOUND_MENU_PAUSE);
    PhraseText warning = {0};
    if (map->state->failure && !campaign_state_write(map->state)) {
        warning = phrase_fill(app->setup.art, "map:unsaved", map->state->failure);
    }
    question_ask(app, &(Question){.title = "map:title",
                                  .text = warning,
                                  .menu.labels = {"pause:resume", has_best ? "map:watch" : NULL,
                                                  map->state->save.equipment ? equipment : NULL,
                                                  "options:title", "map:to_title"},
                                  .asker = &map->scene,
                                  .answer = answer_menu});
}

/* A part counts as seen only once it is over, so that quitting during it does not lose it. */
static bool show_due_story(App *app, Map *map)
{
    CampaignState *state = map->state;
    if (map->story_on_show) {
        state->save.seen |= map->story_on_show;
        campaign_state_write(state);
    }
    bool at_end = campaign_state_has_cleared(state, campaign_last_stage(state->campaign));
    int32_t due = (SEEN_OPENING | (at_end ? SEEN_ENDING : 0)) & ~state->save.seen;
    map->story_on_show = due & SEEN_OPENING ? SEEN_OPENING : due;
    if (map->story_on_show) {
        app_enter(app, map->story_on_show == SEEN_OPENING ? open_opening(app) : open_ending(app));
    }
    return map->story_on_show != 0;
}

static void tick_scenery(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    Map *map = (Map *)scene;
    map_paths_tick(&map->paths, map->state->campaign, &app->cues);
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
    const Campaign *campaign = map->state->campaign;
    if (show_due_story(app, map)) {
        return;
    }
    campaign_state_count_tick(map->state);
    map_paths_catch_up(&map->paths, map->state, map->walker.cell);
    bool speeds_up = map_paths_are_revealing(&map->paths) && intent.held;
    for (int i = 0; i < (speeds_up ? REVEAL_SPEEDUP : 1); i++) {
        tick_scenery(app, scene, intent);
    }
    if (map_paths_are_revealing(&map->paths)) {
        return;
    }
    if ((intent.pressed & ACTION_CONFIRM) && stands_at_place(map)) {
        enter_place(app, map);
    } else if (intent.pressed & (ACTION_PAUSE | ACTION_BACK)) {
        open_menu(app, map);
    } else if (map_walker_tick(&map->walker, campaign, map->paths.opens_at, intent)) {
        int place = campaign_place_at(campaign, map->walker.cell);
        if (place >= 0) {
            arrive(map, place);
            cues_add(&app->cues, SOUND_MENU_MOVE);
        } else if (((map->walker.cell.x + map->walker.cell.y) & 1) == 0) {
            cues_add(&app->cues, SOUND_STEP);
        }
    }
}

static WorldMapState state_to_draw(const Map *map, float blend)
{
    const CampaignState *state = map->state;
    const MapPaths *paths = &map->paths;
    bool caped = !state->save.stowed && (state->save.equipment & EQUIPMENT_CAPE);
    int walked = map->walker.walked_ticks;
    MapFigure courier = {.figure = caped ? FIGURE_CAPED_COURIER : FIGURE_COURIER,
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
    }
    return drawn;
}

static const char *action_label(const Map *map)
{
    if (!place_of(map)->is_stage) {
        return site_of(map) ? site_of(map)->label : NULL;
    }
    if (!map->state->stages[map->place].name) {
        return "map:why";
    }
    return campaign_state_resume(map->state, map->place) ? "title:continue" : "menu:play";
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    const Map *map = (Map *)scene;
    const CampaignState *state = map->state;
    bool on_top = scene_is_on_top(app, scene);
    WorldMapState drawn = state_to_draw(map, on_top ? blend : 1);
    world_map_draw(map->world_map, &drawn, list);
    if (!on_top) {
        return;
    }
    save_summary_draw_header(app, state, drawn.clock, list);
    if (map->panel_ticks > 0) {
        save_summary_draw_place(app, state, map->place, action_label(map),
                                (float)map->panel_ticks / PANEL_TICKS, list);
    }
}

static bool save(Scene *scene, Problems *problems)
{
    return campaign_state_try_write(((Map *)scene)->state, problems);
}

static void release(Scene *scene)
{
    Map *map = (Map *)scene;
    replay_free(&map->watched);
    map_paths_free(&map->paths);
    world_map_destroy(map->world_map);
    campaign_state_destroy(map->state);
}

static const SceneClass MAP = {
    .name = "map",
    .music = MUSIC_MAP,
    .fills_picture = true,
    .is_menu = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_scenery,
    .save = save,
    .release = release,
};

static bool open_slot(App *app, Map *map, int slot, Problems *problems)
{
    CampaignState *state = map->state = campaign_state_create(&app->setup, problems);
    if (!state || !campaign_state_open_slot(state, slot, problems)) {
        return false;
    }
    map->world_map = world_map_create(app->setup.art, state->campaign, problems);
    map_paths_start(&map->paths, state);
    return map->world_map;
}

Scene *map_scene(App *app, int slot, Problems *problems)
{
    Map *map = scene_create(&MAP, sizeof *map);
    if (!open_slot(app, map, slot, problems)) {
        scene_destroy(&map->scene);
        return NULL;
    }
    arrive(map, map_paths_place_of(&map->paths, map->state->campaign, &map->state->save));
    map->walker = map_walker_start(place_of(map)->cell);
    return &map->scene;
}
