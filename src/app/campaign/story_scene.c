/* Pages of a pack's story. */

#include "campaign_scenes.h"
#include "leaving.h"
#include "menu.h"
#include "problems_card.h"

#include <kodama/stage/music.h>
#include <kodama/view/story.h>

#include <stdlib.h>

/* A player who has just won is still pressing buttons. */
enum { IGNORE_INPUT_TICKS = 45 };

typedef struct {
    Scene scene;
    Story *story;
    char *music;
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
    free(((StoryScene *)scene)->music);
}

#define STORY_CLASS .fills_picture = true, .tick = tick, .draw = draw, .release = release

static const SceneClass OPENING = {.name = "opening", .music = MUSIC_OPENING, STORY_CLASS};
static const SceneClass ENDING = {.name = "ending", .music = MUSIC_ENDING, STORY_CLASS};
static const SceneClass OTHER = {.name = "story", STORY_CLASS};

/* The first that any of the pages names, or NULL. */
static char *find_music(const CampaignState *state, const bool *chosen, Problems *problems)
{
    const Pack *pack = state->pack;
    char *music = NULL;
    for (int i = 0; !music && i < pack->manifest.page_count; i++) {
        const ManifestPage *page = &pack->manifest.pages[i];
        if (chosen[i] && page->music) {
            music = music_find(pack->path, page->music, art_folder(state->art),
                               (Place){pack->manifest_path, page->line, 0}, problems);
        }
    }
    return music;
}

static Scene *open_pages(App *app, const SceneClass *class, const CampaignState *state,
                         const bool *chosen)
{
    Problems problems = {0};
    Story *story = story_open(state->art, state->pack, chosen, &problems);
    if (!story) {
        app_show_problems(app, &problems);
        return NULL;
    }
    StoryScene *made = scene_create(class, sizeof *made);
    made->story = story;
    made->scene.music = made->music = find_music(state, chosen, &problems);
    made->scene.pack_folder = state->pack->path;
    problems_flush(&problems, app->setup.log);
    return &made->scene;
}

static bool is_for(const Pack *pack, int page, StoryTime when, int place)
{
    return pack->manifest.pages[page].when == when && pack->page_places[page] == place;
}

bool story_exists(const CampaignState *state, StoryTime when, int place)
{
    bool found = false;
    for (int i = 0; !found && i < state->pack->manifest.page_count; i++) {
        found = is_for(state->pack, i, when, place);
    }
    return found;
}

Scene *story_scene(App *app, const CampaignState *state, StoryTime when, int place)
{
    bool chosen[PACK_MAX_PAGES] = {0};
    for (int i = 0; i < state->pack->manifest.page_count; i++) {
        chosen[i] = is_for(state->pack, i, when, place);
    }
    return open_pages(app,
                      when == TOLD_AT_START        ? &OPENING
                      : story_time_has_place(when) ? &OTHER
                                                   : &ENDING,
                      state, chosen);
}

Scene *story_so_far_scene(App *app, const CampaignState *state)
{
    bool chosen[PACK_MAX_PAGES] = {0};
    bool is_won = campaign_state_is_won(state);
    bool is_complete = campaign_state_is_complete(state);
    for (int i = 0; i < state->pack->manifest.page_count; i++) {
        StoryTime when = state->pack->manifest.pages[i].when;
        chosen[i] = when == TOLD_AT_START || (when == TOLD_AT_END && is_won) ||
                    (when == TOLD_WITH_ALL_BELLS && is_complete) ||
                    campaign_state_has_cleared(state, state->pack->page_places[i]);
    }
    return open_pages(app, &OTHER, state, chosen);
}
