#include "message_card.h"

#include "question.h"

enum { ITEM_FOLDER, ITEM_CLOSE };

typedef struct {
    Scene scene;
    const char *title, *folder;
    PhraseText text;
    Menu menu;
} MessageCard;

static void show_folder(App *app, MessageCard *card)
{
    Problems problems = {0};
    if (!app->setup.show_folder(card->folder, &problems)) {
        cues_add(&app->cues, SOUND_MENU_ERROR);
        card->text = phrase_fill(app->setup.art, "menu:folder_not_shown", card->folder);
    }
    problems_flush(&problems, app->setup.log);
    card->menu.cursor = ITEM_CLOSE;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    MessageCard *card = (MessageCard *)scene;
    int item = menu_goes_back(app, intent) ? ITEM_CLOSE : menu_tick(app, &card->menu, intent);
    scene->closing = item == ITEM_CLOSE;
    if (item == ITEM_FOLDER) {
        show_folder(app, card);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const MessageCard *card = (MessageCard *)scene;
    question_draw(app, scene, card->title, card->text.text, &card->menu, list);
}

static const SceneClass MESSAGE = {
    .name = "message", .closes_for_stage = true, .tick = tick, .draw = draw};

Scene *message_card(const char *title, PhraseText text, const char *folder)
{
    MessageCard *card = scene_create(&MESSAGE, sizeof *card);
    card->title = title;
    card->folder = folder;
    card->text = text;
    card->menu = (Menu){.labels = {folder ? "menu:show_folder" : NULL, "menu:ok"},
                        .cursor = folder ? ITEM_FOLDER : ITEM_CLOSE};
    return &card->scene;
}
