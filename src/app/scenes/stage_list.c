/* The catalog as a list that scrolls, over a view of the chosen stage. A file that is added or
 * saved shows within a second. */

#include "menu.h"
#include "preview.h"

#include <kodama/view/panel.h>

enum {
    ROWS = 9,
    ROW_HEIGHT = 13,
    PADDING = 11,
    NAME_INDENT = 12,
    SCROLL_BAR_WIDTH = 2,
    REPEAT_AFTER_TICKS = 20,
    REPEAT_TICKS = 4,
};

/* On the right, since stages tend to start on the left. */
static const Rect LIST = {147, 4, 169, 134};
static const Rect NOTE = {147, 139, 169, 85};

typedef struct {
    Scene scene;
    Preview preview;
    int first_row;
    int held_ticks; /* for which up or down has been held */
} StageList;

static void move_cursor(App *app, StageList *stages, Intent intent)
{
    Catalog *catalog = &app->catalog;
    Actions upright = BUTTON_UP | BUTTON_DOWN;
    bool holding = (intent.held & upright) && !(intent.pressed & upright);
    stages->held_ticks = holding ? stages->held_ticks + 1 : 0;
    bool repeats =
        stages->held_ticks >= REPEAT_AFTER_TICKS && stages->held_ticks % REPEAT_TICKS == 0;
    Actions moves = intent.pressed | (repeats ? intent.held & upright : 0);
    int step = !!(moves & BUTTON_DOWN) - !!(moves & BUTTON_UP);
    int page = !!(moves & BUTTON_RIGHT) - !!(moves & BUTTON_LEFT);

    /* A press goes round the ends; a held key or a page stops at them. */
    int wanted = catalog->cursor + step + page * (ROWS - 1);
    int cursor = repeats || page != 0 ? int_clamp(wanted, 0, catalog->count - 1)
                                      : (wanted + catalog->count) % catalog->count;
    if (cursor != catalog->cursor) {
        catalog->cursor = cursor;
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
}

static int row_count(const Catalog *catalog)
{
    return catalog->entries[catalog->count - 1].row + 1;
}

/* Keeps a row to spare on each side of the cursor. */
static void scroll(StageList *stages, const Catalog *catalog)
{
    int row = catalog->entries[catalog->cursor].row;
    int first = int_clamp(stages->first_row, row + 2 - ROWS, row - 1);
    stages->first_row = int_clamp(first, 0, row_count(catalog) - ROWS);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Catalog *catalog = &app->catalog;
    if (scene->age % TICKS_PER_SECOND == 0) {
        catalog_refresh(catalog);
    }
    if (menu_goes_back(app, intent)) {
        app_leave(app);
        return;
    }
    if (catalog->count == 0) {
        return;
    }
    StageList *stages = (StageList *)scene;
    move_cursor(app, stages, intent);
    preview_tick(&stages->preview, app->setup.art, catalog->entries[catalog->cursor].path);
    if (intent.pressed & ACTION_CONFIRM) {
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
        app_play(app, catalog->entries[catalog->cursor].path);
    }
}

static TextSize draw_cut(const App *app, const char *text, Point at, TextStyle style, int width,
                         int lines, DrawList *list)
{
    style.max_width = width;
    style.max_lines = lines;
    return text_draw(app->setup.art, list, text ? text : "", at, style);
}

static void draw_entry(App *app, const Scene *scene, int index, int y, DrawList *list)
{
    const CatalogEntry *entry = catalog_read(&app->catalog, index);
    bool chosen = index == app->catalog.cursor;
    Point name_at = {LIST.x + PADDING + NAME_INDENT, y};
    int width = LIST.width - 2 * PADDING - NAME_INDENT - 3 * SCROLL_BAR_WIDTH;
    if (chosen) {
        Rect band = {name_at.x - 3, y - 3, width + 6, ROW_HEIGHT};
        draw_list_fill(list, band, color_faded(COLOR_DUSK, 0.3F), Z_HIGHLIGHT);
        menu_draw_cursor(app, name_at, scene->age, list);
    }
    Color color = entry->broken ? COLOR_FLAME : chosen ? COLOR_GOLD : COLOR_PAPER;
    draw_cut(app, entry->name, name_at, menu_text_style(color, ALIGN_LEFT), width, 1, list);
}

static void draw_heading(const App *app, const char *heading, int y, DrawList *list)
{
    int left = LIST.x + PADDING;
    int width = LIST.width - 2 * PADDING - 3 * SCROLL_BAR_WIDTH;
    int taken = 5 + draw_cut(app, heading, (Point){left, y},
                             menu_text_style(COLOR_MOSS, ALIGN_LEFT), width - PADDING, 1, list)
                        .width;
    draw_list_fill(list, (Rect){left + taken, y + TEXT_CAP_HEIGHT / 2, width - taken, 1},
                   color_faded(COLOR_MOSS, 0.4F), Z_HIGHLIGHT);
}

static void draw_scroll_bar(int first_row, int rows, DrawList *list)
{
    Rect track = {LIST.x + LIST.width - PADDING, LIST.y + PADDING, SCROLL_BAR_WIDTH,
                  LIST.height - 2 * PADDING};
    Rect thumb = track;
    thumb.height = int_max(ROW_HEIGHT / 2, track.height * ROWS / rows);
    thumb.y += (track.height - thumb.height) * first_row / (rows - ROWS);
    draw_list_fill(list, track, color_faded(COLOR_DUSK, 0.3F), Z_HIGHLIGHT);
    draw_list_fill(list, thumb, COLOR_GOLD, Z_WORDS);
}

static void draw_rows(App *app, StageList *stages, DrawList *list)
{
    const Catalog *catalog = &app->catalog;
    scroll(stages, catalog);
    for (int i = 0; i < catalog->count; i++) {
        int row = catalog->entries[i].row - stages->first_row;
        int y = LIST.y + PADDING + row * ROW_HEIGHT;
        if (catalog->entries[i].heading && row >= 1 && row <= ROWS) {
            draw_heading(app, catalog->entries[i].heading, y - ROW_HEIGHT, list);
        }
        if (row >= 0 && row < ROWS) {
            draw_entry(app, &stages->scene, i, y, list);
        }
    }
    if (row_count(catalog) > ROWS) {
        draw_scroll_bar(stages->first_row, row_count(catalog), list);
    }
}

/* What the chosen stage is, and where more can go; or what is wrong with it. */
static void draw_note(App *app, DrawList *list)
{
    Catalog *catalog = &app->catalog;
    const CatalogEntry *entry = catalog->count ? catalog_read(catalog, catalog->cursor) : NULL;
    Point at = {NOTE.x + PADDING, NOTE.y + PADDING};
    int width = NOTE.width - 2 * PADDING;
    if (entry && entry->broken) {
        draw_cut(app, entry->note, at, menu_text_style(COLOR_FLAME, ALIGN_LEFT), width, 6, list);
        return;
    }
    const char *about = entry ? entry->note : phrase(app->setup.art, "list:empty");
    TextSize size =
        draw_cut(app, about, at, menu_text_style(COLOR_PAPER, ALIGN_LEFT), width, 2, list);
    at.y += size.height + TEXT_LINE_HEIGHT - TEXT_CAP_HEIGHT + 2;
    const char *folder = catalog->own_folder;
    PhraseText advice =
        phrase_fill(app->setup.art, folder ? "list:put_own" : "list:drop_own", folder);
    draw_cut(app, advice.text, at, menu_text_style(COLOR_QUIET, ALIGN_LEFT), width, 4, list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    preview_draw(&((StageList *)scene)->preview, list);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    panel_draw(app->setup.art, list, PANEL_MENU, LIST, COLOR_WHITE, Z_PANEL);
    panel_draw(app->setup.art, list, PANEL_MENU, NOTE, COLOR_WHITE, Z_PANEL);
    if (app->catalog.count > 0) {
        draw_rows(app, (StageList *)scene, list);
    }
    draw_note(app, list);
    menu_draw_hints(app, "menu:play", "menu:back", list);
}

static void release(Scene *scene)
{
    preview_close(&((StageList *)scene)->preview);
}

static const SceneClass STAGE_LIST = {
    .name = "stage list",
    .music = MUSIC_MAP,
    .fills_picture = true,
    .tick = tick,
    .draw = draw,
    .release = release,
};

Scene *stage_list_scene(App *app)
{
    /* The list tells the player of this folder, so it had better be there. */
    if (app->catalog.own_folder && folder_make(app->catalog.own_folder) != 0) {
        app->catalog.own_folder = NULL;
    }
    catalog_refresh(&app->catalog);
    return scene_create(&STAGE_LIST, sizeof(StageList));
}
