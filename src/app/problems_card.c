#include "problems_card.h"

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

void app_show_problems(App *app, Problems *problems)
{
    problems_print(problems, app->setup.log);
    cues_add(&app->cues, SOUND_MENU_ERROR);
    ProblemsCard *card = scene_create(&PROBLEMS, sizeof *card);
    card->problems = *problems;
    *problems = (Problems){0};
    app_open_card(app, &card->scene);
}

void app_enter_or_explain(App *app, Scene *scene, Problems *problems)
{
    if (scene) {
        problems_flush(problems, app->setup.log);
        app_enter(app, scene);
    } else {
        app_show_problems(app, problems);
    }
}
