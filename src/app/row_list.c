#include "row_list.h"

#include <kodama/view/panel.h>

enum {
    MARGIN = 4,
    PADDING = ROW_LIST_PADDING,
    ROWS = 5,
    ROW_HEIGHT = THUMBNAIL_HEIGHT + 4,
    HEADING_HEIGHT = 13,
    LIST_HEIGHT = 2 * PADDING + HEADING_HEIGHT + ROWS * ROW_HEIGHT - 4,
    NOTE_HEIGHT = 68,
    SCROLL_BAR_WIDTH = 2,
    GAP = 6,
    BUTTON_WIDTH = 64,
    ROW_WIDTH = THUMBNAIL_WIDTH + GAP + ROW_WORDS_WIDTH,
};

bool row_list_tick(App *app, RowList *rows, Intent intent)
{
    Actions moves = menu_repeat(&rows->held_ticks, intent);
    int count = rows->end - rows->first;
    int wanted = rows->cursor - rows->first + !!(moves & BUTTON_DOWN) - !!(moves & BUTTON_UP);
    int before = rows->cursor;
    /* A press goes round the ends; a held key stops at them. */
    rows->cursor = rows->first + (moves & intent.pressed ? (wanted + count) % count
                                                         : int_clamp(wanted, 0, count - 1));
    if (rows->cursor != before) {
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
    return rows->cursor != before;
}

void row_draw_mark(const App *app, const char *mark, Point corner, Color color, DrawList *list)
{
    draw_list_fill(list, (Rect){corner.x, corner.y, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, COLOR_NIGHT,
                   Z_WORDS);
    TextStyle style = menu_text_style(color, ALIGN_CENTRE);
    style.scale = 2;
    text_draw(app->setup.art, list, mark, (Point){corner.x + THUMBNAIL_WIDTH / 2, corner.y + 3},
              style);
}

void row_draw_action(const App *app, const char *mark, const char *label, RowPlace row,
                     DrawList *list)
{
    row_draw_mark(app, mark, row.picture, COLOR_MOSS, list);
    row.words.y += TEXT_LINE_HEIGHT / 2;
    menu_draw_cut(app, phrase(app->setup.art, label), row.words, row.color, ROW_WORDS_WIDTH, 1,
                  list);
}

void row_draw_choice(const App *app, const char *first, const char *second, bool second_is_chosen,
                     Rect note, DrawList *list)
{
    Point middle = {note.x + note.width / 2, note.y + note.height - TEXT_CAP_HEIGHT - 1};
    for (int i = 0; i < 2; i++) {
        Rect button = {middle.x + (i == 0 ? -BUTTON_WIDTH - GAP : GAP), middle.y, BUTTON_WIDTH, 0};
        bool chosen = i == second_is_chosen;
        if (chosen) {
            menu_draw_band(button, list);
        }
        menu_draw_text(app, i == 0 ? first : second, (Point){button.x + BUTTON_WIDTH / 2, button.y},
                       chosen ? COLOR_GOLD : COLOR_PAPER, ALIGN_CENTRE, list);
    }
    menu_draw_text(app, second_is_chosen ? "←" : "→", middle, COLOR_QUIET, ALIGN_CENTRE, list);
}

static void draw_heading(const App *app, const char *heading, Point at, DrawList *list)
{
    int taken = GAP + menu_draw_cut(app, heading, at, COLOR_MOSS, ROW_WIDTH - GAP, 1, list).width;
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

static void draw_frame(const App *app, Point at, bool chosen, int age, DrawList *list)
{
    if (chosen) {
        draw_list_fill(list, (Rect){at.x - 2, at.y - 2, ROW_WIDTH + 4, ROW_HEIGHT},
                       color_faded(COLOR_DUSK, 0.3F), Z_HIGHLIGHT);
        menu_draw_cursor(app, (Point){at.x, at.y + (THUMBNAIL_HEIGHT - TEXT_CAP_HEIGHT) / 2}, age,
                         list);
    }
    draw_list_fill(list, (Rect){at.x - 1, at.y - 1, THUMBNAIL_WIDTH + 2, THUMBNAIL_HEIGHT + 2},
                   chosen ? COLOR_GOLD : COLOR_INK, Z_HIGHLIGHT);
}

Rect row_list_draw(App *app, RowList *rows, const char *heading, RowDrawer *draw_row, void *context,
                   int age, DrawList *list)
{
    /* On the right, since stages tend to start on the left. */
    Rect panel = {draw_list_width(list) - ROW_LIST_WIDTH - MARGIN, MARGIN, ROW_LIST_WIDTH,
                  LIST_HEIGHT};
    Rect note = {panel.x, panel.y + panel.height + 1, ROW_LIST_WIDTH, NOTE_HEIGHT};
    panel_draw(app->setup.art, list, PANEL_MENU, panel, COLOR_WHITE, Z_PANEL);
    panel_draw(app->setup.art, list, PANEL_MENU, note, COLOR_WHITE, Z_PANEL);
    /* With a row left over on each side of the cursor. */
    int top = int_clamp(rows->first_shown, rows->cursor + 2 - ROWS, rows->cursor - 1);
    top = rows->first_shown = int_clamp(top, rows->first, rows->end - ROWS);
    Point at = {panel.x + PADDING, panel.y + PADDING};
    draw_heading(app, heading, at, list);
    at.y += HEADING_HEIGHT;
    for (int index = top; index < int_min(rows->end, top + ROWS); index++, at.y += ROW_HEIGHT) {
        bool chosen = index == rows->cursor;
        draw_frame(app, at, chosen, age, list);
        Point words = {at.x + THUMBNAIL_WIDTH + GAP, at.y + 1};
        draw_row(app, context, (RowPlace){index, at, words, chosen ? COLOR_GOLD : COLOR_PAPER},
                 list);
    }
    if (rows->end - rows->first > ROWS) {
        draw_scroll_bar(panel, top - rows->first, rows->end - rows->first, list);
    }
    return (Rect){note.x + PADDING, note.y + PADDING, note.width - 2 * PADDING,
                  note.height - 2 * PADDING};
}
