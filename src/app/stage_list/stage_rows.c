#include "stage_rows.h"

#include "menu.h"

#include <kodama/os/path.h>
#include <kodama/view/panel.h>

enum {
    WIDTH = 216,
    MARGIN = 4,
    PADDING = 11,
    ROWS = 5,
    ROW_HEIGHT = THUMBNAIL_HEIGHT + 4,
    HEADING_HEIGHT = 13,
    LIST_HEIGHT = 2 * PADDING + HEADING_HEIGHT + ROWS * ROW_HEIGHT - 4,
    NOTE_HEIGHT = 68,
    SCROLL_BAR_WIDTH = 2,
    GAP = 6,
    BUTTON_WIDTH = 64,
    ROW_WIDTH = WIDTH - 2 * PADDING - SCROLL_BAR_WIDTH - GAP,
    WORDS_WIDTH = ROW_WIDTH - THUMBNAIL_WIDTH - GAP,
};

static const struct {
    const char *name, *mark, *about;
} ACTION_ROWS[] = {
    [ROW_RECOVER - FIRST_ACTION_ROW] = {"list:recover", "!", "list:about_recover"},
    [ROW_NEW - FIRST_ACTION_ROW] = {"list:new", "+", "list:about_new"},
    [ROW_OPEN_FOLDER - FIRST_ACTION_ROW] = {"list:open_folder", "→", "list:put_own"},
};

static TextSize draw_cut(const App *app, const char *text, Point at, Color color, int width,
                         int lines, DrawList *list)
{
    TextStyle style = menu_text_style(color, ALIGN_LEFT);
    style.max_width = width;
    style.max_lines = lines;
    return text_draw(app->setup.art, list, text, at, style);
}

static void draw_mark(const App *app, const char *mark, Point corner, Color color, DrawList *list)
{
    draw_list_fill(list, (Rect){corner.x, corner.y, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, COLOR_NIGHT,
                   Z_WORDS);
    TextStyle style = menu_text_style(color, ALIGN_CENTRE);
    style.scale = 2;
    text_draw(app->setup.art, list, mark, (Point){corner.x + THUMBNAIL_WIDTH / 2, corner.y + 3},
              style);
}

static void draw_row(App *app, int index, bool chosen, Point at, DrawList *list)
{
    if (chosen) {
        draw_list_fill(list, (Rect){at.x - 2, at.y - 2, ROW_WIDTH + 4, ROW_HEIGHT},
                       color_faded(COLOR_DUSK, 0.3F), Z_HIGHLIGHT);
    }
    draw_list_fill(list, (Rect){at.x - 1, at.y - 1, THUMBNAIL_WIDTH + 2, THUMBNAIL_HEIGHT + 2},
                   chosen ? COLOR_GOLD : COLOR_INK, Z_HIGHLIGHT);
    Point words = {at.x + THUMBNAIL_WIDTH + GAP, at.y + 1};
    Color color = chosen ? COLOR_GOLD : COLOR_PAPER;
    if (index < 0) {
        draw_mark(app, ACTION_ROWS[index - FIRST_ACTION_ROW].mark, at, COLOR_MOSS, list);
        words.y += TEXT_LINE_HEIGHT / 2;
        draw_cut(app, phrase(app->setup.art, ACTION_ROWS[index - FIRST_ACTION_ROW].name), words,
                 color, WORDS_WIDTH, 1, list);
        return;
    }
    const CatalogEntry *entry = catalog_read(&app->catalog, index);
    if (entry->broken) {
        draw_mark(app, "!", at, COLOR_FLAME, list);
    } else {
        thumbnail_draw(&entry->thumbnail, at, Z_WORDS, list);
    }
    draw_cut(app, entry->name, words, color, WORDS_WIDTH, 1, list);
    words.y += TEXT_LINE_HEIGHT;
    draw_cut(app, entry->broken ? entry->note : path_name(entry->path), words,
             entry->broken ? COLOR_FLAME : COLOR_QUIET, WORDS_WIDTH, 1, list);
}

/* The chosen file's folder. */
static void draw_heading(const App *app, int cursor, Point at, DrawList *list)
{
    const Catalog *catalog = &app->catalog;
    const char *heading = phrase(app->setup.art, "list:own");
    for (int i = 0; i <= cursor && i < catalog->count; i++) {
        heading = catalog->entries[i].heading ? catalog->entries[i].heading : heading;
    }
    int taken = GAP + draw_cut(app, heading, at, COLOR_MOSS, ROW_WIDTH - GAP, 1, list).width;
    draw_list_fill(list, (Rect){at.x + taken, at.y + TEXT_CAP_HEIGHT / 2, ROW_WIDTH - taken, 1},
                   color_faded(COLOR_MOSS, 0.4F), Z_HIGHLIGHT);
}

static void draw_scroll_bar(Rect panel, int above, int row_count, DrawList *list)
{
    Rect track = {panel.x + panel.width - PADDING, panel.y + PADDING, SCROLL_BAR_WIDTH,
                  panel.height - 2 * PADDING};
    Rect thumb = track;
    thumb.height = int_max(GAP, track.height * ROWS / row_count);
    thumb.y += (track.height - thumb.height) * above / (row_count - ROWS);
    draw_list_fill(list, track, color_faded(COLOR_DUSK, 0.3F), Z_HIGHLIGHT);
    draw_list_fill(list, thumb, COLOR_GOLD, Z_WORDS);
}

static void draw_rows(App *app, StageRows *rows, Rect panel, int age, DrawList *list)
{
    int first = stage_rows_first(rows, &app->catalog);
    int end = app->catalog.count;
    /* With a row left over on each side of the cursor. */
    int top = int_clamp(rows->first_shown, rows->cursor + 2 - ROWS, rows->cursor - 1);
    top = rows->first_shown = int_clamp(top, first, end - ROWS);
    Point at = {panel.x + PADDING, panel.y + PADDING};
    draw_heading(app, rows->cursor, at, list);
    at.y += HEADING_HEIGHT;
    for (int index = top; index < int_min(end, top + ROWS); index++, at.y += ROW_HEIGHT) {
        draw_row(app, index, index == rows->cursor, at, list);
        if (index == rows->cursor) {
            menu_draw_cursor(app, (Point){at.x, at.y + (THUMBNAIL_HEIGHT - TEXT_CAP_HEIGHT) / 2},
                             age, list);
        }
    }
    if (end - first > ROWS) {
        draw_scroll_bar(panel, top - first, end - first, list);
    }
}

static void draw_choice(const App *app, bool edits, Rect panel, DrawList *list)
{
    const char *const labels[] = {"menu:play", "list:edit"};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        Rect button = {panel.x + panel.width / 2 + (i == 0 ? -BUTTON_WIDTH - GAP : GAP),
                       panel.y + panel.height - PADDING - TEXT_CAP_HEIGHT - 1, BUTTON_WIDTH, 0};
        bool chosen = i == edits;
        if (chosen) {
            menu_draw_band(button, list);
        }
        menu_draw_text(app, labels[i], (Point){button.x + BUTTON_WIDTH / 2, button.y},
                       chosen ? COLOR_GOLD : COLOR_PAPER, ALIGN_CENTRE, list);
    }
    Point between = {panel.x + panel.width / 2,
                     panel.y + panel.height - PADDING - TEXT_CAP_HEIGHT - 1};
    menu_draw_text(app, edits ? "←" : "→", between, COLOR_QUIET, ALIGN_CENTRE, list);
}

static void draw_note(App *app, const StageRows *rows, Rect panel, DrawList *list)
{
    int cursor = rows->cursor;
    const Art *art = app->setup.art;
    Catalog *catalog = &app->catalog;
    Point at = {panel.x + PADDING, panel.y + PADDING};
    int width = panel.width - 2 * PADDING;
    if (cursor < 0) {
        PhraseText about =
            phrase_fill(art, ACTION_ROWS[cursor - FIRST_ACTION_ROW].about,
                        cursor == ROW_RECOVER ? path_name(rows->unsaved) : catalog->own_folder);
        draw_cut(app, about.text, at, COLOR_PAPER, width, 4, list);
    } else if (cursor < catalog->count) {
        const CatalogEntry *entry = catalog_read(catalog, cursor);
        draw_cut(app, entry->note, at, entry->broken ? COLOR_FLAME : COLOR_PAPER, width, 3, list);
        draw_choice(app, rows->edits, panel, list);
    } else {
        draw_cut(app, phrase(art, "list:drop_own"), at, COLOR_PAPER, width, 4, list);
    }
}

void stage_rows_draw(App *app, StageRows *rows, int age, DrawList *list)
{
    /* On the right, since stages tend to start on the left. */
    Rect panel = {draw_list_width(list) - WIDTH - MARGIN, MARGIN, WIDTH, LIST_HEIGHT};
    Rect note = {panel.x, panel.y + panel.height + 1, WIDTH, NOTE_HEIGHT};
    panel_draw(app->setup.art, list, PANEL_MENU, panel, COLOR_WHITE, Z_PANEL);
    panel_draw(app->setup.art, list, PANEL_MENU, note, COLOR_WHITE, Z_PANEL);
    draw_rows(app, rows, panel, age, list);
    draw_note(app, rows, note, list);
}
