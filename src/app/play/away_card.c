/* The pause for a lost focus or a lost pad. It leaves the stage in plain view, since its author may
 * be editing it in the window beside. */

#include "menu.h"
#include "play_cards.h"
#include "scene_stack.h"

enum { STRIP_HEIGHT = 18, RACE_STRIP_Y = 44 };

static void tick(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    scene->closing = !app->unattended;
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)scene;
    (void)blend;
    /* A race keeps the bottom for its rival's tag. */
    const Playthrough *playthrough = stack_base(app)->playthrough;
    bool is_race = playthrough->mode->is_race;
    bool is_at_start = is_race && playthrough->history.result.time == 0;
    Rect strip = {0, is_race ? RACE_STRIP_Y : TARGET_HEIGHT - STRIP_HEIGHT, draw_list_width(list),
                  STRIP_HEIGHT};
    draw_list_fill(list, strip, color_faded(COLOR_INK, 0.75F), Z_PANEL);
    menu_draw_text(app, is_at_start ? "race:ready" : "pause:away",
                   (Point){draw_list_middle(list), strip.y + 5}, COLOR_PAPER, ALIGN_CENTRE, list);
}

static const SceneClass AWAY = {.name = "away", .is_played = true, .tick = tick, .draw = draw};

Scene *away_card(void)
{
    return scene_create(&AWAY, sizeof(Scene));
}
