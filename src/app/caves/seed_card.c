/* A seed, typed or dialled digit by digit. */

#include "cave_cards.h"

enum { DIGITS = 8, DIGIT_STEP = 17, DIGIT_Y = 10, DIGIT_SCALE = 2, BOX_HEIGHT = 22, ARROW = 3 };
enum { BODY_WIDTH = 190, HINT_Y = 42, BODY_HEIGHT = HINT_Y + TEXT_CAP_HEIGHT };

typedef struct {
    Scene scene;
    Controls *controls;
    int32_t seed;
    int place;  /* of the cursor, from the right */
    bool begun; /* the first digit typed replaces the seed that was offered */
    bool typed; /* since the last tick: the number pad's keys are directions too */
    int held_ticks;
    Scene *asker;
    SeedAnswer *answer;
} SeedCard;

static int32_t power_of_ten(int place)
{
    int32_t power = 1;
    while (place-- > 0) {
        power *= 10;
    }
    return power;
}

static void type_digit(SeedCard *card, int digit)
{
    card->seed = card->begun ? card->seed : 0;
    if (card->seed < power_of_ten(DIGITS - 1)) {
        card->seed = card->seed * 10 + digit;
    }
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    enum { FULL_WIDTH_ZERO = 0xFF10 }; /* as an input method gives it */
    (void)app;
    SeedCard *card = (SeedCard *)scene;
    for (int i = 0; i < notices.gui_count; i++) {
        const GuiEvent *event = &notices.gui[i];
        uint32_t digit = event->letter - (event->letter >= FULL_WIDTH_ZERO ? FULL_WIDTH_ZERO : '0');
        if (event->type == GUI_TEXT && digit <= 9) {
            type_digit(card, (int)digit);
        } else if (event->type == GUI_KEY && event->key == GUI_BACKSPACE) {
            card->seed /= 10;
        } else {
            continue;
        }
        card->begun = card->typed = true;
        card->place = 0;
    }
    return false;
}

static void dial(SeedCard *card, Actions turned)
{
    int32_t unit = power_of_ten(card->place);
    int digit = card->seed / unit % 10;
    int step = !!(turned & BUTTON_UP) - !!(turned & BUTTON_DOWN);
    card->seed += ((digit + step + 10) % 10 - digit) * unit;
    card->place =
        (card->place + DIGITS + !!(turned & BUTTON_LEFT) - !!(turned & BUTTON_RIGHT)) % DIGITS;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    SeedCard *card = (SeedCard *)scene;
    Actions turned = menu_repeat(&card->held_ticks, intent) & ACTIONS_THAT_MOVE;
    if (card->typed) {
        card->typed = false;
        cues_add(&app->cues, SOUND_MENU_MOVE);
    } else if (turned) {
        dial(card, turned);
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
    if (menu_goes_back(app, intent)) {
        scene->closing = true;
    } else if (intent.pressed & ACTION_CONFIRM) {
        /* The card is gone before the answer, which may open another. */
        SeedCard asked = *card;
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
        app_close_cards(app);
        asked.answer(app, asked.asker, asked.seed);
    }
}

static void draw_arrows(Rect box, DrawList *list)
{
    for (int row = 0; row < ARROW; row++) {
        Rect line = {box.x + box.width / 2 - row, box.y - ARROW - 2 + row, 2 * row + 1, 1};
        draw_list_fill(list, line, COLOR_GOLD, Z_WORDS);
        line.y = box.y + box.height + ARROW + 1 - row;
        draw_list_fill(list, line, COLOR_GOLD, Z_WORDS);
    }
}

/* What an input method is composing stands underlined in place of the hint. */
static void draw_hint(const App *app, Rect box, DrawList *list)
{
    Controls *controls = app->setup.controls;
    const char *composed = controls_composition(controls)->text;
    Point at = {box.x + box.width / 2, box.y};
    if (*composed) {
        TextStyle style = menu_text_style(COLOR_PAPER, ALIGN_CENTRE);
        style.max_width = box.width;
        style.max_lines = 1;
        int width = text_draw(app->setup.art, list, composed, at, style).width;
        draw_list_fill(list, (Rect){at.x - width / 2, box.y + box.height - 1, width, 1},
                       COLOR_FROST, Z_WORDS);
    } else {
        bool has_keys = controls_device(controls) == DEVICE_KEYBOARD;
        menu_draw_text(app, has_keys ? "caves:type" : "caves:dial", at, COLOR_QUIET, ALIGN_CENTRE,
                       list);
    }
    menu_place_typing(app, box, list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const SeedCard *card = (SeedCard *)scene;
    Rect body = menu_draw_card(app, scene, "caves:seed", (Point){BODY_WIDTH, BODY_HEIGHT}, list);
    int middle = draw_list_middle(list);
    for (int place = 0; place < DIGITS; place++) {
        bool is_padding = place > 0 && card->seed < power_of_ten(place);
        Rect box = {middle + (DIGITS / 2 - 1 - place) * DIGIT_STEP + 1,
                    body.y + DIGIT_Y - (BOX_HEIGHT - DIGIT_SCALE * TEXT_CAP_HEIGHT) / 2,
                    DIGIT_STEP - 2, BOX_HEIGHT};
        draw_list_fill(list, box, place == card->place ? COLOR_LACQUER : COLOR_INK, Z_HIGHLIGHT);
        TextStyle style = text_style(is_padding ? COLOR_DUSK : COLOR_PAPER, Z_WORDS);
        style.align = ALIGN_CENTRE;
        style.scale = DIGIT_SCALE;
        text_draw(app->setup.art, list, number_text(card->seed / power_of_ten(place) % 10).text,
                  (Point){box.x + box.width / 2, body.y + DIGIT_Y}, style);
        if (place == card->place) {
            draw_arrows(box, list);
        }
    }
    draw_hint(app, (Rect){body.x, body.y + HINT_Y, body.width, TEXT_LINE_HEIGHT}, list);
    menu_draw_hints(app, "menu:play", "menu:back", list);
}

static void release(Scene *scene)
{
    controls_set_typing(((SeedCard *)scene)->controls, false);
}

static const SceneClass SEED = {.name = "seed",
                                .closes_for_stage = true,
                                .tick = tick,
                                .draw = draw,
                                .notice = notice,
                                .release = release};

Scene *seed_card(App *app, int32_t seed, Scene *asker, SeedAnswer *answer)
{
    SeedCard *card = scene_create(&SEED, sizeof *card);
    card->controls = app->setup.controls;
    card->seed = seed;
    card->asker = asker;
    card->answer = answer;
    controls_set_typing(card->controls, true);
    return &card->scene;
}
