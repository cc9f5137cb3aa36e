#include "leaving.h"

#include "errors.h"
#include "play/play_mode.h"
#include "preferences.h"
#include "question.h"
#include "scene_stack.h"

#include <stdlib.h>

enum { ITEM_AGAIN, ITEM_STAY, ITEM_GO };

typedef struct {
    Scene scene;
    int kept; /* how many scenes stay if the player goes */
    PhraseText cause;
    Menu menu;
} NotSavedCard;

bool app_save_from(App *app, int level, Problems *problems)
{
    bool saved = true;
    for (int i = app->depth - 1; i >= level; i--) {
        Scene *scene = app->scenes[i];
        saved &= !scene->class->save || scene->class->save(scene, problems);
    }
    return (level > 0 || preferences_save(app, problems)) && saved;
}

/* The cause is logged as well. */
static bool try_saving(App *app, int kept, const char *wording, PhraseText *cause)
{
    Problems problems = {0};
    bool saved = app_save_from(app, kept, &problems);
    if (!saved) {
        char *summary = errors_summary(&problems);
        *cause = phrase_fill(app->setup.art, wording, summary);
        free(summary);
        cues_add(&app->cues, SOUND_MENU_ERROR);
    }
    problems_flush(&problems, app->setup.log);
    return saved;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    NotSavedCard *card = (NotSavedCard *)scene;
    int item = menu_goes_back(app, intent) ? ITEM_STAY : menu_tick(app, &card->menu, intent);
    if (item == ITEM_STAY) {
        scene->closing = true;
    } else if (item == ITEM_GO ||
               (item == ITEM_AGAIN &&
                try_saving(app, card->kept, "save:still_unsaved", &card->cause))) {
        stack_fade_out(app, card->kept);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const NotSavedCard *card = (NotSavedCard *)scene;
    question_draw(app, scene, "save:unsaved_title", card->cause.text, &card->menu, list);
}

/* A file that is dropped on the window is ignored until the player has answered. */
static bool notice(App *app, Scene *scene, Notices notices)
{
    (void)app;
    (void)scene;
    return !notices.quit;
}

static const SceneClass NOT_SAVED = {
    .name = "not saved", .tick = tick, .draw = draw, .notice = notice};

/* False if it has to ask the player. */
static bool save_or_ask(App *app, int kept)
{
    PhraseText cause;
    if (try_saving(app, kept, "map:unsaved", &cause)) {
        return true;
    }
    NotSavedCard *card = scene_create(&NOT_SAVED, sizeof *card);
    card->kept = kept;
    card->cause = cause;
    card->menu = (Menu){.labels = {"save:try_again", "save:stay",
                                   kept > 0 ? "save:leave_anyway" : "save:quit_anyway"}};
    app_open_card(app, &card->scene);
    return false;
}

static void leave_to(App *app, int kept)
{
    if (save_or_ask(app, kept)) {
        stack_fade_out(app, kept);
    }
}

void app_leave(App *app)
{
    leave_to(app, stack_base_level(app));
}

const char *app_leave_label(const App *app)
{
    const Playthrough *playthrough = stack_base(app)->playthrough;
    if (playthrough && playthrough->mode && playthrough->mode->leave_label) {
        return playthrough->mode->leave_label;
    }
    return stack_base_level(app) > 0 ? "menu:leave" : "menu:quit";
}

void app_quit(App *app)
{
    leave_to(app, 0);
}

void app_close(App *app)
{
    const Scene *top = stack_top(app);
    bool is_asking = top->class == &NOT_SAVED;
    bool asked_this = is_asking && ((const NotSavedCard *)top)->kept == 0;
    if (is_asking) {
        stack_keep_only(app, app->depth - 1);
    }
    /* Asked twice, as by a system that is shutting down, it goes after one more try. */
    if (save_or_ask(app, 0) || asked_this) {
        stack_keep_only(app, 0);
    }
}
