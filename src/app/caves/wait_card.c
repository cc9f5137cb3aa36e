/* The wait for a floor. Each is generated while the one above is played, so only the first is slow.
 */

#include "cave_cards.h"

enum { BODY_WIDTH = 150, BODY_HEIGHT = 26, DOTS = 5, DOT_SIDE = 3, DOT_STEP = 8, DOT_TICKS = 6 };

typedef struct {
    Scene scene;
    CaveRun *cave_run;
    CaveStep *enter;
} WaitCard;

static void tick(App *app, Scene *scene, Intent intent)
{
    CaveRun *cave_run = ((WaitCard *)scene)->cave_run;
    if (menu_goes_back(app, intent)) {
        scene->closing = true;
    } else if (cave_run_is_ready(cave_run)) {
        CaveStep *enter = ((WaitCard *)scene)->enter;
        app_close_cards(app);
        enter(app, cave_run);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    Depth at = ((WaitCard *)scene)->cave_run->now.at;
    Rect body = menu_draw_card(app, scene, "caves:digging", (Point){BODY_WIDTH, BODY_HEIGHT}, list);
    PhraseText name = phrase_fill(app->setup.art, "caves:name", number_text(at.seed).text,
                                  number_text(at.floor).text);
    int middle = draw_list_middle(list);
    menu_draw_text(app, name.text, (Point){middle, body.y}, COLOR_QUIET, ALIGN_CENTRE, list);
    for (int i = 0; i < DOTS; i++) {
        bool lit = i == scene->age / DOT_TICKS % DOTS;
        Rect dot = {middle + (i - DOTS / 2) * DOT_STEP - 1, body.y + BODY_HEIGHT - DOT_STEP - lit,
                    DOT_SIDE, DOT_SIDE};
        draw_list_fill(list, dot, lit ? COLOR_GOLD : COLOR_DUSK, Z_WORDS);
    }
    menu_draw_hints(app, NULL, "menu:back", list);
}

static const SceneClass WAIT = {
    .name = "digging", .closes_for_stage = true, .tick = tick, .draw = draw};

Scene *wait_card(CaveRun *cave_run, CaveStep *enter)
{
    WaitCard *card = scene_create(&WAIT, sizeof *card);
    card->cave_run = cave_run;
    card->enter = enter;
    return &card->scene;
}
