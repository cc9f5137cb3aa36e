/* The pause for a lost focus or a lost pad. It leaves the stage in plain view, since its author may
 * be editing it in the window beside. */

#include "menu.h"
#include "play_cards.h"

static void tick(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    scene->closing = !app->unattended;
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)scene;
    (void)blend;
    Rect strip = {0, TARGET_HEIGHT - 18, draw_list_width(list), 18};
    draw_list_fill(list, strip, color_faded(COLOR_INK, 0.75F), Z_PANEL);
    menu_draw_text(app, "pause:away", (Point){draw_list_middle(list), strip.y + 5}, COLOR_PAPER,
                   ALIGN_CENTRE, list);
}

static const SceneClass AWAY = {.name = "away", .is_played = true, .tick = tick, .draw = draw};

Scene *away_card(void)
{
    return scene_create(&AWAY, sizeof(Scene));
}
