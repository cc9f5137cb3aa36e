/* What the run came to, and where to go from here. */

#include "results.h"

#include "leaving.h"
#include "play_cards.h"
#include <kodama/sim/bells.h>

enum { ITEM_NEXT, ITEM_AGAIN, ITEM_KEEP, ITEM_LEAVE };

enum { BODY_WIDTH = 164 };

typedef struct {
    Scene scene;
    Results results;
    ClearChoices choices;
    Menu menu;
} StageClear;

static void tick(App *app, Scene *scene, Intent intent)
{
    StageClear *clear = (StageClear *)scene;
    results_tick(app, &clear->results, scene->age);
    clear->menu.labels[ITEM_KEEP] = scene->playthrough->mode->labels(scene->playthrough).keep;
    if (!clear->menu.labels[clear->menu.cursor]) {
        clear->menu.cursor = ITEM_AGAIN;
    }
    if (menu_goes_back(app, intent)) {
        clear->menu.cursor = clear->choices.leave_label ? ITEM_LEAVE : ITEM_NEXT;
    }
    switch (menu_tick(app, &clear->menu, intent)) {
    case ITEM_NEXT:
        clear->choices.next(app, scene->playthrough);
        break;
    case ITEM_AGAIN:
        clear->choices.again(app, scene->playthrough);
        break;
    case ITEM_KEEP:
        scene->playthrough->mode->keep(scene->playthrough);
        break;
    case ITEM_LEAVE:
        app_leave(app);
        break;
    default:
        break;
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const StageClear *clear = (StageClear *)scene;
    int menu_y = results_height(&clear->results);
    Point size = {BODY_WIDTH, menu_y + menu_height(&clear->menu)};
    bool is_secret = scene->playthrough->history.result.exit == EXIT_SECRET;
    Rect body =
        menu_draw_card(app, scene, is_secret ? "clear:secret_title" : "clear:title", size, list);
    results_draw(app, &clear->results, body, scene->age, list);
    menu_draw(app, &clear->menu, body.y + menu_y, scene->age, list);
    menu_draw_hints(app, "menu:choose", NULL, list);
}

static Result *add_time(StageClear *clear, const char *label, int32_t ticks)
{
    return results_add(&clear->results, label, "%s", time_text(ticks).text);
}

static void add_times(StageClear *clear)
{
    const Playthrough *playthrough = clear->scene.playthrough;
    int32_t time = playthrough->history.result.time;
    bool same_exit = playthrough->best.exit == playthrough->history.result.exit;
    int32_t best = same_exit ? playthrough->best.time : 0;
    bool is_best = clear->choices.counts && (best == 0 || time < best);
    bool assisted = playthrough_helps(playthrough) != 0;
    const char *plain = assisted ? "clear:time_helped" : "clear:time";
    const char *record = assisted ? "clear:new_best_assisted" : "clear:new_best";
    add_time(clear, is_best ? record : plain, time)->perfect = is_best;
    if (best > 0) {
        const char *standing = playthrough->best.helps ? "clear:best_assisted" : "clear:best";
        add_time(clear, is_best ? "clear:best_before" : standing, best);
    }
}

static int count_placed(const Stage *stage, Kind kind)
{
    int count = 0;
    for (int i = 0; i < stage->placement_count; i++) {
        count += stage->placements[i].kind == kind;
    }
    return count;
}

/* A stage that has none to find gets no row. A bonus is shown apart, so that a full count still
 * means that all were found. */
static void add_finds(StageClear *clear, const char *label, int found, int total, int bonus)
{
    if (bonus > 0 && total == 0) {
        results_add(&clear->results, label, "+%d", bonus);
    } else if (bonus > 0) {
        results_add(&clear->results, label, "%d / %d +%d", found, total, bonus)->perfect =
            found >= total;
    } else if (total > 0) {
        results_add(&clear->results, label, "%d / %d", found, total)->perfect = found >= total;
    }
}

/* With those of earlier runs, as the HUD and the map show them. */
static int count_bells(const Playthrough *playthrough)
{
    const Game *game = playthrough->live.game;
    Bells bells = bells_of(game->stage);
    int32_t earlier = playthrough->known_bells & ~bells_taken(&bells, &game->world);
    int count = game->world.run.hero.has.bells;
    for (int i = 0; i < bells.count; i++) {
        count += earlier >> i & 1;
    }
    return count;
}

static const SceneClass STAGE_CLEAR = {.name = "stage clear", .tick = tick, .draw = draw};

Scene *stage_clear_card(Playthrough *playthrough, ClearChoices choices)
{
    StageClear *clear = scene_create(&STAGE_CLEAR, sizeof *clear);
    clear->choices = choices;
    const Run *rules = &playthrough->live.game->world.run;
    clear->scene.playthrough = playthrough;
    add_times(clear);
    const Stage *stage = playthrough->live.game->stage;
    const Belongings *has = &rules->hero.has;
    add_finds(clear, "clear:coins", has->coins - has->bonus_coins, stage_coin_count(stage),
              has->bonus_coins);
    add_finds(clear, "clear:bells", count_bells(playthrough), count_placed(stage, KIND_BELL), 0);
    if (rules->retries > 0) {
        results_add(&clear->results, "clear:retries", "%d", rules->retries);
    }
    clear->menu = (Menu){
        .labels = {choices.next_label, "clear:again", playthrough->mode->labels(playthrough).keep,
                   choices.leave_label},
        .cursor = choices.next_label ? ITEM_NEXT : ITEM_AGAIN,
    };
    return &clear->scene;
}
