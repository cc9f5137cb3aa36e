#include "caves_scene.h"

#include "cave_cards.h"
#include "cave_mode.h"
#include "leaving.h"
#include "problems_card.h"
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
    CaveRun cave_run;
    int32_t wanted_seed; /* while the player is asked about the run under way */
    Menu menu;
} CavesScene;

static int32_t fresh_seed(void)
{
    return LEAST_FRESH_SEED + (int32_t)((uint64_t)clock_now_ns() / 1000 % FRESH_SEEDS);
}

static void answer_run_question(App *app, Scene *scene, int item)
{
    CavesScene *caves = (CavesScene *)scene;
    if (item == GIVE_UP_RUN) {
        cave_run_begin(&caves->cave_run, caves->wanted_seed);
        cave_mode_descend(app, &caves->cave_run);
    }
}

static PhraseText name_of(const App *app, const char *key, Depth depth)
{
    return phrase_fill(app->setup.art, key, number_text(depth.seed).text,
                       number_text(depth.floor).text);
}

static void start_run(App *app, Scene *scene, int32_t seed)
{
    CavesScene *caves = (CavesScene *)scene;
    Depth at = caves->cave_run.records.run.at;
    caves->wanted_seed = seed;
    if (cave_run_can_resume(&caves->cave_run) && at.floor > 1) {
        question_ask(app, &(Question){.title = "caves:give_up_title",
                                      .text = name_of(app, "caves:name", at),
                                      .menu.labels = {"caves:keep_run", "caves:give_up"},
                                      .asker = scene,
                                      .answer = answer_run_question});
    } else {
        answer_run_question(app, scene, GIVE_UP_RUN);
    }
}

static void label_items(CavesScene *caves)
{
    bool resumes = cave_run_can_resume(&caves->cave_run);
    caves->menu = (Menu){.labels = {resumes ? "title:continue" : NULL, "caves:new", "caves:daily",
                                    "caves:choose", "menu:back"},
                         .cursor = resumes ? ITEM_RESUME : ITEM_NEW};
}

static void tick_backdrop(App *app, Scene *scene, Intent intent)
{
    (void)app;
    (void)intent;
    live_stage_step(&((CavesScene *)scene)->backdrop, 0);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    CavesScene *caves = (CavesScene *)scene;
    CaveRun *cave_run = &caves->cave_run;
    tick_backdrop(app, scene, intent);
    cave_run->today = cave_run_daily_seed();
    if (scene->age % TICKS_PER_SECOND == 0 || (intent.pressed & ACTION_CONFIRM)) {
        cave_run_catch_up(cave_run);
    }
    if (cave_run_can_resume(cave_run) != (caves->menu.labels[ITEM_RESUME] != NULL)) {
        label_items(caves);
        return; /* the cursor has moved, so a press would choose what the player has not seen */
    }
    switch (menu_goes_back(app, intent) ? ITEM_BACK : menu_tick(app, &caves->menu, intent)) {
    case ITEM_RESUME:
        cave_run_resume(cave_run);
        cave_mode_descend(app, cave_run);
        break;
    case ITEM_NEW:
        start_run(app, scene, fresh_seed());
        break;
    case ITEM_DAILY:
        start_run(app, scene, cave_run->today);
        break;
    case ITEM_SEED:
        app_open_card(app, seed_card(app, cave_run->now.at.seed, scene, start_run));
        break;
    case ITEM_BACK:
        app_leave(app);
        break;
    default:
        break;
    }
}

static void draw_records(const App *app, const CaveRun *cave_run, DrawList *list)
{
    const CaveRecords *records = &cave_run->records;
    const struct {
        bool shown;
        PhraseText words;
        Color color;
    } lines[] = {
        {records->best.floor > 1, name_of(app, "caves:best", records->best), COLOR_GOLD},
        {records->best.floor <= 1, name_of(app, "caves:motto", records->best), COLOR_PAPER},
        {records->best_assisted.floor > int_max(records->best.floor, 1),
         name_of(app, "caves:best_assisted", records->best_assisted), COLOR_MOSS},
        {cave_run->unsaved, name_of(app, "caves:unsaved", records->best), COLOR_FLAME},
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
static PhraseText note_of(const App *app, const CavesScene *caves)
{
    const CaveRecords *records = &caves->cave_run.records;
    Depth today = {caves->cave_run.today, 0};
    switch (caves->menu.cursor) {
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
    CavesScene *caves = (CavesScene *)scene;
    const Art *art = app->setup.art;
    view_draw(caves->backdrop.view, caves->backdrop.game, blend, list);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    int middle = draw_list_middle(list);
    TextStyle style = menu_text_style(COLOR_PAPER, ALIGN_CENTRE);
    style.scale = 2;
    text_draw(art, list, phrase(art, "caves:title"), (Point){middle, TITLE_Y}, style);
    draw_records(app, &caves->cave_run, list);
    int height = menu_height(&caves->menu) + 2 * PANEL_PADDING;
    Rect frame = {middle - PANEL_WIDTH / 2, MENU_BOTTOM - height, PANEL_WIDTH, height};
    panel_draw(art, list, PANEL_MENU, frame, COLOR_WHITE, Z_PANEL);
    menu_draw(app, &caves->menu, frame.y + PANEL_PADDING, scene->age, list);
    menu_draw_text(app, note_of(app, caves).text, (Point){middle, NOTE_Y}, COLOR_PAPER,
                   ALIGN_CENTRE, list);
    menu_draw_hints(app, "menu:choose", "menu:back", list);
}

static bool save(Scene *scene, Problems *problems)
{
    return cave_run_save(&((CavesScene *)scene)->cave_run, problems);
}

static void release(Scene *scene)
{
    CavesScene *caves = (CavesScene *)scene;
    cave_run_close(&caves->cave_run);
    live_stage_close(&caves->backdrop);
}

static const SceneClass CAVES = {
    .name = "caves",
    .music = MUSIC_CAVES_MENU,
    .fills_picture = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_backdrop,
    .save = save,
    .release = release,
};

Scene *caves_scene(App *app)
{
    CavesScene *caves = scene_create(&CAVES, sizeof *caves);
    Problems problems = {0};
    bool opened =
        live_stage_open_backdrop(&caves->backdrop, app->setup.art, "cave_mouth.csv", &problems) &&
        cave_run_open(&caves->cave_run, &app->setup, &problems);
    if (!opened) {
        app_show_problems(app, &problems);
        scene_destroy(&caves->scene);
        return NULL;
    }
    problems_flush(&problems, app->setup.log);
    view_options(caves->backdrop.view)->hud = false;
    label_items(caves);
    return &caves->scene;
}
