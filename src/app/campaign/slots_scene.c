/* The three saved games, over the part of the mountain where the chosen one stands. */

#include "campaign_medals.h"
#include "campaign_scenes.h"
#include "errors.h"
#include "leaving.h"
#include "map_paths.h"
#include "problems_card.h"
#include "question.h"
#include "save_summary.h"

#include <kodama/view/panel.h>

#include <stdlib.h>

enum { ITEM_ERASE = SLOT_COUNT, ITEM_COUNT };
enum { ANSWER_KEEP, ANSWER_ERASE };

enum {
    TITLE_Y = 8,
    FIRST_Y = 27,
    CARD_WIDTH = 264,
    CARD_HEIGHT = 58,
    CARD_STEP = 60,
    ERASE_Y = 211,
    FIGURE_X = 25,
    FIGURE_Y = 41,
    TEXT_X = 48,
    TEXT_Y = 11,
    SECOND_ROW = 15,
    THIRD_ROW = 29,
    PADDING = 13,
    STRIDE_TICKS = 10,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
};

static const float SHADE = 0.45F;
static const Color UNCHOSEN = {170, 160, 190, 255};

typedef struct {
    Scene scene;
    CampaignState *state;
    WorldMap *world_map;
    MapPaths paths; /* of the slot on show */
    Save saves[SLOT_COUNT];
    MedalTally medals[SLOT_COUNT];
    SaveState states[SLOT_COUNT];
    char *faults[SLOT_COUNT]; /* the first error of each; may be NULL */
    int cursor, shown;
    bool erasing;
} Slots;

static void show_slot(Slots *slots, int slot)
{
    int clock = slots->paths.clock;
    slots->state->save = slots->saves[slot]; /* lent */
    map_paths_free(&slots->paths);
    map_paths_start(&slots->paths, slots->state);
    slots->paths.clock = int_max(slots->paths.clock, clock);
    slots->shown = slot;
    slots->state->save = (Save){0};
}

static void read_slot(const App *app, Slots *slots, int slot)
{
    Problems problems = {0};
    save_free(&slots->saves[slot]);
    slots->states[slot] = slot_load(&slots->saves[slot], app->setup.save_folder, slot, &problems);
    slots->medals[slot] = campaign_medals_tally(slots->state, &slots->saves[slot], slot);
    free(slots->faults[slot]);
    slots->faults[slot] =
        problems.error_count > 0 ? errors_describe(app->setup.art, &problems, 0) : NULL;
    problems_flush(&problems, app->setup.log);
}

static int item_count(const Slots *slots)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (slots->states[slot] != SAVE_NONE) {
            return ITEM_COUNT;
        }
    }
    return SLOT_COUNT;
}

static void answer_erase(App *app, Scene *scene, int item)
{
    Slots *slots = (Slots *)scene;
    Problems problems = {0};
    slots->erasing = false;
    if (item == ANSWER_ERASE && !slot_erase(app->setup.save_folder, slots->cursor, &problems)) {
        app_show_problems(app, &problems);
    }
    problems_free(&problems);
    read_slot(app, slots, slots->cursor);
    show_slot(slots, slots->cursor);
}

static void ask_to_erase(App *app, Slots *slots)
{
    bool valid = slots->states[slots->cursor] == SAVE_VALID;
    const char *fault = slots->faults[slots->cursor];
    Question question = {
        .title = valid ? "save:erase_title" : "save:aside_title",
        .text = phrase_fill(app->setup.art, valid ? "save:erase_text" : "save:aside_text",
                            number_text(slots->cursor + 1).text, fault ? fault : ""),
        .menu.labels = {valid ? "save:keep" : "save:aside_no",
                        valid ? "save:erase_yes" : "save:aside_yes"},
        .asker = &slots->scene,
        .answer = answer_erase,
    };
    question_ask(app, &question);
}

static Scene *open_chosen_slot(App *app, int slot, Problems *problems)
{
    return pack_play_scene(app, NULL, slot, problems);
}

static void choose(App *app, Slots *slots)
{
    if (slots->cursor == ITEM_ERASE) {
        slots->erasing = !slots->erasing;
        slots->cursor = slots->erasing ? slots->shown : ITEM_ERASE;
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
        return;
    }
    read_slot(app, slots, slots->cursor);
    SaveState state = slots->states[slots->cursor];
    bool refused = slots->erasing && state == SAVE_NONE;
    cues_add(&app->cues, refused ? SOUND_MENU_ERROR : SOUND_MENU_CONFIRM);
    if (refused) {
        return;
    }
    if (slots->erasing || state == SAVE_DAMAGED || state == SAVE_NEWER) {
        ask_to_erase(app, slots);
        return;
    }
    app_replace_later(app, open_chosen_slot, slots->cursor);
}

static void tick_covered(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    Slots *slots = (Slots *)scene;
    map_paths_tick(&slots->paths, slots->state->campaign, &app->cues);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Slots *slots = (Slots *)scene;
    tick_covered(app, scene, intent);
    int step = !!(intent.pressed & BUTTON_DOWN) - !!(intent.pressed & BUTTON_UP);
    if (step != 0) {
        slots->cursor = (slots->cursor + step + item_count(slots)) % item_count(slots);
        show_slot(slots, slots->cursor < SLOT_COUNT ? slots->cursor : slots->shown);
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
    if ((intent.pressed & ACTION_CONFIRM) || menu_starts(intent)) {
        choose(app, slots);
    } else if (menu_goes_back(app, intent)) {
        if (!slots->erasing) {
            app_leave(app);
        }
        slots->erasing = false;
    }
}

static int place_of(const Slots *slots, int slot)
{
    return int_max(0, campaign_find(slots->state->campaign, slots->saves[slot].place));
}

static void draw_progress(const App *app, const Slots *slots, int slot, Rect card, DrawList *list)
{
    const Save *save = &slots->saves[slot];
    bool chosen = slots->cursor == slot;
    MapFigure courier = {.figure = save->equipment & EQUIPMENT_CAPE ? FIGURE_CAPED_COURIER
                                                                    : FIGURE_COURIER,
                         .heading = HEADING_DOWN,
                         .stride = chosen ? slots->paths.clock / STRIDE_TICKS : 0,
                         .outfit = save->inventory.outfit};
    world_map_draw_figure(slots->world_map, courier,
                          draw_at(card.x + FIGURE_X, card.y + FIGURE_Y, Z_WORDS), list);
    Point at = {card.x + TEXT_X, card.y + TEXT_Y + SECOND_ROW};
    save_summary_draw_tally(app, campaign_state_tally(slots->state, save), at,
                            chosen ? slots->paths.clock : 0, list);
    medal_draw_tally(app, slots->medals[slot], (Point){at.x, card.y + TEXT_Y + THIRD_ROW},
                     chosen ? slots->paths.clock : 0, list);
    Point right = {card.x + card.width - PADDING, at.y};
    save_summary_draw_equipment(app, save, right, list);
    char minutes[16];
    snprintf(minutes, sizeof minutes, "%02d", save->played_ticks / TICKS_PER_MINUTE % 60);
    PhraseText played =
        phrase_fill(app->setup.art, "save:played",
                    number_text(save->played_ticks / TICKS_PER_MINUTE / 60).text, minutes);
    menu_draw_text(app, played.text, (Point){right.x, card.y + TEXT_Y}, COLOR_QUIET, ALIGN_RIGHT,
                   list);
}

static void draw_slot(const App *app, const Slots *slots, int slot, DrawList *list)
{
    static const char *const HEADINGS[] = {[SAVE_NONE] = "save:new",
                                           [SAVE_VALID] = NULL,
                                           [SAVE_DAMAGED] = "save:damaged",
                                           [SAVE_NEWER] = "save:newer",
                                           [SAVE_UNREAD] = "save:unread"};
    const Art *art = app->setup.art;
    SaveState state = slots->states[slot];
    bool chosen = slots->cursor == slot;
    Rect card = {draw_list_middle(list) - CARD_WIDTH / 2, FIRST_Y + slot * CARD_STEP, CARD_WIDTH,
                 CARD_HEIGHT};
    panel_draw(art, list, PANEL_MENU, card, chosen ? COLOR_WHITE : UNCHOSEN, Z_PANEL);
    int middle = card.y + (card.height - TEXT_CAP_HEIGHT) / 2;
    if (chosen) {
        menu_draw_cursor(app, (Point){card.x, middle}, slots->scene.age, list);
    }
    Color lit = slots->erasing ? COLOR_FLAME : COLOR_GOLD;
    TextStyle style = menu_text_style(chosen ? lit : COLOR_PAPER, ALIGN_LEFT);
    style.max_width = CARD_WIDTH - 2 * (TEXT_X + PADDING);
    style.max_lines = 1;
    Point at = {card.x + TEXT_X, state == SAVE_NONE ? middle : card.y + TEXT_Y};
    if (state == SAVE_VALID) {
        text_draw(art, list, save_summary_name(slots->state, place_of(slots, slot)).text, at,
                  style);
        draw_progress(app, slots, slot, card, list);
        return;
    }
    menu_draw_text(app, HEADINGS[state], at, style.color, ALIGN_LEFT, list);
    if (state != SAVE_NONE) {
        menu_draw_text(app, "save:untouched", (Point){at.x, at.y + SECOND_ROW}, COLOR_QUIET,
                       ALIGN_LEFT, list);
    }
    style = menu_text_style(COLOR_DUSK, ALIGN_CENTRE);
    style.scale = 2;
    text_draw(art, list, number_text(slot + 1).text,
              (Point){card.x + FIGURE_X, card.y + card.height / 2 - TEXT_CAP_HEIGHT}, style);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Slots *slots = (Slots *)scene;
    const Campaign *campaign = slots->state->campaign;
    Cell cell =
        campaign->places[map_paths_place_of(&slots->paths, campaign, &slots->saves[slots->shown])]
            .cell;
    WorldMapState moment = {.clock = slots->paths.clock,
                            .focus = map_cell_middle(cell),
                            .opens_at = slots->paths.opens_at,
                            .cleared_at = slots->paths.cleared_at};
    world_map_draw(slots->world_map, &moment, list);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    menu_dim(list, SHADE, Z_SHADE);
    TextStyle style = menu_text_style(slots->erasing ? COLOR_FLAME : COLOR_PAPER, ALIGN_CENTRE);
    style.scale = 2;
    text_draw(app->setup.art, list,
              phrase(app->setup.art, slots->erasing ? "save:which" : "save:title"),
              (Point){draw_list_middle(list), TITLE_Y}, style);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        draw_slot(app, slots, slot, list);
    }
    if (item_count(slots) == ITEM_COUNT) {
        Menu erase = {.labels = {slots->erasing ? "save:erase_none" : "save:erase"},
                      .cursor = slots->cursor - ITEM_ERASE};
        menu_draw(app, &erase, ERASE_Y, scene->age, list);
    }
    menu_draw_hints(app, "menu:choose", "menu:back", list);
}

static void release(Scene *scene)
{
    Slots *slots = (Slots *)scene;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        save_free(&slots->saves[slot]);
        free(slots->faults[slot]);
    }
    map_paths_free(&slots->paths);
    world_map_destroy(slots->world_map);
    campaign_state_destroy(slots->state);
}

static const SceneClass SLOTS = {
    .name = "slots",
    .music = MUSIC_TITLE,
    .fills_picture = true,
    .is_menu = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_covered,
    .release = release,
};

Scene *slots_scene(App *app, int cursor, Problems *problems)
{
    Slots *slots = scene_create(&SLOTS, sizeof *slots);
    slots->state = campaign_state_create(&app->setup, NULL, problems);
    if (slots->state && !campaign_has_map(slots->state->campaign)) {
        problems_error(problems, (Place){.file = app->setup.stage_folder},
                       "the game's own pack has no map");
    } else if (slots->state) {
        slots->world_map = world_map_create(slots->state->art, slots->state->campaign, problems);
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            read_slot(app, slots, slot);
        }
        slots->cursor = cursor;
        show_slot(slots, slots->cursor);
    }
    if (!slots->world_map) {
        scene_destroy(&slots->scene);
        return NULL;
    }
    return &slots->scene;
}
