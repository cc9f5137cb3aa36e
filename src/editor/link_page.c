/* The side panel while the link tool is in hand: the types of link, and how to make each. */

#include "state.h"

enum { SAMPLE_WIDTH = 22, ICON_WIDTH = 18 };

static const struct {
    const char *icon, *label, *about, *first_hint, *second_hint;
} TYPES[LINK_TYPE_COUNT] = {
    [LINK_ON] = {"on", "editor:link_on", "editor:link_on_about", "editor:hint_sender",
                 "editor:hint_receiver"},
    [LINK_OFF] = {"off", "editor:link_off", "editor:link_off_about", "editor:hint_sender",
                  "editor:hint_receiver"},
    [LINK_DOOR] = {"door", "editor:link_door", "editor:link_door_about", "editor:hint_door",
                   "editor:hint_other_door"},
    [LINK_INSIDE] = {"inside", "editor:link_inside", "editor:link_inside_about",
                     "editor:hint_content", "editor:hint_container"},
    [LINK_PATH] = {"path", "editor:link_path", "editor:link_path_about", "editor:hint_follower",
                   "editor:hint_point"},
    [LINK_PARENT] = {"parent", "editor:link_parent", "editor:link_parent_about",
                     "editor:hint_child", "editor:hint_parent"},
};

const char *link_page_icon(LinkType type)
{
    return TYPES[type].icon;
}

const char *link_page_hint(const Editor *editor)
{
    bool wants_end = editor->gesture.type == GESTURE_LINK && !editor->gesture.is_backward;
    return wants_end ? TYPES[link_tool_type(editor)].second_hint
                     : TYPES[link_tool_type(editor)].first_hint;
}

static void build_type(Editor *editor, LinkType type, Rect row)
{
    Ui *ui = &editor->ui;
    Stroke stroke = link_stroke(type);
    row.height--;
    ui_button(ui, row, (UiButton){.action = {VERB_LINK_TYPE, (int)type, 0}, .raised = true});
    if (type == link_tool_type(editor)) {
        ui_plate(ui, row, UI_HOVER);
        ui_outline(ui, row, COLOR_GOLD);
    }
    ui_icon(ui, TYPES[type].icon, cut_left(&row, ICON_WIDTH), stroke.color);
    cut_right(&row, UI_GAP);
    Rect sample = cut_right(&row, SAMPLE_WIDTH);
    for (int x = 0; x < sample.width; x++) {
        if (!stroke.gap || x % (stroke.dash + stroke.gap) < stroke.dash) {
            ui_fill(ui, (Rect){sample.x + x, sample.y + sample.height / 2, 1, 1}, stroke.color);
        }
    }
    ui_label(ui, TYPES[type].label, row, type == link_tool_type(editor) ? COLOR_GOLD : COLOR_PAPER,
             ALIGN_LEFT);
}

void link_page_build(Editor *editor, Rect *column)
{
    ui_heading(&editor->ui, column, "editor:link");
    for (LinkType type = 0; type < LINK_TYPE_COUNT; type++) {
        build_type(editor, type, cut_top(column, UI_ROW + 2));
    }
    ui_note(&editor->ui, column, TYPES[link_tool_type(editor)].about, COLOR_PAPER);
    ui_note(&editor->ui, column, "editor:link_note", UI_QUIET);
}
