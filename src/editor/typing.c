/* Typing in a field. */

#include "fields.h"

#include <kodama/csv/utf8.h>

#include <string.h>

void typing_draw_words(Ui *ui, const char *text, Rect box, Color color)
{
    TextStyle style = text_style(color, Z_UI);
    style.max_width = int_max(box.width, 1);
    style.max_lines = 1;
    Point at = {box.x, box.y + (box.height - TEXT_CAP_HEIGHT) / 2};
    text_draw(ui->art, &ui->list, text, at, style);
}

int typing_width(const Ui *ui, const char *start, const char *end)
{
    /* A space at the end of a line has no width, so a full stop follows it. */
    char text[SHOWN_SIZE + 1];
    TextStyle style = text_style(COLOR_PAPER, Z_UI);
    snprintf(text, sizeof text, "%.*s.", (int)(end - start), start);
    return text_measure(ui->art, text, style).width - text_measure(ui->art, ".", style).width;
}

void typing_place_input_method(const Editor *editor, Rect box)
{
    int scale = editor->viewport.scale;
    controls_place_typing(editor->setup.controls, (Rect){box.x * scale, box.y * scale,
                                                         box.width * scale, box.height * scale});
}

ShownText typing_shown(const Editor *editor)
{
    const Typing *typing = &editor->typing;
    const Composition *composition = controls_composition(editor->setup.controls);
    bool is_replaced = typing->replaces && *composition->text;
    int before = is_replaced ? 0 : typing->caret;
    ShownText shown = {.caret = before + composition->caret,
                       .composed_start = before,
                       .composed_end = before + (int)strlen(composition->text)};
    snprintf(shown.text, sizeof shown.text, "%.*s%s%s", before, typing->text, composition->text,
             is_replaced ? "" : typing->text + before);
    return shown;
}

/* The text scrolls to keep the caret in the box. */
void typing_draw_line(Editor *editor, Rect box)
{
    Ui *ui = &editor->ui;
    ShownText shown = typing_shown(editor);
    const char *text = shown.text;
    const char *composed = text + shown.composed_start;
    const char *caret = text + shown.caret;
    const char *start = text;
    while (start < caret && typing_width(ui, start, caret) > box.width - UI_ROW / 2) {
        utf8_next(&start);
    }
    int x = typing_width(ui, start, caret);
    int left = composed > start ? typing_width(ui, start, composed) : 0;
    int right = int_min(box.width, typing_width(ui, start, text + shown.composed_end));
    if (shown.composed_end > shown.composed_start) {
        ui_fill(ui, (Rect){box.x + left, box.y + box.height - 2, right - left, 1}, COLOR_FROST);
    } else if (editor->typing.replaces) {
        ui_fill(ui, (Rect){box.x - 1, box.y + 2, x + 1, box.height - 4}, COLOR_SKY);
    }
    typing_draw_words(ui, start, box, COLOR_PAPER);
    ui_fill(ui, (Rect){box.x + x, box.y + 2, 1, box.height - 4}, COLOR_GOLD);
    typing_place_input_method(editor, (Rect){box.x + left, box.y, box.width - left, box.height});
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
    *typing = (Typing){.field = id, .replaces = !is_text || id == FIELD_ID};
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

void typing_insert(Typing *typing, const char *bytes)
{
    size_t size = strlen(bytes);
    cut_out(typing, typing->caret, typing->caret);
    char *at = typing->text + typing->caret;
    if (strlen(typing->text) + size < sizeof typing->text) {
        memmove(at + size, at, strlen(at) + 1);
        for (size_t i = 0; i < size; i++) {
            at[i] = bytes[i];
        }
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
        char bytes[UTF8_MAX_BYTES + 1] = "";
        utf8_put(utf8_is_control(event.letter) ? ' ' : event.letter, bytes);
        typing_insert(typing, bytes);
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
