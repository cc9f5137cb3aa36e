/* The card at the end of a floor of the caves: on the way down, or with no tries left. */

#include "cave_cards.h"
#include "leaving.h"
#include "play/export_run.h"
#include "preferences.h"
#include "results.h"

enum { ITEM_ONWARD, ITEM_KEEP, ITEM_EXPORT, ITEM_LEAVE };

enum { BODY_WIDTH = 188, GEAR_STEP = 28, GEAR_HEIGHT = 26, GEAR_FOOT = 20 };

typedef struct {
    Scene scene;
    CaveRun *cave_run;
    CaveStep *descend;
    CaveProgress run; /* as the card opened: the run moves on while it fades */
    PhraseText title;
    Results results;
    Menu menu;
} FloorEnd;

static void tick(App *app, Scene *scene, Intent intent)
{
    FloorEnd *end = (FloorEnd *)scene;
    bool is_over = end->run.tries == 0;
    results_tick(app, &end->results, scene->age);
    if (is_over && (intent.held & ACTION_REWIND) && assist_allows_rewind(app, scene->playthrough)) {
        scene->closing = true;
        return;
    }
    /* Not the key that goes back: it also jumps, and the player may still be hammering it. */
    if ((intent.pressed & ACTION_PAUSE) && menu_goes_back(app, intent)) {
        end->menu.cursor = ITEM_LEAVE;
    }
    switch (menu_tick(app, &end->menu, intent)) {
    case ITEM_ONWARD:
        if (is_over) {
            cave_run_begin(end->cave_run, end->run.at.seed);
        }
        end->descend(app, end->cave_run);
        break;
    case ITEM_KEEP:
        cave_run_keep_floor(end->cave_run, scene->playthrough);
        end->menu.labels[ITEM_KEEP] = cave_run_keep_label(end->cave_run);
        end->menu.cursor = ITEM_ONWARD;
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

/* What is carried down. A piece that has yet to be found is a shadow. */
static void draw_equipment(const App *app, const FloorEnd *end, int top, DrawList *list)
{
    static const Kind KINDS[EQUIPMENT_COUNT] = {KIND_STRAW_CAPE, KIND_LONG_BLADE,
                                                KIND_PIERCING_CHARM};
    for (int i = 0; i < EQUIPMENT_COUNT; i++) {
        bool carried = end->run.equipment & 1 << i;
        Draw draw = draw_at(draw_list_middle(list) + (i - 1) * GEAR_STEP, top + GEAR_FOOT, Z_WORDS);
        draw.tint = carried ? COLOR_WHITE : COLOR_NIGHT;
        animation_draw(art_animationf(app->setup.art, "%s.idle", kind_name(KINDS[i])),
                       carried ? end->scene.age : 0, list, draw);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const FloorEnd *end = (FloorEnd *)scene;
    int gear_y = results_height(&end->results);
    int menu_y = gear_y + (end->run.tries > 0 ? GEAR_HEIGHT : 0);
    Point size = {BODY_WIDTH, menu_y + menu_height(&end->menu)};
    Rect body = menu_draw_card(app, scene, end->title.text, size, list);
    results_draw(app, &end->results, body, scene->age, list);
    if (end->run.tries > 0) {
        draw_equipment(app, end, body.y + gear_y, list);
    }
    menu_draw(app, &end->menu, body.y + menu_y, scene->age, list);
    menu_draw_hints(app, "menu:choose", NULL, list);
}

static void sum_up_floor(FloorEnd *end)
{
    const Playthrough *playthrough = end->scene.playthrough;
    const Run *rules = &playthrough->live.game->world.run;
    Results *results = &end->results;
    int gained = end->run.tries - int_max(1, end->cave_run->top.tries - rules->retries);
    results_add(results, end->run.helps ? "clear:time_helped" : "clear:time", "%s",
                time_text(playthrough->history.result.time).text);
    results_add(results, "clear:coins", "+%d", rules->hero.has.coins);
    results_add(results, "caves:next_try", "%d", COINS_A_TRY - end->run.coins % COINS_A_TRY);
    if (gained > 0) {
        results_add(results, "caves:tries", "%d (+%d)", end->run.tries, gained)->perfect = true;
    } else {
        results_add(results, "caves:tries", "%d", end->run.tries);
    }
}

static void sum_up_run(FloorEnd *end)
{
    Results *results = &end->results;
    int32_t best = cave_run_best_before(end->cave_run);
    bool is_best = end->run.at.floor > int_max(best, 1);
    results_add(results, is_best ? "caves:new_best" : "caves:reached", "%d", end->run.at.floor)
        ->perfect = is_best;
    if (best > 0) {
        const char *standing = end->run.helps ? "clear:best_assisted" : "clear:best";
        results_add(results, is_best ? "clear:best_before" : standing, "%d", best);
    }
    results_add(results, "caves:seed", "%d", end->run.at.seed);
    results_add(results, "clear:coins", "%d", end->run.coins);
    results_add(results, end->run.helps ? "clear:time_helped" : "clear:time", "%s",
                time_text(end->run.ticks).text);
}

static const SceneClass FLOOR_CLEAR = {.name = "floor clear", .tick = tick, .draw = draw};
static const SceneClass RUN_OVER = {.name = "run over", .tick = tick, .draw = draw};

Scene *floor_end_card(App *app, Playthrough *playthrough, CaveRun *cave_run, CaveStep *descend)
{
    bool is_over = cave_run->now.tries == 0;
    FloorEnd *end = scene_create(is_over ? &RUN_OVER : &FLOOR_CLEAR, sizeof *end);
    end->descend = descend;
    end->scene.playthrough = playthrough;
    end->cave_run = cave_run;
    end->run = cave_run->now;
    end->title = phrase_fill(app->setup.art, is_over ? "caves:over" : "caves:floor_clear",
                             number_text(cave_run->top.at.floor).text);
    end->menu =
        (Menu){.labels = {is_over ? "caves:again" : "caves:deeper", cave_run_keep_label(cave_run),
                          export_run_label(playthrough), is_over ? "menu:leave" : "caves:rest"}};
    if (is_over) {
        sum_up_run(end);
    } else {
        sum_up_floor(end);
    }
    return &end->scene;
}
