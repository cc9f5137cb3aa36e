/* With a keyboard the name is typed. With a pad it is picked from the language's letters. */

#include "name_card.h"

#include "menu.h"
#include "scene_stack.h"

enum {
    BODY_WIDTH = 228,
    FIELD_WIDTH = 168,
    FIELD_HEIGHT = 17,
    FIELD_GAP = 10,
    KEY_PITCH = 15,
    SHOWN_ROWS = 6,
    MAX_ROWS = 16,
    MAX_COLUMNS = BODY_WIDTH / KEY_PITCH,
    BLINK_TICKS = 30,
};

enum { COMMAND_SPACE, COMMAND_ERASE, COMMAND_DONE, COMMAND_COUNT };

static const char *const COMMAND_LABELS[COMMAND_COUNT] = {"name:space", "name:erase", "name:done"};

/* The letters to pick from. Under the last row is the row of commands. */
typedef struct {
    uint32_t letters[MAX_ROWS][MAX_COLUMNS];
    int lengths[MAX_ROWS];
    int rows, columns;
} LetterGrid;

typedef struct {
    Scene scene;
    Controls *controls; /* NULL until the first tick */
    uint32_t letters[PLAYER_NAME_LETTERS];
    int length;
    LetterGrid grid;
    int row, column;
    int held_ticks;
    /* From the keyboard since the last tick, which then takes that key's press for itself. */
    bool entered, escaped;
    int typing_sound; /* or 0 */
    void (*then)(App *app, void *context);
    void *context;
} NameCard;

/* The phrase has a space between its rows. */
static LetterGrid read_grid(const char *text)
{
    LetterGrid grid = {.rows = 1};
    for (uint32_t letter = 0; (letter = utf8_next(&text)) != 0;) {
        int *length = &grid.lengths[grid.rows - 1];
        if (utf8_is_space(letter)) {
            grid.rows += *length > 0 && grid.rows < MAX_ROWS;
        } else if (*length < MAX_COLUMNS) {
            grid.letters[grid.rows - 1][(*length)++] = letter;
            grid.columns = int_max(grid.columns, *length);
        }
    }
    return grid;
}

static PlainName spell(const uint32_t *letters, int count)
{
    PlainName name = {0};
    for (int i = 0, size = 0; i < count; i++) {
        size += utf8_put(letters[i], name.text + size);
    }
    return name;
}

/* Each of these two returns the sound that it makes. */
static int add_letter(NameCard *card, uint32_t letter)
{
    bool is_space = utf8_is_space(letter);
    if (card->length == PLAYER_NAME_LETTERS ||
        !(is_space ? card->length > 0 : utf8_is_visible(letter))) {
        return SOUND_MENU_ERROR;
    }
    card->letters[card->length++] = is_space ? ' ' : letter;
    return SOUND_MENU_MOVE;
}

static int erase_letter(NameCard *card)
{
    card->length = int_max(0, card->length - 1);
    return SOUND_MENU_BACK;
}

static void begin(App *app, NameCard *card)
{
    card->controls = app->setup.controls;
    card->grid = read_grid(phrase(app->setup.art, "name:letters"));
    for (const char *text = app->setup.settings->player.text; *text;) {
        add_letter(card, utf8_next(&text));
    }
    controls_set_typing(card->controls, true);
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    (void)app;
    NameCard *card = (NameCard *)scene;
    for (int i = 0; card->controls && i < notices.gui_count; i++) {
        const GuiEvent *event = &notices.gui[i];
        if (event->type == GUI_TEXT) {
            card->typing_sound = add_letter(card, event->letter);
        } else if (event->type == GUI_KEY && event->key == GUI_BACKSPACE) {
            card->typing_sound = erase_letter(card);
        } else if (event->type == GUI_KEY && !event->repeated && !(event->with & WITH_ALT)) {
            card->entered |= event->key == GUI_ENTER;
            card->escaped |= event->key == GUI_ESCAPE;
        }
    }
    return false;
}

static void finish(App *app, NameCard *card)
{
    PlainName name = plain_name(spell(card->letters, card->length).text, PLAYER_NAME_LETTERS);
    cues_add(&app->cues, *name.text ? SOUND_MENU_CONFIRM : SOUND_MENU_ERROR);
    if (*name.text) {
        NameCard asked = *card;
        app->setup.settings->player = name;
        stack_keep_only(app, app->depth - 1);
        if (asked.then) {
            asked.then(app, asked.context);
        }
    }
}

static int row_length(const NameCard *card, int row)
{
    return row == card->grid.rows ? COMMAND_COUNT : int_max(1, card->grid.lengths[row]);
}

static void move_cursor(NameCard *card, Actions moves)
{
    int rows = card->grid.rows + 1;
    int row = (card->row + rows + !!(moves & BUTTON_DOWN) - !!(moves & BUTTON_UP)) % rows;
    int length = row_length(card, row);
    /* To and from the commands, the cursor keeps its place across the card. */
    int column = row == card->grid.rows || card->row == card->grid.rows
                     ? (2 * card->column + 1) * length / (2 * row_length(card, card->row))
                     : int_min(card->column, length - 1);
    card->column = (column + length + !!(moves & BUTTON_RIGHT) - !!(moves & BUTTON_LEFT)) % length;
    card->row = row;
}

static void tick_pad(App *app, NameCard *card, Intent intent)
{
    Actions moves = menu_repeat(&card->held_ticks, intent);
    if (moves) {
        move_cursor(card, moves);
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
    bool picks = intent.pressed & ACTION_CONFIRM;
    int command = picks && card->row == card->grid.rows ? card->column : NOTHING_CHOSEN;
    if (menu_starts(intent) || command == COMMAND_DONE) {
        card->entered = true;
    } else if ((intent.pressed & ACTION_BACK) || command == COMMAND_ERASE) {
        card->escaped = card->length == 0 && command != COMMAND_ERASE;
        cues_add(&app->cues, erase_letter(card));
    } else if (picks) {
        uint32_t letter =
            command == COMMAND_SPACE ? ' ' : card->grid.letters[card->row][card->column];
        cues_add(&app->cues, add_letter(card, letter));
    }
}

/* The keys that choose and go back in other menus are letters here. */
static void tick(App *app, Scene *scene, Intent intent)
{
    NameCard *card = (NameCard *)scene;
    if (!card->controls) {
        begin(app, card);
    }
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

/* What an input method is composing follows the name, underlined. */
static void draw_field(const App *app, const NameCard *card, Rect field, DrawList *list)
{
    const Art *art = app->setup.art;
    const char *composed = controls_composition(app->setup.controls)->text;
    PlainName name = spell(card->letters, card->length);
    TextStyle style = text_style(COLOR_PAPER, Z_WORDS);
    style.max_width = field.width;
    style.max_lines = 1;
    int width = text_measure(art, name.text, style).width;
    style.max_width = int_max(KEY_PITCH, field.width - width);
    int composed_width = text_measure(art, composed, style).width;
    Point at = {field.x + (field.width - width - composed_width) / 2,
                field.y + (FIELD_HEIGHT - TEXT_CAP_HEIGHT) / 2};
    Point end = {at.x + width + 1, at.y};
    draw_list_fill(list, field, COLOR_INK, Z_HIGHLIGHT);
    text_draw(art, list, composed, end, style);
    style.max_width = field.width;
    text_draw(art, list, name.text, at, style);
    if (*composed) {
        draw_list_fill(list, (Rect){end.x, field.y + FIELD_HEIGHT - 2, composed_width, 1},
                       COLOR_FROST, Z_WORDS);
    } else if (card->scene.age / BLINK_TICKS % 2 == 0) {
        draw_list_fill(list, (Rect){end.x, at.y - 2, 1, TEXT_CAP_HEIGHT + 4}, COLOR_GOLD, Z_WORDS);
    }
    menu_place_typing(app, field, list);
}

static void draw_key(const App *app, const char *text, Rect key, bool chosen, DrawList *list)
{
    TextStyle style = text_style(chosen ? COLOR_GOLD : COLOR_PAPER, Z_WORDS);
    style.align = ALIGN_CENTRE;
    draw_list_fill(list, key, chosen ? COLOR_LACQUER : color_faded(COLOR_DUSK, 0.2F), Z_HIGHLIGHT);
    text_draw(app->setup.art, list, text,
              (Point){key.x + key.width / 2, key.y + (key.height - TEXT_CAP_HEIGHT + 1) / 2},
              style);
}

static MenuScroll scroll_of(const NameCard *card)
{
    int count = int_min(card->grid.rows, SHOWN_ROWS);
    return (MenuScroll){int_clamp(card->row - count / 2, 0, card->grid.rows - count), count,
                        card->grid.rows};
}

static void draw_grid(const App *app, const NameCard *card, int top, DrawList *list)
{
    const LetterGrid *grid = &card->grid;
    MenuScroll scroll = scroll_of(card);
    int width = grid->columns * KEY_PITCH;
    Rect key = {0, top - 3, KEY_PITCH - 1, MENU_ROW_HEIGHT - 1};
    int left = draw_list_middle(list) - width / 2;
    menu_draw_scroll_arrows(scroll, top, list);
    for (int row = scroll.first; row < scroll.first + scroll.count; row++) {
        for (int column = 0; column < grid->lengths[row]; column++) {
            key.x = left + column * KEY_PITCH;
            draw_key(app, spell(&grid->letters[row][column], 1).text, key,
                     row == card->row && column == card->column, list);
        }
        key.y += MENU_ROW_HEIGHT;
    }
    key = (Rect){left, key.y + FIELD_GAP / 2, width / COMMAND_COUNT - 1, key.height};
    for (int command = 0; command < COMMAND_COUNT; command++, key.x += key.width + 1) {
        draw_key(app, phrase(app->setup.art, COMMAND_LABELS[command]), key,
                 card->row == grid->rows && card->column == command, list);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const NameCard *card = (NameCard *)scene;
    const Art *art = app->setup.art;
    bool has_pad = controls_device(app->setup.controls) == DEVICE_PAD;
    int note_y = FIELD_HEIGHT + FIELD_GAP;
    const char *note = phrase(art, "name:note");
    TextStyle style = menu_text_style(COLOR_QUIET, ALIGN_CENTRE);
    style.max_width = BODY_WIDTH;
    style.max_lines = 2;
    int grid_y = note_y + text_measure(art, note, style).height + FIELD_GAP + 5;
    int height = has_pad ? grid_y + scroll_of(card).count * MENU_ROW_HEIGHT + MENU_ROW_HEIGHT
                         : grid_y + TEXT_CAP_HEIGHT;
    Rect body = menu_draw_card(app, scene, "name:title", (Point){BODY_WIDTH, height}, list);
    int middle = draw_list_middle(list);
    draw_field(app, card, (Rect){middle - FIELD_WIDTH / 2, body.y, FIELD_WIDTH, FIELD_HEIGHT},
               list);
    text_draw(art, list, note, (Point){middle, body.y + note_y}, style);
    if (has_pad) {
        draw_grid(app, card, body.y + grid_y, list);
        menu_draw_hints(app, "menu:choose", card->length > 0 ? "name:erase" : "menu:back", list);
    } else {
        PhraseText keys = phrase_fill(art, "name:keys", TEXT_KEY("Enter"), TEXT_KEY("Esc"));
        text_draw(art, list, keys.text, (Point){middle, body.y + grid_y},
                  menu_text_style(COLOR_PAPER, ALIGN_CENTRE));
    }
}

static void release(Scene *scene)
{
    NameCard *card = (NameCard *)scene;
    if (card->controls) {
        controls_set_typing(card->controls, false);
    }
}

static const SceneClass NAME = {.name = "name",
                                .closes_for_stage = true,
                                .tick = tick,
                                .draw = draw,
                                .notice = notice,
                                .release = release};

Scene *name_card(void (*then)(App *app, void *context), void *context)
{
    NameCard *card = scene_create(&NAME, sizeof *card);
    card->then = then;
    card->context = context;
    return &card->scene;
}
