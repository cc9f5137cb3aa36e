/* What the run came to, and where to go from here. */

#include "results.h"

#include "export_run.h"
#include "leaving.h"
#include "play_cards.h"
#include <kodama/sim/bells.h>

enum { ITEM_NEXT, ITEM_AGAIN, ITEM_KEEP, ITEM_EXPORT, ITEM_LEAVE };

enum { BODY_WIDTH = 188, RACE_BODY_WIDTH = 236 };

typedef struct {
    Scene scene;
    const char *title;
    PhraseText rival_label;
    Results results;
    ClearChoices choices;
    Menu menu;
} StageClear;

static void tick(App *app, Scene *scene, Intent intent)
{
    StageClear *clear = (StageClear *)scene;
    results_tick(app, &clear->results, scene->age);
    medal_award_tick(app, &clear->choices.award, scene->age - results_end_age(&clear->results));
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
    case ITEM_EXPORT:
        export_run(app, scene->playthrough);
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
    int menu_y = results_height(&clear->results) + medal_award_height(&clear->choices.award);
    Point size = {clear->choices.rival ? RACE_BODY_WIDTH : BODY_WIDTH,
                  menu_y + menu_height(&clear->menu)};
    Rect body = menu_draw_card(app, scene, clear->title, size, list);
    results_draw(app, &clear->results, body, scene->age, list);
    medal_award_draw(app, &clear->choices.award, results_below(&clear->results, body),
                     scene->age - results_end_age(&clear->results), list);
    menu_draw(app, &clear->menu, body.y + menu_y, scene->age, list);
    menu_draw_hints(app, "menu:choose", NULL, list);
}

static Result *add_time(StageClear *clear, const char *label, int32_t ticks)
{
    return results_add(&clear->results, label, "%s", time_text(ticks).text);
}

const char *rival_name(const Art *art, const Replay *run)
{
    return *run->player.text ? run->player.text : phrase(art, "race:unnamed_rival");
}

/* Nobody wins if the two took different exits, or if the run was not all the player's. */
static void add_race(StageClear *clear, const Replay *rival)
{
    const Playthrough *playthrough = clear->scene.playthrough;
    const Art *art = playthrough->setup->art;
    RunResult own = playthrough->history.result;
    clear->rival_label = phrase_fill(
        art, rival->helps ? "race:their_time_assisted" : "race:their_time", rival_name(art, rival));
    add_time(clear, clear->rival_label.text, rival->result.time);
    if (!export_run_label(playthrough) || playthrough->helped || own.exit != rival->result.exit) {
        return;
    }
    int32_t lead = rival->result.time - own.time;
    clear->title = lead > 0 ? "race:won" : lead < 0 ? "race:lost" : "race:tied";
    if (lead != 0) {
        add_time(clear, lead > 0 ? "race:ahead" : "race:behind", int_abs(lead))->perfect = lead > 0;
    }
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
    if (clear->choices.rival) {
        add_race(clear, clear->choices.rival);
    }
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
    bool is_secret = playthrough->history.result.exit == EXIT_SECRET;
    clear->title = is_secret ? "clear:secret_title" : "clear:title";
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
                   export_run_label(playthrough), choices.leave_label},
        .cursor = choices.next_label ? ITEM_NEXT : ITEM_AGAIN,
    };
    return &clear->scene;
}
