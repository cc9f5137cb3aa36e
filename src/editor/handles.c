/* The small squares that are dragged to resize an area, to move where a character goes, and to put
 * a point in the middle of a path's leg. */

#include "state.h"

enum { HANDLE_SIDE = 5, HANDLE_MARGIN = 2 };

static void build_handle(Editor *editor, Point at, WidgetAction action, const char *tip)
{
    Ui *ui = &editor->ui;
    Rect box = viewport_in_ui(&editor->viewport, (Rect){at.x, at.y, 0, 0});
    box = (Rect){box.x - HANDLE_SIDE / 2, box.y - HANDLE_SIDE / 2, HANDLE_SIDE, HANDLE_SIDE};
    bool hovered = ui_hit_area(ui, rect_inset(box, -HANDLE_MARGIN), action, tip);
    ui_fill(ui, rect_inset(box, -1), COLOR_INK);
    ui_fill(ui, box, hovered ? COLOR_WHITE : COLOR_GOLD);
}

static void build_area_handles(Editor *editor, const DesignPlacement *placement)
{
    Rect rect = rect_inset(viewport_rect(&editor->viewport, design_placement_area(placement)),
                           -2 * editor->viewport.scale);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            int edges = (x < 0) << EDGE_LEFT | (y < 0) << EDGE_TOP | (x > 0) << EDGE_RIGHT |
                        (y > 0) << EDGE_BOTTOM;
            Point at = {rect.x + rect.width * (x + 1) / 2, rect.y + rect.height * (y + 1) / 2};
            if (edges) {
                build_handle(editor, at, (WidgetAction){VERB_AREA_EDGES, edges, 0},
                             "editor:area_handle_tip");
            }
        }
    }
}

/* For each path that the chosen character follows or is a point of. */
static void build_leg_handles(Editor *editor)
{
    int32_t owner = editor->chosen;
    for (int i = 0; i < editor->links.count; i++) {
        const EditorLink *link = &editor->links.items[i];
        owner = link->type == LINK_PATH && link->to == editor->chosen ? link->stored.owner : owner;
    }
    for (int i = 0; i < editor->links.count; i++) {
        const EditorLink *link = &editor->links.items[i];
        Curve leg;
        if (link->type == LINK_PATH && link->stored.owner == owner &&
            link_curve_of(editor, link, &leg) &&
            curve_length(leg) > 2.0F * (float)editor->viewport.cell_side) {
            build_handle(editor, curve_point(leg, 0.5F), (WidgetAction){VERB_SPLIT_LEG, i, 0},
                         "editor:leg_handle_tip");
        }
    }
}

void handles_build(Editor *editor)
{
    const DesignPlacement *placement = editor_chosen(editor);
    if (!placement || editor->gesture.type != GESTURE_NONE || editor->tool == TOOL_LINK) {
        return;
    }
    if (kind_info((Kind)placement->kind)->roles & ROLE_AREA) {
        build_area_handles(editor, placement);
    }
    Cell goal = placement_destination(placement);
    if (goal.x != placement->cell.x || goal.y != placement->cell.y) {
        build_handle(editor, viewport_middle(&editor->viewport, goal),
                     (WidgetAction){VERB_DESTINATION, 0, 0}, "editor:destination_handle_tip");
    }
    build_leg_handles(editor);
}

void handles_press(Editor *editor, WidgetAction action)
{
    Gesture gesture = {GESTURE_DESTINATION, editor->cursor, editor->cursor, .what = action.what};
    if (action.verb == VERB_AREA_EDGES) {
        gesture.type = GESTURE_RESIZE_AREA;
        gesture.area = design_placement_area(editor_chosen(editor));
    } else if (action.verb == VERB_SPLIT_LEG) {
        DesignLink leg = editor->links.items[action.what].stored;
        editor->chosen =
            links_add_point(editor_design(editor), leg.owner, leg.place, editor->cursor);
        editor_touch(editor);
        gesture.type = GESTURE_MOVE_PLACEMENT;
    }
    editor->gesture = gesture;
}
