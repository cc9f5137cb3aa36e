/* The end of a try: retry from the last lantern, restart the stage, or leave. */

#include "leaving.h"
#include "menu.h"
#include "play_cards.h"
#include "preferences.h"

enum { ITEM_RETRY, ITEM_RESTART, ITEM_LEAVE };

enum { BODY_WIDTH = 124, HINT_GAP = 13 };

typedef struct {
    Scene scene;
    Menu menu;
} GameOver;

static void tick(App *app, Scene *scene, Intent intent)
{
    Menu *menu = &((GameOver *)scene)->menu;
    /* Not the key that goes back: it also jumps, and the player may still be hammering it. */
    if ((intent.pressed & ACTION_PAUSE) && menu_goes_back(app, intent)) {
        menu->cursor = ITEM_LEAVE;
    }
    int item = menu_tick(app, menu, intent);
    if ((intent.held & ACTION_REWIND) && assist_allows_rewind(app, scene->playthrough)) {
        scene->closing = true;
    } else if (item == ITEM_RETRY) {
        playthrough_step(scene->playthrough, BUTTON_RETRY, &app->cues);
        scene->closing = true;
    } else if (item == ITEM_RESTART) {
        scene->playthrough->mode->restart(scene->playthrough);
        cues_add(&app->cues, EVENT_RETRY);
        scene->closing = true;
    } else if (item == ITEM_LEAVE) {
        app_leave(app);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Menu *menu = &((GameOver *)scene)->menu;
    bool rewinds = assist_allows_rewind(app, scene->playthrough);
    Point size = {BODY_WIDTH, menu_height(menu) + (rewinds ? HINT_GAP + TEXT_CAP_HEIGHT : 0)};
    Rect body = menu_draw_card(app, scene, "over:title", size, list);
    menu_draw(app, menu, body.y, scene->age, list);
    char name[CONTROL_NAME_SIZE];
    PhraseText hint =
        phrase_fill(app->setup.art, "over:rewind", menu_control_name(app, ACTION_REWIND, name));
    menu_draw_text(app, rewinds ? hint.text : "",
                   (Point){draw_list_middle(list), body.y + body.height - TEXT_CAP_HEIGHT},
                   COLOR_QUIET, ALIGN_CENTRE, list);
    menu_draw_hints(app, "menu:choose", NULL, list);
}

static const SceneClass GAME_OVER = {.name = "game over", .tick = tick, .draw = draw};

Scene *game_over_card(App *app, Playthrough *playthrough)
{
    GameOver *over = scene_create(&GAME_OVER, sizeof *over);
    ModeLabels labels = playthrough->mode->labels(playthrough);
    over->scene.playthrough = playthrough;
    over->menu = (Menu){.labels = {labels.retry, labels.restart, app_leave_label(app)}};
    return &over->scene;
}
