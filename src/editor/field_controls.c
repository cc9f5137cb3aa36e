/* How a field looks. */

#include "fields.h"

enum { LABEL_WIDTH = 52, STEP_WIDTH = 14, TEXT_INSET = 3, CHECK_SIDE = 10 };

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
    if (is_typed && !text_box_is_open(editor)) {
        typing_draw_line(editor, inside);
    } else if (field.is_prose && !field.text[0]) {
        ui_label(ui, "editor:text_empty", inside, UI_QUIET, ALIGN_LEFT);
    } else if (field.control == CONTROL_TYPE_TEXT) {
        typing_draw_words(ui, field.text, inside, COLOR_PAPER);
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
    ui_button(&editor->ui, rect,
              (UiButton){"aim", label, tip, {VERB_AIM, (int)id, 0}, .raised = true});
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
            build_step(ui, id, cut_right(&row, UI_ROW), "cross", 1,
                       id == FIELD_PARENT ? "editor:parent_drop" : "editor:path_drop");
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
