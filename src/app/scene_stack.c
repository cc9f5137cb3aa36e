#include "scene_stack.h"

#include <stdlib.h>

void *scene_create(const SceneClass *class, size_t size)
{
    Scene *scene = calloc(1, size);
    if (scene) {
        scene->class = class;
    }
    return scene;
}

void scene_destroy(Scene *scene)
{
    if (scene && scene->class->release) {
        scene->class->release(scene);
    }
    free(scene);
}

Scene *stack_top(const App *app)
{
    return app->scenes[app->depth - 1];
}

bool scene_is_on_top(const App *app, const Scene *scene)
{
    return stack_top(app) == scene;
}

int stack_base_level(const App *app)
{
    int level = app->depth - 1;
    while (!app->scenes[level]->class->fills_picture) {
        level--;
    }
    return level;
}

void stack_push(App *app, Scene *scene)
{
    if (scene && app->depth < MAX_SCENES) {
        app->scenes[app->depth++] = scene;
    } else {
        scene_destroy(scene);
    }
}

void stack_keep_only(App *app, int count)
{
    while (app->depth > count) {
        scene_destroy(app->scenes[--app->depth]);
    }
}

void app_open_card(App *app, Scene *card)
{
    stack_push(app, card);
}

void app_close_cards(App *app)
{
    stack_keep_only(app, stack_base_level(app) + 1);
}

static void fade_to(App *app, int kept, Scene *next)
{
    scene_destroy(app->fade.next);
    app->fade = (Fade){.leaving = true, .darkness = app->fade.darkness, .kept = kept, .next = next};
}

void give_a_cause(Problems *problems)
{
    if (problems->error_count == 0) {
        problems_out_of_memory(problems, "kodama");
    }
}

void app_show_problems(App *app, Problems *problems)
{
    give_a_cause(problems);
    problems_print(problems, app->setup.log);
    cues_add(&app->cues, SOUND_MENU_ERROR);
    app_open_card(app, problems_card(problems));
}

void app_play(App *app, const char *path)
{
    if (stack_top(app)->class->closes_for_stage) {
        stack_keep_only(app, app->depth - 1);
    }
    Problems problems = {0};
    Scene *play =
        file_is_regular_or_report(path, &problems) ? play_scene(app, path, &problems) : NULL;
    if (play) {
        problems_print(&problems, app->setup.log);
        int base = stack_base_level(app);
        fade_to(app, app->scenes[base]->playthrough ? base : app->depth, play);
    } else {
        app_show_problems(app, &problems);
    }
    problems_free(&problems);
}

void app_enter(App *app, Scene *scene)
{
    if (scene) {
        fade_to(app, app->depth, scene);
    }
}

void app_enter_or_explain(App *app, Scene *scene, Problems *problems)
{
    if (scene) {
        problems_print(problems, app->setup.log);
        app_enter(app, scene);
    } else {
        app_show_problems(app, problems);
    }
    problems_free(problems);
}

void app_replace(App *app, Scene *scene)
{
    if (scene) {
        fade_to(app, stack_base_level(app), scene);
    }
}

void app_enter_later(App *app, SceneOpener open, int choice)
{
    fade_to(app, app->depth, NULL);
    app->fade.open = open;
    app->fade.choice = choice;
}

void app_replace_later(App *app, SceneOpener open, int choice)
{
    app_enter_later(app, open, choice);
    app->fade.kept = stack_base_level(app);
}

const char *app_leave_label(const App *app)
{
    const Playthrough *playthrough = app->scenes[stack_base_level(app)]->playthrough;
    if (playthrough && playthrough->in_campaign) {
        return "map:return";
    }
    return stack_base_level(app) > 0 ? "menu:leave" : "menu:quit";
}

void stack_fade_out(App *app, int kept)
{
    fade_to(app, kept, NULL);
}

void stack_hurry_fade(App *app)
{
    while (app->fade.leaving) {
        stack_tick_fade(app);
    }
}

void stack_tick_fade(App *app)
{
    Fade *fade = &app->fade;
    fade->darkness = int_approach(fade->darkness, fade->leaving ? FADE_TICKS : 0, 1);
    if (fade->leaving && fade->darkness == FADE_TICKS) {
        Problems problems = {0};
        Scene *next = fade->open ? fade->open(app, fade->choice, &problems) : fade->next;
        if (fade->open && !next) {
            app_show_problems(app, &problems);
        } else {
            problems_print(&problems, app->setup.log);
            stack_keep_only(app, fade->kept);
            stack_push(app, next);
        }
        problems_free(&problems);
        *fade = (Fade){.darkness = FADE_TICKS};
    }
}
