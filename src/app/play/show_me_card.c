/* The wait for a route from where the hero stands. Once there is one, play follows it. */

#include "menu.h"
#include "play_cards.h"

enum { ITEM_RETRY, ITEM_BACK };

enum { BODY_WIDTH = 168, MENU_Y = 20, DOT_TICKS = 15 };

typedef struct {
    Scene scene;
    const char *failure; /* NULL while it searches */
    bool has_retried;
    Menu menu;
} ShowMe;

static void start_search(ShowMe *card)
{
    Playthrough *playthrough = card->scene.playthrough;
    const Game *game = playthrough->live.game;
    autoplay_stop(&playthrough->autoplay);
    playthrough->autoplay.search = route_search_onward(game->stage, &game->world);
    card->failure = NULL;
    card->menu = (Menu){.labels = {[ITEM_BACK] = "menu:back"}, .cursor = ITEM_BACK};
}

/* True once there is a route. */
static bool follow_search(ShowMe *card)
{
    Autoplay *autoplay = &card->scene.playthrough->autoplay;
    RouteSearchResult found;
    if (!autoplay->search) {
        start_search(card); /* a reload has ended the last one */
    } else if (route_search_finish(&autoplay->search, &found)) {
        autoplay->route = found.route;
        if (found.verdict == VERDICT_SOLVED) {
            return true;
        }
        card->failure = found.verdict == VERDICT_IMPOSSIBLE ? "show:no_way" : "show:not_found";
        card->menu.labels[ITEM_RETRY] = card->has_retried ? NULL : "show:retry";
    }
    return false;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    ShowMe *card = (ShowMe *)scene;
    int item = menu_tick(app, &card->menu, intent);
    if (app->unattended || menu_goes_back(app, intent) || item == ITEM_BACK) {
        autoplay_stop(&scene->playthrough->autoplay);
        scene->closing = true;
    } else if (item == ITEM_RETRY) {
        playthrough_step(scene->playthrough, BUTTON_RETRY, &app->cues);
        card->has_retried = true;
        start_search(card);
    } else if (!card->failure && follow_search(card)) {
        app_close_cards(app);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const ShowMe *card = (ShowMe *)scene;
    Point size = {BODY_WIDTH, MENU_Y + menu_height(&card->menu)};
    Rect body = menu_draw_card(app, scene, "show:title", size, list);
    const char *text = phrase(app->setup.art, card->failure ? card->failure : "show:looking");
    int width = text_draw(app->setup.art, list, text, (Point){draw_list_middle(list), body.y},
                          menu_text_style(COLOR_QUIET, ALIGN_CENTRE))
                    .width;
    if (!card->failure) {
        static const char *const DOTS[] = {"", ".", "..", "..."};
        menu_draw_text(app, DOTS[scene->age / DOT_TICKS % COUNT_OF(DOTS)],
                       (Point){draw_list_middle(list) + width / 2 + 2, body.y}, COLOR_QUIET,
                       ALIGN_LEFT, list);
    }
    menu_draw(app, &card->menu, body.y + MENU_Y, scene->age, list);
    menu_draw_hints(app, "menu:choose", "menu:back", list);
}

static const SceneClass SHOW_ME = {.name = "show me", .tick = tick, .draw = draw};

Scene *show_me_card(Playthrough *playthrough)
{
    ShowMe *card = scene_create(&SHOW_ME, sizeof *card);
    card->scene.playthrough = playthrough;
    start_search(card);
    return &card->scene;
}
