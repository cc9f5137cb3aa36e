/* The pages of settings. */

#include "menu.h"
#include "name_card.h"
#include "options.h"
#include "pad_setup.h"
#include "preferences.h"

enum {
    BODY_WIDTH = 248,
    LABEL_X = 12,
    VALUE_MIDDLE = 192,
    VALUE_REACH = 46, /* from its middle to each arrow */
    NOTE_GAP = 7,
    NOTE_HEIGHT = 21,
    BAR_STEP = 7,
    BAR_WIDTH = 5,
    ARROW_WIDTH = 4,
};

typedef enum { ROW_SWITCH, ROW_VOLUME, ROW_PERCENT, ROW_SCALE, ROW_LANGUAGE, ROW_PAGE } RowType;

typedef struct {
    const char *label, *note;
    RowType type;
    Setting setting;
    const char *off, *on;                   /* a switch's own words, or NULL */
    Scene *(*open)(void);                   /* a page's */
    TextRequest (*request)(const App *app); /* in place of that, for a page that is one text */
} Row;

typedef struct {
    SceneClass class;
    const char *title;
    const Row *rows;
    int count;
} Page;

typedef struct {
    Scene scene;
    int cursor;
    int held_ticks;
} Options;

static Scene *picture_card(void);
static Scene *assist_card(void);
static Scene *pad_card(void);

static Scene *any_pad_setup_card(void)
{
    return pad_setup_card(ANY_JOYSTICK);
}

static const Row MAIN_ROWS[] = {
    {"controls:title", "options:controls_note", ROW_PAGE, .open = controls_card},
    {"options:picture", "options:picture_note", ROW_PAGE, .open = picture_card},
    {"assist:title", "options:assist_note", ROW_PAGE, .open = assist_card},
    {"pad:title", "options:pad_note", ROW_PAGE, .open = pad_card},
    {"options:music", "options:music_note", ROW_VOLUME, .setting = SETTING_MUSIC},
    {"options:effects", "options:effects_note", ROW_VOLUME, .setting = SETTING_EFFECTS},
    {"options:timer", "options:timer_note", .setting = SETTING_TIMER},
    {"options:ghost", "options:ghost_note", .setting = SETTING_GHOST},
    {"options:language", "options:language_note", .type = ROW_LANGUAGE},
    {"name:title", "name:note", ROW_PAGE, .request = name_request},
};

static const Row PICTURE_ROWS[] = {
    {"options:fullscreen", "options:fullscreen_note", .setting = SETTING_FULLSCREEN},
    {"options:scale", "options:scale_note", ROW_SCALE, .setting = SETTING_SCALE},
    {"options:view", "options:view_note", .setting = SETTING_WIDE, .off = "4:3", .on = "16:9"},
    {"options:stretch", "options:stretch_note", .setting = SETTING_STRETCH},
    {"options:vsync", "options:vsync_note", .setting = SETTING_VSYNC},
    {"options:shake", "options:shake_note", .setting = SETTING_SHAKE},
    {"options:flashes", "options:flashes_note", .setting = SETTING_FLASHES},
};

static const Row ASSIST_ROWS[] = {
    {"assist:speed", "assist:speed_note", ROW_PERCENT, .setting = SETTING_SPEED},
    {"assist:no_damage", "assist:no_damage_note", .setting = SETTING_NO_DAMAGE},
    {"controls:rewind", "assist:rewind_note", .setting = SETTING_REWIND},
    {"show:title", "assist:show_me_note", .setting = SETTING_SHOW_ME},
};

static const Row PAD_ROWS[] = {
    {"options:rumble", "options:rumble_note", .setting = SETTING_RUMBLE},
    {"pad:setup", "pad:setup_note", ROW_PAGE, .open = any_pad_setup_card},
};

static const Page *page_of(const Scene *scene)
{
    return (const Page *)scene->class;
}

static bool change_language(App *app, int step)
{
    const Art *art = app->setup.art;
    int language = language_chosen(art);
    do {
        language = (language + step + language_count(art)) % language_count(art);
    } while (language != 0 && !language_can_show(art, language));
    if (language == language_chosen(art)) {
        return false;
    }
    snprintf(app->setup.settings->language, LANGUAGE_CODE_SIZE, "%s", language_code(art, language));
    preferences_apply(app);
    return true;
}

/* An amount stops at its ends; a choice goes round. */
static bool is_amount(const Row *row)
{
    return row->type == ROW_VOLUME || row->type == ROW_PERCENT;
}

static int most_of(const App *app, const Row *row)
{
    return row->type == ROW_SCALE ? app->largest_scale : setting_info(row->setting)->most;
}

static bool change_value(App *app, const Row *row, int step)
{
    const SettingInfo *info = setting_info(row->setting);
    int *value = &app->setup.settings->values[row->setting];
    int most = most_of(app, row);
    int before = *value;
    int wanted = int_min(before, most) + step * info->step;
    if (!is_amount(row)) {
        wanted = wanted > most ? info->least : wanted < info->least ? most : wanted;
    }
    *value = int_clamp(wanted, info->least, most);
    return *value != before;
}

static void change(App *app, const Row *row, int step)
{
    if (!(row->type == ROW_LANGUAGE ? change_language(app, step) : change_value(app, row, step))) {
        return;
    }
    /* What is being set is sampled. */
    cues_add(&app->cues, row->setting == SETTING_EFFECTS ? EVENT_COIN : SOUND_MENU_MOVE);
    if (row->setting == SETTING_RUMBLE) {
        cues_add_rumble(&app->cues, EVENT_HURT, 1);
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Options *options = (Options *)scene;
    const Page *page = page_of(scene);
    const Row *row = &page->rows[options->cursor];
    Actions moves = menu_repeat(&options->held_ticks, intent);
    int down = !!(moves & BUTTON_DOWN) - !!(moves & BUTTON_UP);
    Actions turns = is_amount(row) ? moves : intent.pressed;
    int right = !!(turns & BUTTON_RIGHT) - !!(turns & BUTTON_LEFT);
    bool confirms = intent.pressed & ACTION_CONFIRM;

    if (menu_goes_back(app, intent)) {
        scene->closing = true;
    } else if (down != 0) {
        options->cursor = (options->cursor + down + page->count) % page->count;
        cues_add(&app->cues, SOUND_MENU_MOVE);
    } else if (row->type == ROW_PAGE && (confirms || right > 0)) {
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
        app_open_card(app, row->open ? row->open() : text_card(app, row->request(app)));
    } else if (row->type != ROW_PAGE && (right != 0 || (confirms && !is_amount(row)))) {
        change(app, row, right != 0 ? right : 1);
    }
    /* Music is turned down under a card, and its volume cannot be judged so. */
    scene->hears_music = page->rows[options->cursor].type == ROW_VOLUME;
}

/* `way` is -1 for one that points left. */
static void draw_arrow(Point tip, int way, Color color, DrawList *list)
{
    for (int i = 0; i < ARROW_WIDTH; i++) {
        draw_list_fill(list, (Rect){tip.x - way * i, tip.y - i, 1, 2 * i + 1}, color, Z_WORDS);
    }
}

static void draw_bars(const SettingInfo *info, int value, Point middle, Color color, DrawList *list)
{
    int count = info->most / info->step;
    for (int i = 0; i < count; i++) {
        int height = 3 + i * (TEXT_CAP_HEIGHT - 1) / (count - 1);
        Rect bar = {middle.x - count * BAR_STEP / 2 + i * BAR_STEP + 1,
                    middle.y + TEXT_CAP_HEIGHT + 1 - height, BAR_WIDTH, height};
        draw_list_fill(list, bar, i * info->step < value ? color : color_faded(COLOR_DUSK, 0.6F),
                       Z_WORDS);
    }
}

static PhraseText value_text(const App *app, const Row *row)
{
    const Art *art = app->setup.art;
    int value = int_min(app_setting(app, row->setting), most_of(app, row));
    NumberText number = number_text(value);
    switch (row->type) {
    case ROW_LANGUAGE:
        return phrase_fill(art, "{1}", language_name(art, language_chosen(art)));
    case ROW_PERCENT:
        return phrase_fill(art, "options:percent", number.text);
    case ROW_SCALE:
        return phrase_fill(art, value == AUTOMATIC_SCALE ? "options:automatic" : "options:times",
                           number.text);
    default:
        if (row->on) {
            return phrase_fill(art, "{1}", value ? row->on : row->off);
        }
        return phrase_fill(art, value ? "options:on" : "options:off", NULL);
    }
}

static void draw_value(const App *app, const Row *row, Point middle, bool chosen, DrawList *list)
{
    const SettingInfo *info = setting_info(row->setting);
    int value = app_setting(app, row->setting);
    int y = middle.y + TEXT_CAP_HEIGHT / 2;
    bool is_off = row->type == ROW_SWITCH && !row->on && !value;
    Color color = chosen ? COLOR_GOLD : is_off || row->type == ROW_PAGE ? COLOR_QUIET : COLOR_PAPER;
    if (row->type == ROW_PAGE) {
        draw_arrow((Point){middle.x + VALUE_REACH, y}, 1, color, list);
        return;
    }
    if (row->type == ROW_VOLUME) {
        draw_bars(info, value, middle, color, list);
    } else {
        menu_draw_text(app, value_text(app, row).text, middle, color, ALIGN_CENTRE, list);
    }
    for (int way = -1; chosen && way <= 1; way += 2) {
        bool at_end = is_amount(row) && value == (way < 0 ? info->least : info->most);
        draw_arrow((Point){middle.x + way * VALUE_REACH, y}, way, at_end ? COLOR_DUSK : color,
                   list);
    }
}

static void draw_note(const App *app, const Row *row, Rect box, DrawList *list)
{
    char rewind[CONTROL_NAME_SIZE];
    PhraseText note =
        phrase_fill(app->setup.art, app->settings_unsaved ? "options:unsaved" : row->note,
                    menu_control_name(app, ACTION_REWIND, rewind));
    TextStyle style =
        menu_text_style(app->settings_unsaved ? COLOR_FLAME : COLOR_QUIET, ALIGN_CENTRE);
    style.max_width = box.width;
    style.max_lines = 2;
    int height = text_measure(app->setup.art, note.text, style).height;
    Point at = {box.x + box.width / 2, box.y + (box.height - height) / 2};
    text_draw(app->setup.art, list, note.text, at, style);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Page *page = page_of(scene);
    int cursor = ((Options *)scene)->cursor;
    MenuScroll scroll = menu_scroll(page->count, cursor);
    int rule_y = scroll.count * MENU_ROW_HEIGHT - 1;
    Point size = {BODY_WIDTH, rule_y + NOTE_GAP + NOTE_HEIGHT - 3};
    Rect body = menu_draw_card(app, scene, page->title, size, list);
    menu_draw_scroll_arrows(scroll, body.y, list);
    for (int i = scroll.first; i < scroll.first + scroll.count; i++) {
        Point at = {body.x + LABEL_X, body.y + (i - scroll.first) * MENU_ROW_HEIGHT};
        if (i == cursor) {
            menu_draw_band((Rect){at.x - 3, at.y, body.width - LABEL_X + 3, 0}, list);
            menu_draw_cursor(app, at, scene->age, list);
        }
        menu_draw_text(app, page->rows[i].label, at, i == cursor ? COLOR_GOLD : COLOR_PAPER,
                       ALIGN_LEFT, list);
        draw_value(app, &page->rows[i], (Point){body.x + VALUE_MIDDLE, at.y}, i == cursor, list);
    }
    draw_list_fill(list, (Rect){body.x, body.y + rule_y, body.width, 1}, COLOR_DUSK, Z_HIGHLIGHT);
    const Row *row = &page->rows[cursor];
    draw_note(app, row, (Rect){body.x, body.y + rule_y + NOTE_GAP, body.width, NOTE_HEIGHT}, list);
    const char *confirm = row->type == ROW_PAGE ? "menu:choose" : "options:change";
    menu_draw_hints(app, is_amount(row) ? NULL : confirm, "menu:back", list);
}

#define PAGE(scene_name, title, rows)                                                   \
    {                                                                                   \
        {.name = (scene_name), .tick = tick, .draw = draw}, title, rows, COUNT_OF(rows) \
    }

static const Page MAIN = PAGE("options", "options:title", MAIN_ROWS);
static const Page PICTURE = PAGE("picture", "options:picture", PICTURE_ROWS);
static const Page ASSIST = PAGE("assist", "assist:title", ASSIST_ROWS);
static const Page PAD = PAGE("pad", "pad:title", PAD_ROWS);

static Scene *picture_card(void)
{
    return scene_create(&PICTURE.class, sizeof(Options));
}

static Scene *assist_card(void)
{
    return scene_create(&ASSIST.class, sizeof(Options));
}

static Scene *pad_card(void)
{
    return scene_create(&PAD.class, sizeof(Options));
}

Scene *options_card(void)
{
    return scene_create(&MAIN.class, sizeof(Options));
}
