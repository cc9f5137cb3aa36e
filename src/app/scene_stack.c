#include "scene_stack.h"

#include <stdlib.h>

void *scene_create(const SceneClass *class, size_t size)
{
    Scene *scene = memory_alloc(size);
    scene->class = class;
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

Scene *stack_base(const App *app)
{
    return app->scenes[stack_base_level(app)];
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

void app_enter(App *app, Scene *scene)
{
    if (scene) {
        fade_to(app, app->depth, scene);
    }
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

void stack_fade_out(App *app, int kept)
{
    fade_to(app, kept, NULL);
}

bool stack_tick_fade(App *app, Problems *problems)
{
    Fade *fade = &app->fade;
    fade->darkness = int_approach(fade->darkness, fade->leaving ? FADE_TICKS : 0, 1);
    if (!fade->leaving || fade->darkness < FADE_TICKS) {
        return true;
    }
    Scene *next = fade->open ? fade->open(app, fade->choice, problems) : fade->next;
    bool changes = next || !fade->open;
    if (changes) {
        stack_keep_only(app, fade->kept);
        stack_push(app, next);
    }
    *fade = (Fade){.darkness = FADE_TICKS};
    return changes;
}
