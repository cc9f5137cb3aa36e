/* The large box in which what a sign or a speaker says is typed. Each page and each language starts
 * a line, and buttons write the marks of stage/script.h. */

#include "fields.h"

#include <kodama/csv/utf8.h>

#include <string.h>

enum { MOST_WIDTH = 420, MOST_LINES = 7, LINE_PITCH = 14, GUTTER = 16, MAX_LINES = 512 };

#define LANGUAGE_MARK "{lang:"

typedef struct {
    int start, end; /* in bytes */
    int page;       /* from 1, on a page's first line; 0 on the others */
} Line;

typedef struct {
    ShownText shown;
    Line lines[MAX_LINES];
    int count;
    int caret_line, first; /* the first line that is on show */
    Rect card, body;
} Layout;

bool text_box_is_open(const Editor *editor)
{
    return editor->typing.field >= FIELD_OPTION &&
           field_describe(editor, editor->typing.field).is_prose;
}

static bool has_pages(const Editor *editor)
{
    return kind_info((Kind)editor_chosen(editor)->kind)->roles & ROLE_SPEAKS;
}

static bool starts_language(const char *text)
{
    return strncmp(text, LANGUAGE_MARK, strlen(LANGUAGE_MARK)) == 0;
}

/* Where the page that starts at `start` ends, with its bar. */
static int page_end(const char *text, int start, bool has_bars)
{
    int end = start;
    while (text[end] && (end == start || !starts_language(text + end))) {
        if (text[end++] == '|' && has_bars) {
            return end + (int)strspn(text + end, " ");
        }
    }
    return end;
}

static void add_page(const Ui *ui, Layout *layout, int start, int end, int page)
{
    ShownText words;
    snprintf(words.text, sizeof words.text, "%.*s", end - start, layout->shown.text + start);
    int at = 0;
    do {
        int next =
            (int)(text_first_line(ui->art, words.text + at, layout->body.width).next - words.text);
        next = next > at ? next : end - start;
        layout->lines[layout->count++] = (Line){start + at, start + next, at == 0 ? page : 0};
        at = next;
    } while (at < end - start && layout->count < MAX_LINES);
}

static void lay_out(const Editor *editor, Layout *layout)
{
    const Ui *ui = &editor->ui;
    const char *text = layout->shown.text;
    int width = int_min(MOST_WIDTH, ui->list.size.x - 2 * CARD_INSET);
    int height = MOST_LINES * LINE_PITCH + UI_ROW + 3 * CARD_INSET;
    layout->shown = typing_shown(editor);
    layout->card = (Rect){ui->list.size.x - width - CARD_INSET,
                          ui->list.size.y - STATUS_BAR - height - CARD_INSET, width, height};
    layout->body = (Rect){layout->card.x + CARD_INSET + GUTTER, layout->card.y + CARD_INSET,
                          width - 3 * CARD_INSET - GUTTER, MOST_LINES * LINE_PITCH};
    layout->count = 0;
    for (int start = 0, page = 1; layout->count < MAX_LINES; page++) {
        int end = page_end(text, start, has_pages(editor));
        page = starts_language(text + start) ? 1 : page;
        add_page(ui, layout, start, end, page);
        /* After a last bar comes an empty page, for the caret. */
        if (!text[end] &&
            (!has_pages(editor) || !memchr(text + start, '|', (size_t)(end - start)))) {
            break;
        }
        start = end;
    }
    layout->caret_line = 0;
    while (layout->caret_line + 1 < layout->count &&
           layout->lines[layout->caret_line + 1].start <= layout->shown.caret) {
        layout->caret_line++;
    }
    layout->first =
        int_clamp(layout->caret_line - MOST_LINES / 2, 0, int_max(0, layout->count - MOST_LINES));
}

static int width_to(const Ui *ui, const Layout *layout, Line line, int at)
{
    const char *text = layout->shown.text;
    return typing_width(ui, text + line.start, text + int_clamp(at, line.start, line.end));
}

static void put_caret(Editor *editor, const Layout *layout, int index, int x)
{
    index = int_clamp(index, 0, layout->count - 1);
    Line line = layout->lines[index];
    const char *text = layout->shown.text;
    int at = line.start;
    for (const char *next = text + at; at < line.end; at = (int)(next - text)) {
        utf8_next(&next);
        int middle = (width_to(&editor->ui, layout, line, at) +
                      width_to(&editor->ui, layout, line, (int)(next - text))) /
                     2;
        if (middle >= x || (next == text + line.end && index + 1 < layout->count)) {
            break;
        }
    }
    /* While an input method composes, the text on show is not the one that is kept. */
    if (layout->shown.composed_end == layout->shown.composed_start) {
        editor->typing.caret = at;
        editor->typing.replaces = false;
    }
}

void text_box_move_caret(Editor *editor, int lines)
{
    Layout layout;
    lay_out(editor, &layout);
    put_caret(editor, &layout, layout.caret_line + lines,
              width_to(&editor->ui, &layout, layout.lines[layout.caret_line], layout.shown.caret));
}

/* To the end of that language's part, which is added if there is none. */
static void go_to_language(Editor *editor, const char *code)
{
    Typing *typing = &editor->typing;
    char mark[WORD_SIZE];
    snprintf(mark, sizeof mark, LANGUAGE_MARK "%s}", code);
    const char *part = strstr(typing->text, mark);
    const char *next = part ? strstr(part + 1, LANGUAGE_MARK) : NULL;
    typing->caret = next ? (int)(next - typing->text) : (int)strlen(typing->text);
    if (!part) {
        typing_insert(typing, " ");
        typing_insert(typing, mark);
        typing_insert(typing, " ");
    }
}

void text_box_press(Editor *editor, TextBoxPart part, int language)
{
    Layout layout;
    editor->typing.replaces = false;
    switch (part) {
    case TEXT_BOX_BODY:
        lay_out(editor, &layout);
        put_caret(editor, &layout, layout.first + (editor->ui.mouse.y - layout.body.y) / LINE_PITCH,
                  editor->ui.mouse.x - layout.body.x);
        break;
    case TEXT_BOX_PAGE:
    case TEXT_BOX_REPLY:
        typing_insert(&editor->typing, part == TEXT_BOX_PAGE ? " | " : " | {who:hero} ");
        break;
    case TEXT_BOX_LANGUAGE:
        go_to_language(editor, language_code(editor->ui.art, language));
        break;
    }
}

static void build_line(Editor *editor, const Layout *layout, int index)
{
    Ui *ui = &editor->ui;
    const ShownText *shown = &layout->shown;
    Line line = layout->lines[index];
    Rect row = {layout->body.x, layout->body.y + (index - layout->first) * LINE_PITCH,
                layout->body.width + CARD_INSET, LINE_PITCH};
    if (starts_language(shown->text + line.start) && index > 0) {
        ui_fill(ui, (Rect){row.x - GUTTER, row.y, row.width + GUTTER, 1}, UI_OFF);
    }
    if (line.page && has_pages(editor)) {
        ui_label(ui, number_text(line.page).text,
                 (Rect){row.x - GUTTER, row.y, GUTTER - UI_GAP, row.height}, UI_QUIET, ALIGN_RIGHT);
    }
    if (editor->typing.replaces) {
        ui_fill(ui, (Rect){row.x, row.y + 1, width_to(ui, layout, line, line.end), row.height - 1},
                COLOR_SKY);
    }
    ShownText words;
    snprintf(words.text, sizeof words.text, "%.*s", line.end - line.start,
             shown->text + line.start);
    words.text[strcspn(words.text, "\n")] = '\0';
    typing_draw_words(ui, words.text, row, COLOR_PAPER);
    int left = width_to(ui, layout, line, shown->composed_start);
    int right = width_to(ui, layout, line, shown->composed_end);
    if (right > left) {
        ui_fill(ui, (Rect){row.x + left, row.y + row.height - 1, right - left, 1}, COLOR_FROST);
    }
    if (index == layout->caret_line) {
        ui_fill(
            ui,
            (Rect){row.x + width_to(ui, layout, line, shown->caret), row.y + 1, 1, row.height - 2},
            COLOR_GOLD);
        typing_place_input_method(editor,
                                  (Rect){row.x + left, row.y, row.width - left, row.height});
    }
}

static void build_button(Ui *ui, Rect *row, const char *label, const char *tip, WidgetAction action)
{
    int width = ui_label_width(ui, label) + 2 * CARD_INSET;
    if (width <= row->width) {
        ui_button(ui, cut_left(row, width), (UiButton){NULL, label, tip, action, .raised = true});
        cut_left(row, 2);
    }
}

void text_box_build(Editor *editor)
{
    Ui *ui = &editor->ui;
    Layout layout;
    lay_out(editor, &layout);
    ui_card(ui, layout.card);
    Rect paper = {layout.card.x + UI_GAP, layout.card.y + UI_GAP, layout.card.width - 2 * UI_GAP,
                  layout.body.height + UI_GAP};
    ui_plate(ui, paper, COLOR_INK);
    ui_outline(ui, paper, COLOR_GOLD);
    ui_hit_area(ui, paper, (WidgetAction){VERB_TEXT_BOX, TEXT_BOX_BODY, 0}, NULL);
    for (int i = layout.first; i < int_min(layout.count, layout.first + MOST_LINES); i++) {
        build_line(editor, &layout, i);
    }
    Rect row = {paper.x, paper.y + paper.height + UI_GAP, paper.width, UI_ROW + 1};
    /* A click anywhere else ends the typing, so this needs no action of its own. */
    ui_button(ui, cut_right(&row, ui_label_width(ui, "editor:text_done") + 2 * CARD_INSET),
              (UiButton){.label = "editor:text_done", .raised = true});
    if (has_pages(editor)) {
        build_button(ui, &row, "editor:text_page", "editor:text_page_tip",
                     (WidgetAction){VERB_TEXT_BOX, TEXT_BOX_PAGE, 0});
        build_button(ui, &row, "editor:text_reply", "editor:text_reply_tip",
                     (WidgetAction){VERB_TEXT_BOX, TEXT_BOX_REPLY, 0});
    }
    for (int language = 1; language < language_count(ui->art); language++) {
        build_button(
            ui, &row,
            phrase_fill(ui->art, "editor:text_language", language_code(ui->art, language)).text,
            "editor:text_language_tip", (WidgetAction){VERB_TEXT_BOX, TEXT_BOX_LANGUAGE, language});
    }
}
