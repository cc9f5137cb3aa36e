#include "splits_card.h"

#include "campaign/save_summary.h"
#include "leaving.h"
#include "menu.h"

enum { ITEM_AGAIN = MAX_NEXT_STAGES, ITEM_LEAVE };

enum {
    BODY_WIDTH = 272,
    TIME_WIDTH = 52,
    LEAD_WIDTH = 52,
    ROW_HEIGHT = 12,
    MOST_ROWS = 7,
    MOST_BODY_HEIGHT = 168,
    SECTION_GAP = 8,
};

typedef struct {
    Scene scene;
    SplitsOffer offer;
    TimedRun run, best;
    NextStages next;
    PhraseText next_labels[MAX_NEXT_STAGES];
    Menu menu;
    bool asks_again; /* "Start again" has been chosen once */
    int rows_back;   /* how far the splits have been turned back from the last */
} Splits;

static TimedRun *under_way(const Splits *card)
{
    return &card->offer.state->save.runs[card->offer.course][RUN_UNDER_WAY];
}

/* Before a run has begun, the card shows the best one. */
static const TimedRun *shown_run(const Splits *card)
{
    return timed_run_exists(&card->run) ? &card->run : &card->best;
}

static void fill_menu(Splits *card)
{
    const CampaignState *state = card->offer.state;
    bool has_begun = timed_run_exists(under_way(card));
    card->next = course_next(state, card->offer.course, under_way(card));
    card->menu = (Menu){.labels = {[ITEM_AGAIN] = has_begun ? "timed:again" : NULL,
                                   [ITEM_LEAVE] = has_begun ? "timed:rest" : "menu:back"},
                        .cursor = card->next.count > 0 ? 0 : ITEM_LEAVE};
    for (int i = 0; i < card->next.count; i++) {
        card->next_labels[i] = phrase_fill(state->art, has_begun ? "timed:next" : "timed:first",
                                           save_summary_name(state, card->next.places[i]).text);
        card->menu.labels[i] = card->next_labels[i].text;
    }
}

static int row_count(const Splits *card)
{
    int room = (MOST_BODY_HEIGHT - menu_height(&card->menu) - SECTION_GAP) / ROW_HEIGHT - 1;
    return int_min(shown_run(card)->split_count, int_min(room, MOST_ROWS));
}

static void turn_page(App *app, Splits *card, Actions pressed)
{
    int turn = (pressed & BUTTON_LEFT ? 1 : 0) - (pressed & BUTTON_RIGHT ? 1 : 0);
    int rows = row_count(card);
    int back = int_clamp(card->rows_back + turn * rows, 0, shown_run(card)->split_count - rows);
    if (back != card->rows_back) {
        card->rows_back = back;
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
}

/* An hour's run is not given up by one slip of a finger. */
static void start_again(Splits *card)
{
    card->asks_again = !card->asks_again;
    if (card->asks_again) {
        card->menu.labels[ITEM_AGAIN] = "timed:again_sure";
        return;
    }
    timed_run_free(under_way(card));
    timed_run_free(&card->run);
    card->offer.title = course_title(card->offer.course);
    card->rows_back = 0;
    fill_menu(card);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Splits *card = (Splits *)scene;
    turn_page(app, card, intent.pressed);
    if (menu_goes_back(app, intent)) {
        scene->closing = !scene->playthrough;
        card->menu.cursor = ITEM_LEAVE;
        return;
    }
    int item = menu_tick(app, &card->menu, intent);
    if (card->asks_again && card->menu.cursor != ITEM_AGAIN) {
        card->asks_again = false;
        card->menu.labels[ITEM_AGAIN] = "timed:again";
    }
    if (item == ITEM_AGAIN) {
        start_again(card);
    } else if (item == ITEM_LEAVE && scene->playthrough) {
        app_leave(app);
    } else if (item == ITEM_LEAVE) {
        scene->closing = true;
    } else if (item != NOTHING_CHOSEN) {
        card->offer.enter(app, card->offer.state, card->offer.course, card->next.places[item]);
    }
}

/* A time with how far it is ahead of another, or behind; 0 is no other. */
static void draw_time(const App *app, int32_t time, int32_t other, Point right, DrawList *list)
{
    menu_draw_text(app, time_text(time).text, right, COLOR_PAPER, ALIGN_RIGHT, list);
    if (other > 0) {
        char lead[sizeof(TimeText) + 1];
        snprintf(lead, sizeof lead, "%c%s", time <= other ? '-' : '+',
                 time_text(int_abs(time - other)).text);
        right.x -= TIME_WIDTH;
        menu_draw_text(app, lead, right, time <= other ? COLOR_MOSS : COLOR_FLAME, ALIGN_RIGHT,
                       list);
    }
}

static void draw_split(const App *app, const Splits *card, const Split *split, Point at,
                       DrawList *list)
{
    const CampaignState *state = card->offer.state;
    int place = campaign_find(state->campaign, split->stage);
    const Split *rival =
        timed_run_exists(&card->run) ? timed_run_split(&card->best, split->stage) : NULL;
    menu_draw_cut(app, place >= 0 ? save_summary_name(state, place).text : split->stage, at,
                  split->exit == EXIT_SECRET ? COLOR_SKY : COLOR_QUIET,
                  BODY_WIDTH - TIME_WIDTH - LEAD_WIDTH, 1, list);
    draw_time(app, split->time, rival ? rival->time : 0, (Point){at.x + BODY_WIDTH, at.y}, list);
}

static void draw_heading(const App *app, const Splits *card, Point at, DrawList *list)
{
    const Art *art = app->setup.art;
    const TimedRun *best = &card->best;
    int total = shown_run(card)->split_count;
    PhraseText text = phrase_fill(art, best->helps ? "map:best_assisted" : "map:best",
                                  time_text(best->time).text);
    const char *rules =
        card->offer.course == COURSE_BOSSES ? "timed:bosses_about" : "timed:whole_game_about";
    menu_draw_text(app, timed_run_exists(best) ? text.text : rules, at, COLOR_GOLD, ALIGN_LEFT,
                   list);
    if (total > row_count(card) && timed_run_exists(best)) {
        menu_draw_text(app, "timed:more", (Point){at.x + BODY_WIDTH, at.y}, COLOR_QUIET,
                       ALIGN_RIGHT, list);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Splits *card = (Splits *)scene;
    const TimedRun *run = shown_run(card);
    int rows = row_count(card);
    int rule_y = (rows + 1) * ROW_HEIGHT;
    Point size = {BODY_WIDTH, rule_y + SECTION_GAP + menu_height(&card->menu)};
    Rect body = menu_draw_card(app, scene, card->offer.title, size, list);
    draw_heading(app, card, (Point){body.x, body.y}, list);
    for (int row = 0; row < rows; row++) {
        draw_split(app, card, &run->splits[run->split_count - card->rows_back - rows + row],
                   (Point){body.x, body.y + (row + 1) * ROW_HEIGHT}, list);
    }
    draw_list_fill(list, (Rect){body.x, body.y + rule_y, body.width, 1}, COLOR_DUSK, Z_HIGHLIGHT);
    menu_draw(app, &card->menu, body.y + rule_y + SECTION_GAP, scene->age, list);
    menu_draw_hints(app, "menu:choose", "menu:back", list);
}

static void release(Scene *scene)
{
    timed_run_free(&((Splits *)scene)->run);
    timed_run_free(&((Splits *)scene)->best);
}

static const SceneClass SPLITS = {.name = "splits", .tick = tick, .draw = draw, .release = release};

Scene *splits_card(Playthrough *playthrough, SplitsOffer offer)
{
    Splits *card = scene_create(&SPLITS, sizeof *card);
    card->scene.playthrough = playthrough;
    card->offer = offer;
    timed_run_assign(&card->run, offer.run);
    timed_run_assign(&card->best, offer.best);
    fill_menu(card);
    return &card->scene;
}
