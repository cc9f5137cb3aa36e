/* The mountain map: the hub of a saved game, from which its stages and its story are entered. */

#include "map_paths.h"
#include "question.h"
#include "save_summary.h"

#include <kodama/app/map_walker.h>

#include <math.h>

enum { ITEM_BACK, ITEM_WATCH, ITEM_EQUIPMENT, ITEM_OPTIONS, ITEM_TITLE };
enum { FROM_LANTERN, FROM_START };

enum {
    BOARD_TICKS = 8,
    STRIDE_TICKS = 6,
    CEREMONY_HASTE = 4, /* while a button is held */
    HOVER_PX = 3,
    HOVER_TICKS = 14,
};

static const float CAMERA_EASE = 0.09F;

typedef struct {
    float x, y;
} Offset;

typedef struct {
    Scene scene;
    Journey *journey;
    Mountain *mountain;
    Trail trail;
    Hiker hiker;
    Offset glance, last_glance; /* of the camera, from the courier to the spark */
    int place;                  /* the last one stood on */
    int board_ticks;            /* how far its signboard has risen */
    int32_t telling;            /* the SEEN_ bit of the story that lies over the map */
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
    return &map->journey->campaign->places[map->place];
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
    return map->hiker.ticks_left == 0 &&
           campaign_place_at(map->journey->campaign, map->hiker.cell) == map->place;
}

static void arrive(Map *map, int place)
{
    map->place = place;
    snprintf(map->journey->save.place, WORD_SIZE, "%s", place_of(map)->id);
    journey_refresh_stage(map->journey, place);
}

static void start_stage(App *app, Scene *scene, int from)
{
    Map *map = (Map *)scene;
    Problems problems = {0};
    journey_refresh_stage(map->journey, map->place);
    CampaignRun run = {.journey = map->journey, .place = map->place};
    app_enter_or_explain(app, campaign_play_scene(app, run, from == FROM_LANTERN, &problems),
                         &problems);
}

static void enter_place(App *app, Map *map)
{
    const Site *site = site_of(map);
    cues_add(&app->cues, site || place_of(map)->is_stage ? SOUND_MENU_CONFIRM : SOUND_MENU_ERROR);
    if (site) {
        app_enter(app, site->open(app));
    } else if (journey_resume(map->journey, map->place)) {
        question_ask(app, &(Question){.title = "map:resume_title",
                                      .text = signboard_name(app, map->journey, map->place),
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
        const char *path = map->journey->stages[map->place].path;
        app_enter_or_explain(app, replay_scene(app, path, &map->watched, &problems), &problems);
    } else if (item == ITEM_EQUIPMENT) {
        map->journey->save.stowed = !map->journey->save.stowed;
    } else if (item == ITEM_OPTIONS) {
        app_open_card(app, options_scene());
    } else if (item == ITEM_TITLE) {
        app_leave(app);
    }
}

static void open_menu(App *app, Map *map)
{
    const char *equipment = map->journey->save.stowed ? "map:wear" : "map:stow";
    replay_free(&map->watched);
    bool has_best =
        stands_at_place(map) && journey_load_best(map->journey, map->place, &map->watched);
    cues_add(&app->cues, SOUND_MENU_PAUSE);
    PhraseText warning = {0};
    if (map->journey->failure && !journey_write(map->journey)) {
        warning = phrase_fill(app->setup.art, "map:unsaved", map->journey->failure);
    }
    question_ask(app, &(Question){.title = "map:title",
                                  .text = warning,
                                  .menu.labels = {"pause:resume", has_best ? "map:watch" : NULL,
                                                  map->journey->save.equipment ? equipment : NULL,
                                                  "options:title", "map:to_title"},
                                  .asker = &map->scene,
                                  .answer = answer_menu});
}

/* A part counts as seen only once it is over, so that quitting during it does not lose it. */
static bool tell_story(App *app, Map *map)
{
    Journey *journey = map->journey;
    if (map->telling) {
        journey->save.seen |= map->telling;
        journey_write(journey);
    }
    bool at_end = journey_has_cleared(journey, campaign_last_stage(journey->campaign));
    int32_t due = (SEEN_OPENING | (at_end ? SEEN_ENDING : 0)) & ~journey->save.seen;
    map->telling = due & SEEN_OPENING ? SEEN_OPENING : due;
    if (map->telling) {
        app_enter(app, map->telling == SEEN_OPENING ? open_opening(app) : open_ending(app));
    }
    return map->telling != 0;
}

static void tick_scenery(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    Map *map = (Map *)scene;
    trail_tick(&map->trail, map->journey->campaign, &app->cues);
    bool ceremony = trail_in_ceremony(&map->trail);
    Offset wanted = {0, 0};
    if (ceremony) {
        Cell spark = trail_spark(&map->trail);
        wanted = (Offset){(float)((spark.x - map->hiker.cell.x) * MAP_CELL_PX),
                          (float)((spark.y - map->hiker.cell.y) * MAP_CELL_PX)};
    }
    map->last_glance = map->glance;
    map->glance.x += (wanted.x - map->glance.x) * CAMERA_EASE;
    map->glance.y += (wanted.y - map->glance.y) * CAMERA_EASE;
    bool shows_board = stands_at_place(map) && !ceremony;
    map->board_ticks = int_approach(map->board_ticks, shows_board ? BOARD_TICKS : 0, 1);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Map *map = (Map *)scene;
    const Campaign *campaign = map->journey->campaign;
    if (tell_story(app, map)) {
        return;
    }
    journey_count_tick(map->journey);
    trail_catch_up(&map->trail, map->journey, map->hiker.cell);
    bool hastens = trail_in_ceremony(&map->trail) && intent.held;
    for (int i = 0; i < (hastens ? CEREMONY_HASTE : 1); i++) {
        tick_scenery(app, scene, intent);
    }
    if (trail_in_ceremony(&map->trail)) {
        return;
    }
    if ((intent.pressed & ACTION_CONFIRM) && stands_at_place(map)) {
        enter_place(app, map);
    } else if (intent.pressed & (ACTION_PAUSE | ACTION_BACK)) {
        open_menu(app, map);
    } else if (hiker_tick(&map->hiker, campaign, map->trail.opens_at, intent)) {
        int place = campaign_place_at(campaign, map->hiker.cell);
        if (place >= 0) {
            arrive(map, place);
            cues_add(&app->cues, SOUND_MENU_MOVE);
        } else if (((map->hiker.cell.x + map->hiker.cell.y) & 1) == 0) {
            cues_add(&app->cues, SOUND_STEP);
        }
    }
}

static MountainMoment moment_of(const Map *map, float blend)
{
    const Journey *journey = map->journey;
    const Trail *trail = &map->trail;
    bool caped = !journey->save.stowed && (journey->save.equipment & EQUIPMENT_CAPE);
    int walked = map->hiker.walked_ticks;
    Figure courier = {.figure = caped ? FIGURE_CAPED_COURIER : FIGURE_COURIER,
                      .at = hiker_position(&map->hiker, blend),
                      .heading = map->hiker.heading,
                      .stride = (walked + STRIDE_TICKS - 1) / STRIDE_TICKS};
    Figure kodama = {.figure = FIGURE_KODAMA,
                     .stride = trail->clock / HOVER_TICKS,
                     .lift = HOVER_PX + (trail->clock / HOVER_TICKS / 2 & 1)};
    kodama.at = hiker_follower(&map->hiker, blend, &kodama.heading);
    Offset from = map->last_glance;
    MountainMoment moment = {
        .clock = trail->clock,
        .focus = {courier.at.x + (int)lroundf(from.x + (map->glance.x - from.x) * blend),
                  courier.at.y + (int)lroundf(from.y + (map->glance.y - from.y) * blend)},
        .opens_at = trail->opens_at,
        .cleared_at = trail->cleared_at,
        .figures = {courier, kodama},
        .figure_count = journey_has_cleared(journey, journey->campaign->companion) ? 2 : 1,
    };
    for (int place = 0; place < journey->campaign->place_count; place++) {
        moment.lanterns[place] = journey_resume(journey, place) != NULL;
    }
    return moment;
}

static const char *action_label(const Map *map)
{
    if (!place_of(map)->is_stage) {
        return site_of(map) ? site_of(map)->label : NULL;
    }
    if (!map->journey->stages[map->place].name) {
        return "map:why";
    }
    return journey_resume(map->journey, map->place) ? "title:continue" : "menu:play";
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    const Map *map = (Map *)scene;
    const Journey *journey = map->journey;
    bool on_top = scene_is_on_top(app, scene);
    MountainMoment moment = moment_of(map, on_top ? blend : 1);
    mountain_draw(map->mountain, &moment, list);
    if (!on_top) {
        return;
    }
    signboard_draw_header(app, journey, moment.clock, list);
    if (map->board_ticks > 0) {
        signboard_draw_place(app, journey, map->place, action_label(map),
                             (float)map->board_ticks / BOARD_TICKS, list);
    }
}

static bool save(Scene *scene, Problems *problems)
{
    return journey_try_write(((Map *)scene)->journey, problems);
}

static void release(Scene *scene)
{
    Map *map = (Map *)scene;
    replay_free(&map->watched);
    trail_free(&map->trail);
    mountain_destroy(map->mountain);
    journey_destroy(map->journey);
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
    Journey *journey = map->journey = journey_create(&app->setup, problems);
    if (!journey || !journey_open_slot(journey, slot, problems)) {
        return false;
    }
    map->mountain = mountain_create(app->setup.art, journey->campaign, problems);
    return map->mountain && trail_start(&map->trail, journey);
}

Scene *map_scene(App *app, int slot, Problems *problems)
{
    Map *map = scene_create(&MAP, sizeof *map);
    if (!map || !open_slot(app, map, slot, problems)) {
        scene_destroy((Scene *)map);
        return NULL;
    }
    arrive(map, trail_place_of(&map->trail, map->journey->campaign, &map->journey->save));
    map->hiker = hiker_start(place_of(map)->cell);
    return &map->scene;
}
