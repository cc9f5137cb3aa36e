#include "text_card.h"

#include "letter_grid.h"
#include "scene_stack.h"

#include <kodama/csv/utf8.h>

#include <stdlib.h>

enum {
    BODY_WIDTH = 228,
    FIELD_MARGIN = 5,
    WORDS_WIDTH = BODY_WIDTH - 2 * FIELD_MARGIN,
    LETTERS_A_LINE = 36,
    MOST_LINES = 3,
    LINE_PITCH = 13, /* Japanese letters are taller than the pixel font's */
    GAP = 10,
    BLINK_TICKS = 30,
};

typedef struct {
    Scene scene;
    TextRequest request;
    Controls *controls;
    const char *title; /* in the player's language */
    char text[TEXT_CARD_MAX_BYTES + 1];
    int caret; /* in bytes */
    LetterGrid grid;
    /* From the keyboard since the last tick, which then takes that key's press for itself. */
    bool entered, escaped;
    int typing_sound; /* or 0 */
    int typed_at;     /* the card's age; the caret does not blink while it moves */
} TextCard;

static int count_letters(const char *text)
{
    int count = 0;
    while (utf8_next(&text)) {
        count++;
    }
    return count;
}

/* The start of the letter before the caret or, for 1, of the one after that which follows it. */
static int beside_caret(const TextCard *card, int step)
{
    int at = int_clamp(card->caret + step, 0, (int)strlen(card->text));
    while (at > 0 && utf8_continues(card->text[at])) {
        at += step;
    }
    return at;
}

/* Each of these three returns the sound that it makes. */
static int add_letter(TextCard *card, uint32_t letter)
{
    char bytes[UTF8_MAX_BYTES];
    bool is_space = utf8_is_space(letter);
    int size = utf8_put(is_space ? ' ' : letter, bytes);
    char *at = card->text + card->caret;
    if (count_letters(card->text) >= card->request.most_letters ||
        (int)strlen(card->text) + size > TEXT_CARD_MAX_BYTES ||
        !(is_space ? card->caret > 0 : utf8_is_visible(letter))) {
        return SOUND_MENU_ERROR;
    }
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, bytes, (size_t)size);
    card->caret += size;
    return SOUND_MENU_MOVE;
}

static int erase_letter(TextCard *card, int step)
{
    int other = beside_caret(card, step);
    const char *rest = card->text + int_max(card->caret, other);
    card->caret = int_min(card->caret, other);
    memmove(card->text + card->caret, rest, strlen(rest) + 1);
    return SOUND_MENU_BACK;
}

static int press_key(TextCard *card, const GuiEvent *event)
{
    bool ends = !event->repeated && !(event->with & WITH_ALT);
    card->entered |= ends && event->key == GUI_ENTER;
    card->escaped |= ends && event->key == GUI_ESCAPE;
    if (event->key == GUI_BACKSPACE || event->key == GUI_DELETE) {
        return erase_letter(card, event->key == GUI_DELETE ? 1 : -1);
    }
    card->caret = event->key == GUI_LEFT    ? beside_caret(card, -1)
                  : event->key == GUI_RIGHT ? beside_caret(card, 1)
                  : event->key == GUI_HOME  ? 0
                  : event->key == GUI_END   ? (int)strlen(card->text)
                                            : card->caret;
    return card->typing_sound;
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    (void)app;
    TextCard *card = (TextCard *)scene;
    for (int i = 0; i < notices.gui_count; i++) {
        const GuiEvent *event = &notices.gui[i];
        if (event->type == GUI_TEXT || event->type == GUI_KEY) {
            card->typing_sound =
                event->type == GUI_TEXT ? add_letter(card, event->letter) : press_key(card, event);
            card->typed_at = scene->age;
        }
    }
    return false;
}

static void finish(App *app, TextCard *card)
{
    TextRequest request = card->request;
    char *text = string_copy(card->text + strspn(card->text, " "));
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' ';) {
        text[--end] = '\0';
    }
    bool is_enough = *text || request.may_be_empty;
    cues_add(&app->cues, is_enough ? SOUND_MENU_CONFIRM : SOUND_MENU_ERROR);
    if (is_enough) {
        stack_keep_only(app, app->depth - 1);
        request.answer(app, request.context, text);
    }
    free(text);
}

static void tick_pad(App *app, TextCard *card, Intent intent)
{
    uint32_t picked = letter_grid_tick(app, &card->grid, intent);
    if (menu_starts(intent) || picked == PICKED_DONE) {
        card->entered = true;
    } else if ((intent.pressed & ACTION_BACK) || picked == PICKED_ERASE) {
        card->escaped = !*card->text && picked != PICKED_ERASE;
        cues_add(&app->cues, erase_letter(card, card->caret > 0 ? -1 : 1));
    } else if (picked) {
        cues_add(&app->cues, add_letter(card, picked));
    }
}

/* The keys that choose and go back in other menus are letters here. */
static void tick(App *app, Scene *scene, Intent intent)
{
    TextCard *card = (TextCard *)scene;
    if (card->typing_sound) {
        cues_add(&app->cues, card->typing_sound);
        card->typing_sound = 0;
    }
    if (controls_device(card->controls) == DEVICE_PAD) {
        tick_pad(app, card, intent);
    }
    if (card->escaped) {
        cues_add(&app->cues, SOUND_MENU_BACK);
        scene->closing = true;
    } else if (card->entered) {
        card->entered = false;
        finish(app, card);
    }
}

static int width_between(const Art *art, const char *start, const char *end)
{
    /* The bar keeps a space at the end from being left out. */
    char *part = string_format("%.*s|", (int)(end - start), start);
    TextStyle style = text_style(COLOR_PAPER, Z_WORDS);
    int width = text_measure(art, part, style).width - text_measure(art, "|", style).width;
    free(part);
    return width;
}

/* The line to start from, for the one with the caret to be among so many. */
static const char *first_shown(const Art *art, const char *text, const char *caret, int lines)
{
    const char *first = text;
    for (int line = 1;; line++) {
        text = text_first_line(art, text, WORDS_WIDTH).next;
        if (!*text || text > caret) {
            return first;
        }
        first = line >= lines ? text_first_line(art, first, WORDS_WIDTH).next : first;
    }
}

/* What an input method is composing stands at the caret, underlined. */
static void draw_field(const App *app, const TextCard *card, Rect field, int lines, DrawList *list)
{
    const Art *art = app->setup.art;
    const char *composed = controls_composition(card->controls)->text;
    char *text =
        string_format("%.*s%s%s", card->caret, card->text, composed, card->text + card->caret);
    const char *from = text + card->caret;
    const char *caret = from + strlen(composed);
    const char *start = first_shown(art, text, caret, lines);
    Point at = {field.x + FIELD_MARGIN, field.y + FIELD_MARGIN};
    draw_list_fill(list, field, COLOR_INK, Z_HIGHLIGHT);
    for (bool has_more = true; has_more && lines-- > 0; at.y += LINE_PITCH) {
        TextLine line = text_first_line(art, start, WORDS_WIDTH);
        char *words = string_format("%.*s", (int)(line.end - start), start);
        text_draw(art, list, words, at, text_style(COLOR_PAPER, Z_WORDS));
        free(words);
        has_more = *line.next;
        if (caret >= start && (caret < line.next || !has_more)) {
            int left = width_between(art, start, from > start ? from : start);
            int right = int_min(width_between(art, start, caret), WORDS_WIDTH);
            draw_list_fill(
                list, (Rect){at.x + left, at.y + TEXT_CAP_HEIGHT + 2, int_max(0, right - left), 1},
                COLOR_FROST, Z_WORDS);
            if ((card->scene.age - card->typed_at) / BLINK_TICKS % 2 == 0) {
                draw_list_fill(list, (Rect){at.x + right - 1, at.y - 2, 1, TEXT_CAP_HEIGHT + 4},
                               COLOR_GOLD, Z_WORDS);
            }
        }
        start = line.next;
    }
    free(text);
    menu_place_typing(app, field, list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const TextCard *card = (TextCard *)scene;
    const Art *art = app->setup.art;
    bool has_pad = controls_device(card->controls) == DEVICE_PAD;
    int lines = int_min(card->request.most_letters / LETTERS_A_LINE + 1, MOST_LINES);
    int field_height = (lines - 1) * LINE_PITCH + TEXT_CAP_HEIGHT + 2 * FIELD_MARGIN;
    /* There is no room for a long field, a note and the letters. */
    const char *note = has_pad && lines > 1 ? NULL : phrase(art, card->request.note);
    TextStyle style = menu_text_style(COLOR_QUIET, ALIGN_CENTRE);
    style.max_width = BODY_WIDTH;
    style.max_lines = 2;
    int keys_y = field_height + GAP + (note ? text_measure(art, note, style).height + GAP : 0) + 4;
    Point size = {BODY_WIDTH,
                  keys_y + (has_pad ? letter_grid_height(&card->grid) : TEXT_CAP_HEIGHT)};
    Rect body = menu_draw_card(app, scene, card->request.title, size, list);
    int middle = draw_list_middle(list);
    draw_field(app, card, (Rect){body.x, body.y, BODY_WIDTH, field_height}, lines, list);
    text_draw(art, list, note ? note : "", (Point){middle, body.y + field_height + GAP}, style);
    if (has_pad) {
        letter_grid_draw(app, &card->grid, body.y + keys_y, list);
        menu_draw_hints(app, "menu:choose", *card->text ? "typing:erase" : "menu:back", list);
    } else {
        PhraseText keys = phrase_fill(art, "typing:keys", TEXT_KEY("Enter"), TEXT_KEY("Esc"));
        text_draw(art, list, keys.text, (Point){middle, body.y + keys_y},
                  menu_text_style(COLOR_PAPER, ALIGN_CENTRE));
    }
}

static void report(const Scene *scene, AppStatus *status)
{
    status->subject = ((const TextCard *)scene)->title;
}

static void release(Scene *scene)
{
    controls_set_typing(((TextCard *)scene)->controls, false);
}

static const SceneClass TEXT = {.name = "text",
                                .closes_for_stage = true,
                                .tick = tick,
                                .draw = draw,
                                .notice = notice,
                                .report = report,
                                .release = release};

Scene *text_card(App *app, TextRequest request)
{
    TextCard *card = scene_create(&TEXT, sizeof *card);
    card->request = request;
    card->controls = app->setup.controls;
    card->title = phrase(app->setup.art, request.title);
    card->grid = letter_grid_make(app->setup.art);
    snprintf(card->text, sizeof card->text, "%s", request.text ? request.text : "");
    card->caret = (int)utf8_valid_length(card->text);
    card->text[card->caret] = '\0';
    controls_set_typing(card->controls, true);
    return &card->scene;
}
