/* Which part of the editor gets each press and move: a dialog first, then a field that is being
 * typed in, then the controls, and then the stage. */

#include "commands.h"
#include "fields.h"
#include "findings.h"

enum { WHEEL_PAN = 48, WHEEL_SCROLL = 29, LARGE_STEP = 10 };

static Point in_ui(const Editor *editor, Point at)
{
    return (Point){floor_div(at.x, editor->viewport.scale),
                   floor_div(at.y, editor->viewport.scale)};
}

void editor_end_gesture(Editor *editor)
{
    field_end_typing(editor, true);
    tools_release(editor);
    if (editor->gesture.type != GESTURE_NONE) {
        tools_cancel(editor);
    }
    editor->panning = editor->space_is_held = false;
}

static const Widget *widget_of(const Ui *ui, Verb verb)
{
    for (int i = 0; i < ui->count; i++) {
        if (ui->widgets[i].action.verb == verb) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

static void drag_control(Editor *editor)
{
    bool scrolls = editor->gesture.type == GESTURE_SCROLLBAR;
    const Widget *widget = widget_of(&editor->ui, scrolls ? VERB_SCROLLBAR : VERB_MINIMAP);
    Point at = in_ui(editor, editor->mouse);
    Area stage = design_area(editor_design(editor));
    if (widget && scrolls) {
        Rect bar = widget->rect;
        *editor_scroll(editor) =
            (at.y - bar.y) * (editor->scroll_range + bar.height) / bar.height - bar.height / 2;
    } else if (widget) {
        Rect map = widget->rect;
        viewport_centre(editor, (Cell){(at.x - map.x) * stage.columns / map.width,
                                       (at.y - map.y) * stage.rows / map.height});
    }
}

void editor_follow_mouse(Editor *editor)
{
    const Viewport *viewport = &editor->viewport;
    bool over_control = !rect_contains(viewport->frame, editor->mouse) ||
                        ui_find(&editor->ui, in_ui(editor, editor->mouse));
    editor->mouse_leads = true;
    editor->cursor = viewport_cell(viewport, editor->mouse);
    editor->cursor_is_on_stage =
        !over_control && area_contains(design_area(editor_design(editor)), editor->cursor);
    if (editor->gesture.type == GESTURE_MINIMAP || editor->gesture.type == GESTURE_SCROLLBAR) {
        drag_control(editor);
    } else {
        tools_move(editor);
    }
}

static void choose(Editor *editor, int32_t key)
{
    editor->chosen = key;
    if (editor_chosen(editor)) {
        viewport_reveal(editor, editor_chosen(editor)->cell);
    }
}

static void do_action(Editor *editor, WidgetAction action, int with)
{
    switch (action.verb) {
    case VERB_COMMAND:
        command_run(editor, (EditorCommand)action.what);
        break;
    case VERB_BRUSH:
        tools_use_brush(editor, palette_swatch(action.what));
        break;
    case VERB_DECORATION:
        tools_use_brush(editor, (Swatch){SWATCH_DECORATION, action.what});
        break;
    case VERB_STEP_FIELD:
        field_step(editor, (FieldId)action.what,
                   action.step * (with & WITH_SHIFT ? LARGE_STEP : 1));
        break;
    case VERB_TYPE_FIELD:
        field_start_typing(editor, (FieldId)action.what);
        break;
    case VERB_PLANE:
        tools_use_plane(editor, action.what);
        break;
    case VERB_HIDE_LAYER:
        editor->hidden_layers ^= 1U << action.what;
        break;
    case VERB_PROBLEM:
        command_show_problem(editor, action.what);
        break;
    case VERB_MARK:
    case VERB_BYPASS:
        findings_press(editor, action);
        break;
    case VERB_ANSWER:
        dialog_answer(editor, action.what);
        break;
    case VERB_AIM:
        field_begin_aiming(editor, (FieldId)action.what);
        break;
    case VERB_EDGE:
        editor->gesture =
            (Gesture){GESTURE_EDGE, editor->cursor, editor->cursor, .what = action.what};
        break;
    case VERB_TEXT_BOX:
        text_box_press(editor, (TextBoxPart)action.what, action.step);
        break;
    case VERB_GROUP:
        palette_page_show_group(editor, (PaletteGroup)action.what);
        break;
    case VERB_LINK_TYPE:
        editor->link_type = (LinkType)action.what;
        break;
    case VERB_UNLINK:
        links_remove(editor_design(editor), editor->links.items[action.what].stored);
        editor_commit(editor);
        break;
    case VERB_CHOOSE:
        choose(editor, action.what);
        break;
    case VERB_SCROLL_CARD:
        editor->card_scroll += action.step;
        break;
    case VERB_AREA_EDGES:
    case VERB_DESTINATION:
    case VERB_SPLIT_LEG:
        handles_press(editor, action);
        break;
    case VERB_MINIMAP:
    case VERB_SCROLLBAR:
        editor->gesture.type = action.verb == VERB_MINIMAP ? GESTURE_MINIMAP : GESTURE_SCROLLBAR;
        drag_control(editor);
        break;
    case VERB_NONE:
        break;
    }
}

static void press_on_stage(Editor *editor, bool erases, int with)
{
    bool picks = with & (WITH_CTRL | WITH_ALT);
    if (editor->gesture.type == GESTURE_AIM && !erases) {
        editor->gesture.type = GESTURE_NONE;
        tools_set_destination(editor, editor->cursor);
        editor_commit(editor);
    } else if (link_tool_is_picking(editor)) {
        link_tool_press(editor, erases, with & WITH_SHIFT);
    } else {
        tools_press(editor, erases, picks);
    }
}

static void press(Editor *editor, GuiEvent event)
{
    editor->ui.mouse = in_ui(editor, event.at);
    const Widget *widget = ui_find(&editor->ui, editor->ui.mouse);
    GestureType gesture = editor->gesture.type;
    /* A click beside the text box closes it, and draws nothing. */
    bool only_closes = !widget && text_box_is_open(editor);
    if (!widget || widget->action.verb != VERB_TEXT_BOX) {
        field_end_typing(editor, true);
    }
    if (only_closes) {
        return;
    }
    if (!widget && (event.button == MOUSE_MIDDLE || editor->space_is_held)) {
        editor->panning = true;
    } else if (!widget) {
        press_on_stage(editor, event.button == MOUSE_RIGHT, event.with);
    } else if (event.button == MOUSE_LEFT &&
               (gesture == GESTURE_NONE || gesture >= GESTURE_PASTE)) {
        WidgetAction action = widget->action;
        if (gesture != GESTURE_NONE) {
            tools_cancel(editor);
        }
        do_action(editor, action, event.with);
    }
}

static void release(Editor *editor, GuiEvent event)
{
    link_tool_release(editor, event.with & WITH_SHIFT);
    tools_release(editor);
}

static void turn_wheel(Editor *editor, GuiEvent event)
{
    int step = WHEEL_PAN * editor->viewport.scale;
    Point wheel = {int_clamp(event.wheel.x, -LARGE_STEP, LARGE_STEP),
                   int_clamp(event.wheel.y, -LARGE_STEP, LARGE_STEP)};
    if (rect_contains(editor->card, in_ui(editor, event.at))) {
        editor->card_scroll -= wheel.y;
    } else if (event.at.x < editor->viewport.frame.x) {
        *editor_scroll(editor) -= wheel.y * WHEEL_SCROLL;
    } else if (event.with & WITH_SHIFT) {
        viewport_pan(editor, (Point){(wheel.y - wheel.x) * step, 0});
    } else if (event.with & WITH_CTRL) {
        viewport_zoom(editor, int_sign(wheel.y), event.at);
    } else {
        viewport_pan(editor, (Point){-wheel.x * step, wheel.y * step});
    }
}

/* The arrows move what is selected, or else the cursor. */
static void press_arrow(Editor *editor, Cell by)
{
    Design *design = editor_design(editor);
    Area stage = design_area(design);
    bool nudges = editor->tool == TOOL_SELECT && editor->gesture.type == GESTURE_NONE;
    if (nudges && editor->selection.columns > 0) {
        by = tools_area_shift(editor, by);
        design_move(design, editor->plane, editor->selection, by);
        editor->selection.x += by.x;
        editor->selection.y += by.y;
        editor_commit(editor);
    } else if (nudges && editor_chosen(editor)) {
        links_move_placement(design, editor_chosen(editor), by);
        editor_commit(editor);
    } else {
        editor->cursor = (Cell){int_clamp(editor->cursor.x + by.x, 0, stage.columns - 1),
                                int_clamp(editor->cursor.y + by.y, 0, stage.rows - 1)};
        editor->mouse_leads = false;
        editor->cursor_is_on_stage = true;
        viewport_reveal(editor, editor->cursor);
        tools_move(editor);
    }
}

/* Esc ends one thing at a time. Leaving takes a second press, since undo goes with it. */
static void press_escape(Editor *editor)
{
    if (editor->gesture.type != GESTURE_NONE) {
        tools_cancel(editor);
    } else if (editor->selection.columns > 0 || editor->chosen) {
        editor->selection = (Area){0};
        editor->chosen = 0;
    } else if (editor->escape_ticks == 0 && !open_file_is_unsaved(&editor->file)) {
        editor_show_message(editor, "editor:escape_again", false);
        editor->escape_ticks = editor->message_ticks;
    } else {
        command_run(editor, COMMAND_LEAVE);
    }
}

static void press_key(Editor *editor, GuiEvent event)
{
    static const Cell ARROWS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    EditorCommand command = command_of_key(event.key, event.with);
    bool only_looks = command >= COMMAND_ZOOM_IN && command <= COMMAND_SHOW_ALL;
    bool repeats = command == COMMAND_UNDO || command == COMMAND_REDO ||
                   command == COMMAND_LAST_BRUSH || command == COMMAND_NEXT_BRUSH;
    if (event.key >= GUI_LEFT && event.key <= GUI_DOWN) {
        Cell way = ARROWS[event.key - GUI_LEFT];
        int cells = event.with & WITH_SHIFT ? LARGE_STEP / 2 : 1;
        press_arrow(editor, (Cell){way.x * cells, way.y * cells});
    } else if (event.key == GUI_PAGE_UP || event.key == GUI_PAGE_DOWN) {
        int way = event.key == GUI_PAGE_UP ? 1 : -1;
        viewport_pan(editor, (Point){way * editor->viewport.frame.width * 3 / 4, 0});
    } else if ((event.repeated && !repeats) || (event.with & WITH_ALT)) {
        return;
    } else if (event.key == ' ') {
        editor->space_is_held = true;
    } else if (event.key == GUI_ENTER) {
        press_on_stage(editor, event.with & WITH_SHIFT, event.with);
    } else if (event.key == GUI_ESCAPE) {
        press_escape(editor);
    } else if (command != COMMAND_COUNT) {
        if (!only_looks) {
            editor_end_gesture(editor);
        }
        command_run(editor, command);
    }
}

static void take_key(Editor *editor, GuiEvent event)
{
    bool is_typing = editor->typing.field != FIELD_NONE;
    if (event.type == GUI_KEY_UP) {
        editor->space_is_held &= event.key != ' ';
        if (event.key == GUI_ENTER) {
            release(editor, event);
        }
    } else if (editor->dialog.about != DIALOG_NONE) {
        dialog_take_key(editor, event.repeated ? 0 : event.key);
    } else if (event.type == GUI_KEY && (event.key == GUI_UP || event.key == GUI_DOWN) &&
               text_box_is_open(editor)) {
        text_box_move_caret(editor, event.key == GUI_UP ? -1 : 1);
    } else if (is_typing && command_of_key(event.key, event.with) != COMMAND_SAVE) {
        field_take_event(editor, event);
    } else if (event.type == GUI_KEY) {
        press_key(editor, event);
    }
}

void editor_take_event(Editor *editor, GuiEvent event)
{
    /* Several events may come between two frames, and each may move the controls. */
    if (event.type != GUI_MOVE) {
        bars_build(editor);
    }
    if (event.type >= GUI_KEY) {
        take_key(editor, event);
        return;
    }
    event.at =
        (Point){event.at.x / editor->viewport.density, event.at.y / editor->viewport.density};
    if (editor->panning) {
        viewport_pan(editor, (Point){event.at.x - editor->mouse.x, event.at.y - editor->mouse.y});
    }
    editor->mouse = event.at;
    editor->still_ticks = event.type == GUI_MOVE ? 0 : -TICKS_PER_SECOND;
    if (event.type == GUI_WHEEL && editor->dialog.about == DIALOG_NONE) {
        turn_wheel(editor, event);
    }
    editor_follow_mouse(editor);
    if (event.type == GUI_PRESS) {
        press(editor, event);
    } else if (event.type == GUI_RELEASE && editor->panning) {
        editor->panning = false;
    } else if (event.type == GUI_RELEASE) {
        release(editor, event);
    }
}
