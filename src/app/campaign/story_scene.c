/* The opening, and the ending with its credits. */

#include "campaign_scenes.h"
#include "leaving.h"
#include "menu.h"
#include "problems_card.h"

#include <kodama/view/story.h>

/* A player who has just won is still pressing buttons. */
enum { IGNORE_INPUT_TICKS = 45 };

typedef struct {
    Scene scene;
    Story *story;
} StoryScene;

static void tick(App *app, Scene *scene, Intent intent)
{
    Story *story = ((StoryScene *)scene)->story;
    story_tick(story);
    intent.pressed = scene->age < IGNORE_INPUT_TICKS ? 0 : intent.pressed;
    if (story_is_over(story) || menu_goes_back(app, intent) || (intent.pressed & ACTION_PAUSE)) {
        app_leave(app);
    } else if (intent.pressed & ACTION_CONFIRM) {
        story_turn_page(story);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    story_draw(((StoryScene *)scene)->story, list);
    menu_draw_hints(app, "story:next", "story:skip", list);
}

static void release(Scene *scene)
{
    story_close(((StoryScene *)scene)->story);
}

static const SceneClass PARTS[] = {
    [STORY_OPENING] = {.name = "opening",
                       .music = MUSIC_OPENING,
                       .fills_picture = true,
                       .tick = tick,
                       .draw = draw,
                       .release = release},
    [STORY_ENDING] = {.name = "ending",
                      .music = MUSIC_ENDING,
                      .fills_picture = true,
                      .tick = tick,
                      .draw = draw,
                      .release = release},
};

Scene *story_scene(App *app, StoryPart part)
{
    Problems problems = {0};
    Story *story = story_open(app->setup.art, PARTS[part].name, &problems);
    if (!story) {
        app_show_problems(app, &problems);
        return NULL;
    }
    problems_flush(&problems, app->setup.log);
    StoryScene *made = scene_create(&PARTS[part], sizeof *made);
    made->story = story;
    return &made->scene;
}
