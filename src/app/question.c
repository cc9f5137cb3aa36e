/* A card that asks something on behalf of the scene under it. */

#include "question.h"

enum { BODY_WIDTH = 176, TEXT_GAP = 14 };

typedef struct {
    Scene scene;
    Question question;
} QuestionCard;

static void tick(App *app, Scene *scene, Intent intent)
{
    Question *question = &((QuestionCard *)scene)->question;
    if (menu_goes_back(app, intent)) {
        scene->closing = true;
        return;
    }
    int item = menu_tick(app, &question->menu, intent);
    const char *turned = question->turn ? question->turn(app, question->asker, item) : NULL;
    if (turned) {
        question->menu.labels[item] = turned;
    } else if (item != NOTHING_CHOSEN) {
        /* The card is gone before the answer, which may open another. */
        Question asked = *question;
        app_close_cards(app);
        asked.answer(app, asked.asker, item);
    }
}

void question_draw(const App *app, const Scene *card, const char *title, const char *text,
                   const Menu *menu, DrawList *list)
{
    const Art *art = app->setup.art;
    TextStyle style = menu_text_style(COLOR_QUIET, ALIGN_CENTRE);
    style.max_width = BODY_WIDTH;
    int menu_y = *text ? text_measure(art, text, style).height + TEXT_GAP : 0;
    Point size = {BODY_WIDTH, menu_y + menu_height(menu)};
    Rect body = menu_draw_card(app, card, title, size, list);
    text_draw(art, list, text, (Point){draw_list_middle(list), body.y}, style);
    menu_draw(app, menu, body.y + menu_y, card->age, list);
    menu_draw_hints(app, "menu:choose", "menu:back", list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Question *question = &((QuestionCard *)scene)->question;
    question_draw(app, scene, question->title, question->text.text, &question->menu, list);
}

static const SceneClass QUESTION = {
    .name = "question", .closes_for_stage = true, .tick = tick, .draw = draw};

void question_ask(App *app, const Question *question)
{
    QuestionCard *card = scene_create(&QUESTION, sizeof *card);
    card->question = *question;
    app_open_card(app, &card->scene);
}
