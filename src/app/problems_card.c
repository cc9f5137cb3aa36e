/* Why a stage that was chosen or dropped on the window cannot be played. */

#include "errors.h"
#include "menu.h"

typedef struct {
    Scene scene;
    Problems problems;
} ProblemsCard;

static void tick(App *app, Scene *scene, Intent intent)
{
    intent.pressed |= (intent.pressed & ACTION_CONFIRM) ? ACTION_BACK : 0;
    scene->closing = menu_goes_back(app, intent);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    menu_dim(list, 0.5F, Z_SHADE);
    errors_draw(app->setup.art, list, &((ProblemsCard *)scene)->problems, "errors:mend");
    menu_draw_hints(app, NULL, "menu:back", list);
}

static void release(Scene *scene)
{
    problems_free(&((ProblemsCard *)scene)->problems);
}

static const SceneClass PROBLEMS = {
    .name = "broken stage",
    .closes_for_stage = true,
    .tick = tick,
    .draw = draw,
    .release = release,
};

Scene *problems_card(Problems *problems)
{
    ProblemsCard *broken = scene_create(&PROBLEMS, sizeof *broken);
    if (broken) {
        broken->problems = *problems;
        *problems = (Problems){0};
    }
    return (Scene *)broken;
}
