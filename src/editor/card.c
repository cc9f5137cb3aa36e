/* The card of the chosen character: its fields, and a row for each of its links. */

#include "commands.h"
#include "fields.h"

#include <stdlib.h>

enum { CARD_WIDTH = 156, PITCH = UI_ROW + 1, LINK_INDENT = 6, LINK_ICON = 15 };

typedef struct {
    enum { ROW_FIELD, ROW_LINK, ROW_HEADING } type;
    int what; /* a FieldId, or an index into the editor's links */
} Row;

typedef struct {
    Row *items;
    int count, capacity;
} Rows;

static void add_row(Rows *rows, Row row)
{
    rows->items = array_reserve(rows->items, &rows->capacity, rows->count + 1, sizeof row);
    rows->items[rows->count++] = row;
}

/* A list's members follow its field, but for a path, whose points are all alike. Those that name
 * the character come last. */
static Rows list_rows(const Editor *editor)
{
    const EditorLinks *links = &editor->links;
    Rows rows = {0};
    for (int id = FIELD_ID; id < FIELD_END; id++) {
        if (field_describe(editor, (FieldId)id).control != CONTROL_TYPE_NONE) {
            add_row(&rows, (Row){ROW_FIELD, id});
        }
        for (int i = 0; id >= FIELD_OPTION && i < links->count; i++) {
            DesignLink link = links->items[i].stored;
            if (link.owner == editor->chosen && link.option == id - FIELD_OPTION &&
                (links->items[i].type != LINK_PATH || !link.named)) {
                add_row(&rows, (Row){ROW_LINK, i});
            }
        }
    }
    int own_count = rows.count;
    for (int i = 0; i < links->count; i++) {
        if (links->items[i].stored.named == editor->chosen) {
            if (rows.count == own_count) {
                add_row(&rows, (Row){ROW_HEADING, 0});
            }
            add_row(&rows, (Row){ROW_LINK, i});
        }
    }
    return rows;
}

static void build_link_row(Editor *editor, int index, Rect row)
{
    Ui *ui = &editor->ui;
    const EditorLink *link = &editor->links.items[index];
    int32_t other = link->stored.owner == editor->chosen ? link->stored.named : link->stored.owner;
    row.height -= 2;
    cut_left(&row, LINK_INDENT);
    ui_button(ui, cut_right(&row, UI_ROW),
              (UiButton){"cross", .tip = "editor:unlink", .action = {VERB_UNLINK, index, 0}});
    if (other && ui_hit_area(ui, row, (WidgetAction){VERB_CHOOSE, other, 0}, "editor:choose_tip")) {
        ui_plate(ui, row, UI_LINE);
    }
    ui_icon(ui, link_page_icon(link->type), cut_left(&row, LINK_ICON),
            link_stroke(link->type).color);
    PhraseText name = phrase_fill(ui->art, " {1}", editor_name_of(editor, other));
    ui_label(ui, other ? name.text : "editor:link_lost", row, other ? COLOR_PAPER : COLOR_FLAME,
             ALIGN_LEFT);
}

static void build_row(Editor *editor, Row row, Rect place)
{
    if (row.type == ROW_FIELD) {
        field_build(editor, (FieldId)row.what, place);
    } else if (row.type == ROW_LINK) {
        build_link_row(editor, row.what, place);
    } else {
        ui_label(&editor->ui, "editor:named_by", place, COLOR_GOLD, ALIGN_LEFT);
    }
}

/* For a card that has more rows than fit. */
static void build_pager(Ui *ui, Rect row, int first, int shown, int count)
{
    row.height -= 2;
    ui_button(ui, cut_left(&row, row.width / 2 - 1),
              (UiButton){"up", .action = {VERB_SCROLL_CARD, 0, -shown}, .disabled = first == 0,
                         .raised = true});
    cut_left(&row, 2);
    ui_button(ui, row,
              (UiButton){"down", .action = {VERB_SCROLL_CARD, 0, shown},
                         .disabled = first + shown == count, .raised = true});
}

/* It keeps to the right, unless its character is there. In a frame too narrow to hold both, it lies
 * over the side panel. */
static Rect place_card(const Editor *editor, Rect frame, int height)
{
    if (frame.width < 2 * CARD_WIDTH) {
        return (Rect){0, frame.y + 1, CARD_WIDTH - 1, height};
    }
    Rect card = {frame.x + frame.width - CARD_WIDTH - CARD_INSET, frame.y + CARD_INSET, CARD_WIDTH,
                 height};
    Rect own = viewport_in_ui(
        &editor->viewport,
        viewport_rect(&editor->viewport, design_placement_area(editor_chosen(editor))));
    bool has_room_left = own.x > frame.x + CARD_WIDTH + 2 * CARD_INSET;
    if (rects_meet(rect_inset(card, -UI_ROW), own)) {
        card.x = has_room_left ? frame.x + CARD_INSET : 0;
    }
    return card;
}

void card_build(Editor *editor, Rect frame)
{
    Ui *ui = &editor->ui;
    const DesignPlacement *placement = editor_chosen(editor);
    editor->card = (Rect){0};
    editor->card_scroll = editor->card_key == editor->chosen ? editor->card_scroll : 0;
    editor->card_key = editor->chosen;
    if (!placement || editor->gesture.type != GESTURE_NONE) {
        return;
    }
    Rows rows = list_rows(editor);
    int room = int_max(2, (frame.height - 2 * CARD_INSET - 2 * UI_GAP) / PITCH - 1);
    int shown = rows.count <= room ? rows.count : room - 1;
    editor->card_scroll = int_clamp(editor->card_scroll, 0, rows.count - shown);
    Rect card = place_card(editor, frame, (int_min(rows.count, room) + 1) * PITCH + 2 * UI_GAP);
    editor->card = card;
    ui_card(ui, card);
    Rect body = {card.x + CARD_INSET, card.y + UI_GAP, card.width - 2 * CARD_INSET, card.height};
    Rect title = cut_top(&body, UI_ROW);
    cut_top(&body, 1);
    ui_button(ui, cut_right(&title, UI_ROW),
              (UiButton){"cross", .tip = "editor:close_card", .action = {VERB_CHOOSE, 0, 0}});
    command_build(editor, COMMAND_DELETE, cut_right(&title, UI_ROW), false);
    ui_hit_area(ui, title, (WidgetAction){0},
                palette_page_tip(editor, (Swatch){SWATCH_KIND, placement->kind}).text);
    ui_label(ui, kind_name((Kind)placement->kind), title, COLOR_GOLD, ALIGN_LEFT);
    for (int i = 0; i < shown; i++) {
        build_row(editor, rows.items[editor->card_scroll + i], cut_top(&body, PITCH));
    }
    if (shown < rows.count) {
        build_pager(ui, cut_top(&body, PITCH), editor->card_scroll, shown, rows.count);
    }
    free(rows.items);
}
