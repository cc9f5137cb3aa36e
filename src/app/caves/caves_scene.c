/* The mouth of the endless caves: their menu and their records. It lies under every floor. */

#include "cards.h"
#include "question.h"

#include <kodama/os/clock.h>
#include <kodama/view/panel.h>

#include <stdlib.h>

enum { ITEM_RESUME, ITEM_NEW, ITEM_DAILY, ITEM_SEED, ITEM_BACK };
enum { KEEP_RUN, GIVE_UP_RUN };

enum { TITLE_Y = 16, RECORD_Y = 40, MENU_BOTTOM = 208, PANEL_WIDTH = 168, PANEL_PADDING = 11 };
enum { NOTE_Y = MENU_BOTTOM + 6 };

/* Six digits are easy to pass on. */
enum { LEAST_FRESH_SEED = 100000, FRESH_SEEDS = 900000 };

typedef struct {
    Scene scene;
    LiveStage backdrop;
    Expedition expedition;
    int32_t wanted_seed; /* while the player is asked about the run under way */
    Menu menu;
} Mouth;

static int32_t fresh_seed(void)
{
    return LEAST_FRESH_SEED + (int32_t)((uint64_t)clock_now_ns() / 1000 % FRESH_SEEDS);
}

static void answer_run_question(App *app, Scene *scene, int item)
{
    Mouth *mouth = (Mouth *)scene;
    if (item == GIVE_UP_RUN) {
        expedition_begin(&mouth->expedition, mouth->wanted_seed);
        caves_descend(app, &mouth->expedition);
    }
}

static PhraseText name_of(const App *app, const char *key, Depth depth)
{
    return phrase_fill(app->setup.art, key, number_text(depth.seed).text,
                       number_text(depth.floor).text);
}

static void start_run(App *app, Scene *scene, int32_t seed)
{
    Mouth *mouth = (Mouth *)scene;
    Depth at = mouth->expedition.records.run.at;
    mouth->wanted_seed = seed;
    if (expedition_can_resume(&mouth->expedition) && at.floor > 1) {
        question_ask(app, &(Question){.title = "caves:give_up_title",
                                      .text = name_of(app, "caves:name", at),
                                      .menu.labels = {"caves:keep_run", "caves:give_up"},
                                      .asker = scene,
                                      .answer = answer_run_question});
    } else {
        answer_run_question(app, scene, GIVE_UP_RUN);
    }
}

static void label_items(Mouth *mouth)
{
    bool resumes = expedition_can_resume(&mouth->expedition);
    mouth->menu = (Menu){.labels = {resumes ? "title:continue" : NULL, "caves:new", "caves:daily",
                                    "caves:choose", "menu:back"},
                         .cursor = resumes ? ITEM_RESUME : ITEM_NEW};
}

static void tick_backdrop(App *app, Scene *scene, Intent intent)
{
    (void)app;
    (void)intent;
    live_stage_step(&((Mouth *)scene)->backdrop, 0);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Mouth *mouth = (Mouth *)scene;
    Expedition *expedition = &mouth->expedition;
    tick_backdrop(app, scene, intent);
    expedition->today = expedition_daily_seed();
    if (scene->age % TICKS_PER_SECOND == 0 || (intent.pressed & ACTION_CONFIRM)) {
        expedition_catch_up(expedition);
    }
    if (expedition_can_resume(expedition) != (mouth->menu.labels[ITEM_RESUME] != NULL)) {
        label_items(mouth);
        return; /* the cursor has moved, so a press would choose what the player has not seen */
    }
    switch (menu_goes_back(app, intent) ? ITEM_BACK : menu_tick(app, &mouth->menu, intent)) {
    case ITEM_RESUME:
        expedition_resume(expedition);
        caves_descend(app, expedition);
        break;
    case ITEM_NEW:
        start_run(app, scene, fresh_seed());
        break;
    case ITEM_DAILY:
        start_run(app, scene, expedition->today);
        break;
    case ITEM_SEED:
        app_open_card(app, seed_scene(app, expedition->now.at.seed, scene, start_run));
        break;
    case ITEM_BACK:
        app_leave(app);
        break;
    default:
        break;
    }
}

static void draw_records(const App *app, const Expedition *expedition, DrawList *list)
{
    const CaveRecords *records = &expedition->records;
    const struct {
        bool shown;
        PhraseText words;
        Color color;
    } lines[] = {
        {records->best.floor > 1, name_of(app, "caves:best", records->best), COLOR_GOLD},
        {records->best.floor <= 1, name_of(app, "caves:motto", records->best), COLOR_PAPER},
        {records->best_assisted.floor > int_max(records->best.floor, 1),
         name_of(app, "caves:best_assisted", records->best_assisted), COLOR_MOSS},
        {expedition->unsaved, name_of(app, "caves:unsaved", records->best), COLOR_FLAME},
    };
    Point at = {draw_list_middle(list), RECORD_Y};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].shown) {
            menu_draw_text(app, lines[i].words.text, at, lines[i].color, ALIGN_CENTRE, list);
            at.y += MENU_ROW_HEIGHT;
        }
    }
}

/* A few words on the item under the cursor. */
static PhraseText note_of(const App *app, const Mouth *mouth)
{
    const CaveRecords *records = &mouth->expedition.records;
    Depth today = {mouth->expedition.today, 0};
    switch (mouth->menu.cursor) {
    case ITEM_RESUME:
        return name_of(app, "caves:name", records->run.at);
    case ITEM_NEW:
        return name_of(app, "caves:new_note", today);
    case ITEM_DAILY:
        return records->daily.seed == today.seed ? name_of(app, "caves:daily_best", records->daily)
                                                 : name_of(app, "caves:daily_note", today);
    case ITEM_SEED:
        return name_of(app, "caves:choose_note", today);
    default:
        return (PhraseText){""};
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    Mouth *mouth = (Mouth *)scene;
    const Art *art = app->setup.art;
    view_draw(mouth->backdrop.view, mouth->backdrop.game, blend, list);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    int middle = draw_list_middle(list);
    TextStyle style = menu_text_style(COLOR_PAPER, ALIGN_CENTRE);
    style.scale = 2;
    text_draw(art, list, phrase(art, "caves:title"), (Point){middle, TITLE_Y}, style);
    draw_records(app, &mouth->expedition, list);
    int height = menu_height(&mouth->menu) + 2 * PANEL_PADDING;
    Rect frame = {middle - PANEL_WIDTH / 2, MENU_BOTTOM - height, PANEL_WIDTH, height};
    panel_draw(art, list, PANEL_MENU, frame, COLOR_WHITE, Z_PANEL);
    menu_draw(app, &mouth->menu, frame.y + PANEL_PADDING, scene->age, list);
    menu_draw_text(app, note_of(app, mouth).text, (Point){middle, NOTE_Y}, COLOR_PAPER,
                   ALIGN_CENTRE, list);
    menu_draw_hints(app, "menu:choose", "menu:back", list);
}

static bool save(Scene *scene, Problems *problems)
{
    return expedition_save(&((Mouth *)scene)->expedition, problems);
}

static void release(Scene *scene)
{
    Mouth *mouth = (Mouth *)scene;
    expedition_close(&mouth->expedition);
    live_stage_close(&mouth->backdrop);
}

static const SceneClass MOUTH = {
    .name = "caves",
    .music = "caves",
    .fills_picture = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_backdrop,
    .save = save,
    .release = release,
};

Scene *caves_scene(App *app)
{
    Mouth *mouth = scene_create(&MOUTH, sizeof *mouth);
    Problems problems = {0};
    bool opened =
        mouth &&
        live_stage_open_backdrop(&mouth->backdrop, app->setup.art, "cave_mouth.csv", &problems) &&
        expedition_open(&mouth->expedition, &app->setup, &problems);
    if (!opened) {
        app_show_problems(app, &problems);
    }
    problems_flush(&problems, app->setup.log);
    if (!opened) {
        scene_destroy((Scene *)mouth);
        return NULL;
    }
    view_options(mouth->backdrop.view)->hud = false;
    label_items(mouth);
    return &mouth->scene;
}
