/* The end of a try: retry from the last lantern, or leave. */

#include "menu.h"

enum { ITEM_RETRY, ITEM_LEAVE };

enum { BODY_WIDTH = 124 };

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
    if (item == ITEM_RETRY) {
        playthrough_step(scene->playthrough, BUTTON_RETRY, &app->cues);
        scene->closing = true;
    } else if (item == ITEM_LEAVE) {
        app_leave(app);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Menu *menu = &((GameOver *)scene)->menu;
    Point size = {BODY_WIDTH, menu_height(menu)};
    menu_draw(app, menu, menu_draw_card(app, scene, "Game over", size, list).y, scene->age, list);
    menu_draw_hints(app, "Choose", NULL, list);
}

static const SceneClass GAME_OVER = {.name = "game over", .tick = tick, .draw = draw};

Scene *game_over_scene(App *app, Playthrough *playthrough)
{
    GameOver *over = scene_create(&GAME_OVER, sizeof *over);
    if (over) {
        over->scene.playthrough = playthrough;
        over->menu = (Menu){.labels = {"Retry", app_leave_label(app)}};
    }
    return (Scene *)over;
}
