/* How a field looks, and typing in one. */

#include "fields.h"

#include <kodama/csv/utf8.h>

#include <string.h>

enum { LABEL_WIDTH = 52, STEP_WIDTH = 14, TEXT_INSET = 3, CHECK_SIDE = 10 };
enum { SHOWN_SIZE = sizeof(Typing) + COMPOSITION_SIZE };

/* A user's text is never looked up as a phrase. */
static int draw_words(Ui *ui, const char *text, Rect box, Color color)
{
    TextStyle style = text_style(color, Z_UI);
    style.max_width = int_max(box.width, 1);
    style.max_lines = 1;
    Point at = {box.x, box.y + (box.height - TEXT_CAP_HEIGHT) / 2};
    return text_draw(ui->art, &ui->list, text, at, style).width;
}

static int width_up_to(const Ui *ui, const char *start, const char *end)
{
    /* A space at the end of a line has no width, so a full stop follows it. */
    char text[SHOWN_SIZE + 1];
    TextStyle style = text_style(COLOR_PAPER, Z_UI);
    snprintf(text, sizeof text, "%.*s.", (int)(end - start), start);
    return text_measure(ui->art, text, style).width - text_measure(ui->art, ".", style).width;
}

static void place_input_method(const Editor *editor, Rect box)
{
    int scale = editor->viewport.scale;
    controls_place_typing(editor->setup.controls, (Rect){box.x * scale, box.y * scale,
                                                         box.width * scale, box.height * scale});
}

/* What an input method is composing stands at the caret, underlined. The text scrolls to keep the
 * caret in the box. */
static void draw_typing(Editor *editor, Rect box)
{
    Ui *ui = &editor->ui;
    const Typing *typing = &editor->typing;
    const Composition *composition = controls_composition(editor->setup.controls);
    bool is_replaced = typing->replaces && *composition->text;
    int before = is_replaced ? 0 : typing->caret;
    char text[SHOWN_SIZE];
    snprintf(text, sizeof text, "%.*s%s%s", before, typing->text, composition->text,
             is_replaced ? "" : typing->text + before);
    const char *composed = text + before;
    const char *caret = composed + composition->caret;
    const char *start = text;
    while (start < caret && width_up_to(ui, start, caret) > box.width - UI_ROW / 2) {
        utf8_next(&start);
    }
    int x = width_up_to(ui, start, caret);
    int left = composed > start ? width_up_to(ui, start, composed) : 0;
    int right = int_min(box.width, width_up_to(ui, start, composed + strlen(composition->text)));
    if (*composition->text) {
        ui_fill(ui, (Rect){box.x + left, box.y + box.height - 2, right - left, 1}, COLOR_FROST);
    } else if (typing->replaces) {
        ui_fill(ui, (Rect){box.x - 1, box.y + 2, x + 1, box.height - 4}, COLOR_SKY);
    }
    draw_words(ui, start, box, COLOR_PAPER);
    ui_fill(ui, (Rect){box.x + x, box.y + 2, 1, box.height - 4}, COLOR_GOLD);
    place_input_method(editor, (Rect){box.x + left, box.y, box.width - left, box.height});
}

static void build_box(Editor *editor, FieldId id, Field field, Rect box, const char *tip)
{
    Ui *ui = &editor->ui;
    bool is_typed = editor->typing.field == id;
    WidgetAction action = {field.control == CONTROL_TYPE_CHOICE ? VERB_STEP_FIELD : VERB_TYPE_FIELD,
                           (int)id, 1};
    bool hovered = ui_hit_area(ui, box, action, tip);
    ui_plate(ui, box, COLOR_INK);
    ui_outline(ui, box, is_typed ? COLOR_GOLD : hovered ? UI_OFF : UI_LINE);
    Rect inside = {box.x + TEXT_INSET, box.y, box.width - 2 * TEXT_INSET, box.height};
    if (is_typed) {
        draw_typing(editor, inside);
    } else if (field.control == CONTROL_TYPE_TEXT) {
        draw_words(ui, field.text, inside, COLOR_PAPER);
    } else {
        ui_label(ui, field.text ? field.text : number_text(field.value).text, rect_inset(box, 1),
                 field.is_usual ? UI_QUIET : COLOR_PAPER, ALIGN_CENTRE);
    }
}

static void build_step(Ui *ui, FieldId id, Rect rect, const char *icon, int step, const char *tip)
{
    ui_button(
        ui, rect,
        (UiButton){icon, .tip = tip, .action = {VERB_STEP_FIELD, (int)id, step}, .raised = true});
}

static void build_switch(Ui *ui, FieldId id, Field field, Rect row)
{
    bool hovered = ui_hit_area(ui, row, (WidgetAction){VERB_STEP_FIELD, (int)id, 1}, field.tip);
    Rect box = {row.x, row.y + (row.height - CHECK_SIDE) / 2, CHECK_SIDE, CHECK_SIDE};
    ui_plate(ui, box, COLOR_INK);
    ui_outline(ui, box, hovered ? COLOR_PAPER : UI_OFF);
    if (field.value) {
        ui_fill(ui, rect_inset(box, 2), COLOR_MOSS);
    }
    cut_left(&row, CHECK_SIDE + UI_GAP);
    ui_label(ui, field.label, row, field.value ? COLOR_PAPER : UI_QUIET, ALIGN_LEFT);
}

static void build_aim(Editor *editor, FieldId id, Rect rect, const char *label, const char *tip)
{
    bool is_aiming = editor->gesture.type == GESTURE_AIM && editor->gesture.what == (int)id;
    ui_button(
        &editor->ui, rect,
        (UiButton){"aim", label, tip, {VERB_AIM, (int)id, 0}, .chosen = is_aiming, .raised = true});
}

/* An option's own words, if the language has some, and then its range. */
static PhraseText explain(const Art *art, FieldId id, Field field)
{
    PhraseText tip = {0};
    char key[2 * WORD_SIZE];
    snprintf(key, sizeof key, "editor:option_%s", field.label);
    const char *about = field.tip ? field.tip : id >= FIELD_OPTION ? key : "";
    about = phrase(art, about) == about ? "" : phrase(art, about);
    if (id >= FIELD_OPTION && field.control == CONTROL_TYPE_NUMBER) {
        return phrase_fill(art, "editor:range_tip", about, number_text(field.min).text,
                           number_text(field.max).text);
    }
    snprintf(tip.text, sizeof tip.text, "%s", about);
    return tip;
}

bool field_build(Editor *editor, FieldId id, Rect row)
{
    Ui *ui = &editor->ui;
    Field field = field_describe(editor, id);
    row.height -= 2;
    if (field.control == CONTROL_TYPE_SWITCH) {
        build_switch(ui, id, field, row);
    }
    if (field.control == CONTROL_TYPE_NONE || field.control == CONTROL_TYPE_SWITCH) {
        return field.control != CONTROL_TYPE_NONE;
    }
    PhraseText tip = explain(ui->art, id, field);
    ui_hit_area(ui, row, (WidgetAction){0}, tip.text);
    bool is_short = field.control == CONTROL_TYPE_STEPS;
    ui_label(ui, field.label,
             cut_left(&row, is_short ? row.width - 2 * STEP_WIDTH - 1 : LABEL_WIDTH), UI_QUIET,
             ALIGN_LEFT);
    if (field.control == CONTROL_TYPE_AIM) {
        if (field.value) {
            build_step(ui, id, cut_right(&row, UI_ROW), "remove", 1, "editor:parent_drop");
            cut_right(&row, 1);
        }
        build_aim(editor, id, row, field.text, tip.text);
        return true;
    }
    if (field.can_aim) {
        build_aim(editor, id, cut_right(&row, UI_ROW), NULL, "editor:aim_tip");
        cut_right(&row, 1);
    }
    if (field.control != CONTROL_TYPE_TEXT) {
        bool cycles = field.control == CONTROL_TYPE_CHOICE;
        build_step(ui, id, cut_left(&row, STEP_WIDTH), cycles ? "before" : "less", -1, tip.text);
        build_step(ui, id, cut_right(&row, STEP_WIDTH), cycles ? "after" : "more", 1, tip.text);
    }
    if (!is_short) {
        build_box(editor, id, field, row, tip.text);
    }
    return true;
}

void field_start_typing(Editor *editor, FieldId id)
{
    Field field = field_describe(editor, id);
    Typing *typing = &editor->typing;
    if (field.control != CONTROL_TYPE_TEXT && field.control != CONTROL_TYPE_NUMBER) {
        return;
    }
    bool is_text = field.control == CONTROL_TYPE_TEXT;
    if (is_text && strlen(field.text) >= sizeof typing->text) {
        editor_show_message(editor, "editor:too_long", true);
        return;
    }
    *typing = (Typing){.field = id, .replaces = !is_text};
    typing->caret = snprintf(typing->text, sizeof typing->text, "%s",
                             is_text      ? field.text
                             : field.text ? ""
                                          : number_text(field.value).text);
    controls_set_typing(editor->setup.controls, true);
}

void field_end_typing(Editor *editor, bool keeps)
{
    FieldId id = editor->typing.field;
    editor->typing.field = FIELD_NONE;
    controls_set_typing(editor->setup.controls, false);
    if (keeps && id != FIELD_NONE && !editor->typing.replaces) {
        field_set_text(editor, id, editor->typing.text);
    }
}

static void cut_out(Typing *typing, int from, int to)
{
    from = typing->replaces ? 0 : from;
    to = typing->replaces ? (int)strlen(typing->text) : to;
    memmove(typing->text + from, typing->text + to, strlen(typing->text + to) + 1);
    typing->caret = from;
    typing->replaces = false;
}

static void insert(Typing *typing, uint32_t letter)
{
    char bytes[UTF8_MAX_BYTES];
    size_t size = (size_t)utf8_put(utf8_is_control(letter) ? ' ' : letter, bytes);
    cut_out(typing, typing->caret, typing->caret);
    char *at = typing->text + typing->caret;
    if (strlen(typing->text) + size < sizeof typing->text) {
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes, size);
        typing->caret += (int)size;
    }
}

static int beside_caret(const Typing *typing, int way)
{
    int at = typing->caret;
    while (way < 0 ? at > 0 : typing->text[at] != '\0') {
        at += way;
        if (!utf8_continues(typing->text[at])) {
            break;
        }
    }
    return at;
}

/* The next one on show that can be typed in. */
static void type_in_next_field(Editor *editor, int way)
{
    int id = (int)editor->typing.field;
    field_end_typing(editor, true);
    const Ui *ui = &editor->ui;
    int at = -1;
    for (int i = 0; i < ui->count; i++) {
        WidgetAction action = ui->widgets[i].action;
        at = action.verb == VERB_TYPE_FIELD && action.what == id ? i : at;
    }
    for (int i = 1; at >= 0 && i <= ui->count && editor->typing.field == FIELD_NONE; i++) {
        WidgetAction action = ui->widgets[(at + way * i + ui->count) % ui->count].action;
        if (action.verb == VERB_TYPE_FIELD) {
            field_start_typing(editor, (FieldId)action.what);
        }
    }
}

void field_take_event(Editor *editor, GuiEvent event)
{
    Typing *typing = &editor->typing;
    int key = event.key;
    if (event.type == GUI_TEXT) {
        insert(typing, event.letter);
    } else if (key == GUI_ENTER || key == GUI_ESCAPE) {
        field_end_typing(editor, key == GUI_ENTER);
    } else if (key == GUI_TAB) {
        type_in_next_field(editor, event.with & WITH_SHIFT ? -1 : 1);
    } else if (key == GUI_BACKSPACE) {
        cut_out(typing, beside_caret(typing, -1), typing->caret);
    } else if (key == GUI_DELETE) {
        cut_out(typing, typing->caret, beside_caret(typing, 1));
    } else if (key == GUI_LEFT || key == GUI_RIGHT) {
        typing->caret = beside_caret(typing, key == GUI_LEFT ? -1 : 1);
        typing->replaces = false;
    } else if (key == GUI_HOME || key == GUI_END || (key == 'a' && event.with == WITH_CTRL)) {
        typing->caret = key == GUI_HOME ? 0 : (int)strlen(typing->text);
        typing->replaces = key == 'a';
    }
}
