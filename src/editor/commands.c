#include "commands.h"

#include "fields.h"
#include "findings.h"

#define CTRL TEXT_KEY("Ctrl")
#define SHIFT TEXT_KEY("Shift")

static const CommandInfo COMMANDS[COMMAND_COUNT] = {
    [TOOL_SELECT] = {"editor:select", "select", 's', 0, TEXT_KEY("S")},
    [TOOL_PENCIL] = {"editor:pencil", "pencil", 'b', 0, TEXT_KEY("B")},
    [TOOL_RECTANGLE] = {"editor:rectangle", "rectangle", 'r', 0, TEXT_KEY("R")},
    [TOOL_FILL] = {"editor:fill", "fill", 'f', 0, TEXT_KEY("F")},
    [TOOL_ERASER] = {"editor:eraser", "eraser", 'e', 0, TEXT_KEY("E")},
    [TOOL_PICKER] = {"editor:picker", "picker", 'i', 0, TEXT_KEY("I")},
    [TOOL_LINK] = {"editor:link", "link", 'k', 0, TEXT_KEY("K")},
    [COMMAND_SAVE] = {"editor:save", "save", 's', WITH_CTRL, CTRL TEXT_KEY("S")},
    [COMMAND_SAVE_COPY] = {"editor:save_copy", NULL, 's', WITH_CTRL | WITH_SHIFT,
                           CTRL SHIFT TEXT_KEY("S")},
    [COMMAND_UNDO] = {"editor:undo", "undo", 'z', WITH_CTRL, CTRL TEXT_KEY("Z")},
    [COMMAND_REDO] = {"editor:redo", "redo", 'y', WITH_CTRL, CTRL TEXT_KEY("Y")},
    [COMMAND_COPY] = {"editor:copy", "copy", 'c', WITH_CTRL, CTRL TEXT_KEY("C")},
    [COMMAND_CUT] = {"editor:cut", NULL, 'x', WITH_CTRL, CTRL TEXT_KEY("X")},
    [COMMAND_PASTE] = {"editor:paste", "paste", 'v', WITH_CTRL, CTRL TEXT_KEY("V")},
    [COMMAND_SELECT_ALL] = {"editor:select_all", NULL, 'a', WITH_CTRL, CTRL TEXT_KEY("A")},
    [COMMAND_DELETE] = {"editor:delete", "remove", GUI_DELETE, 0, TEXT_KEY("Del")},
    [COMMAND_TURN] = {"editor:turn", NULL, 'x', 0, TEXT_KEY("X")},
    [COMMAND_LAST_BRUSH] = {"editor:last_brush", NULL, 'q', 0, TEXT_KEY("Q")},
    [COMMAND_NEXT_BRUSH] = {"editor:next_brush", NULL, 'w', 0, TEXT_KEY("W")},
    [COMMAND_NEXT_PLANE] = {"editor:next_plane", NULL, 'l', 0, TEXT_KEY("L")},
    [COMMAND_PLAY] = {"editor:play_here", "play", GUI_TAB, 0, TEXT_KEY("Tab")},
    [COMMAND_PLAY_START] = {"editor:play_start", "play", GUI_TAB, WITH_SHIFT,
                            SHIFT TEXT_KEY("Tab")},
    [COMMAND_ARCS] = {"editor:arcs", "arcs", 'j', 0, TEXT_KEY("J")},
    [COMMAND_ROUTES] = {"editor:routes", "route", 't', 0, TEXT_KEY("T")},
    [COMMAND_MARKS] = {"editor:marks", "eye", 'm', 0, TEXT_KEY("M")},
    [COMMAND_GRID] = {"editor:grid", "grid", 'g', 0, TEXT_KEY("G")},
    [COMMAND_NEXT_PROBLEM] = {"editor:next_problem", NULL, 'n', 0, TEXT_KEY("N")},
    [COMMAND_ZOOM_IN] = {"editor:zoom_in", "more", '+', 0, TEXT_KEY("+")},
    [COMMAND_ZOOM_OUT] = {"editor:zoom_out", "less", '-', 0, TEXT_KEY("-")},
    [COMMAND_SHOW_ALL] = {"editor:show_all", NULL, '0', 0, TEXT_KEY("0")},
    [COMMAND_SHOW_START] = {"editor:show_start", NULL, GUI_HOME, 0, TEXT_KEY("Home")},
    [COMMAND_HELP] = {"editor:help", "help", GUI_F1, 0, TEXT_KEY("F1")},
    [COMMAND_LEAVE] = {"editor:leave", "leave", 'q', WITH_CTRL, TEXT_KEY("Esc")},
    [COMMAND_TAB + TAB_BUILD] = {"editor:tab_build", "build", '1', 0, TEXT_KEY("1")},
    [COMMAND_TAB + TAB_SCENERY] = {"editor:tab_scenery", "scenery", '2', 0, TEXT_KEY("2")},
    [COMMAND_TAB + TAB_LAYERS] = {"editor:tab_layers", "layers", '3', 0, TEXT_KEY("3")},
    [COMMAND_TAB + TAB_STAGE] = {"editor:tab_stage", "stage", '4', 0, TEXT_KEY("4")},
    [COMMAND_TAB + TAB_CHECK] = {"editor:tab_check", "check", '5', 0, TEXT_KEY("5")},
    [COMMAND_ADD_LAYER] = {"editor:add_layer", "more", 0, 0, NULL},
    [COMMAND_REMOVE_LAYER] = {"editor:remove_layer", "remove", 0, 0, NULL},
    [COMMAND_KEEP_PROOF] = {"editor:keep_proof", NULL, 0, 0, NULL},
    [COMMAND_SEARCH_LONG] = {"editor:search_long", NULL, 0, 0, NULL},
};

/* Shortcuts that users know from other programs, or that other keyboard layouts need. */
static const struct {
    int key, with;
    EditorCommand command;
} OTHER_KEYS[] = {
    {'z', WITH_CTRL | WITH_SHIFT, COMMAND_REDO},
    {GUI_BACKSPACE, 0, COMMAND_DELETE},
    {'=', 0, COMMAND_ZOOM_IN},
    {'=', WITH_SHIFT, COMMAND_ZOOM_IN},
    {'/', WITH_SHIFT, COMMAND_HELP},
    {'h', 0, COMMAND_HELP},
    {'w', WITH_CTRL, COMMAND_LEAVE},
};

const CommandInfo *command_info(EditorCommand command)
{
    return &COMMANDS[command];
}

EditorCommand command_of_key(int key, int with)
{
    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (key && COMMANDS[command].key == key && COMMANDS[command].with == with) {
            return (EditorCommand)command;
        }
    }
    for (int i = 0; i < COUNT_OF(OTHER_KEYS); i++) {
        if (OTHER_KEYS[i].key == key && OTHER_KEYS[i].with == with) {
            return OTHER_KEYS[i].command;
        }
    }
    return COMMAND_COUNT;
}

bool command_is_possible(const Editor *editor, EditorCommand command)
{
    const Checker *checker = &editor->checker;
    bool is_settled = !checker_is_busy(checker) && checker->problems.error_count == 0;
    switch (command) {
    case COMMAND_UNDO:
        return document_can_undo(editor->file.document);
    case COMMAND_REDO:
        return document_can_redo(editor->file.document);
    case COMMAND_COPY:
    case COMMAND_CUT:
    case COMMAND_DELETE:
        return editor->selection.columns > 0 || editor_chosen(editor);
    case COMMAND_PASTE:
        return editor->clip.cells;
    case COMMAND_NEXT_PROBLEM:
        return checker->problems.count > 0;
    case COMMAND_ADD_LAYER:
        return editor_design(editor)->head.layer_count < STAGE_MAX_LAYERS;
    case COMMAND_REMOVE_LAYER:
        return editor->plane != PLANE_TILES;
    case COMMAND_KEEP_PROOF:
        return is_settled && checker->report.verdict == VERDICT_SOLVED &&
               !checker->report.is_the_proof;
    case COMMAND_SEARCH_LONG:
        return is_settled && checker->report.reason == REASON_OUT_OF_TIME;
    default:
        return command < COMMAND_COUNT;
    }
}

static void copy(Editor *editor)
{
    const DesignPlacement *placement = editor->selection.columns > 0 ? NULL : editor_chosen(editor);
    clip_free(&editor->clip);
    editor->clip = design_copy(editor_design(editor), editor->plane,
                               placement ? (Area){placement->cell.x, placement->cell.y, 1, 1}
                                         : editor->selection);
    editor->clip_type = editor_layer(editor) ? editor_layer(editor)->type : LAYER_DECORATIONS;
    editor_show_message(editor, "editor:copied", false);
}

static void delete_selection(Editor *editor)
{
    if (editor->selection.columns > 0) {
        design_clear(editor_design(editor), editor->plane, editor->selection);
    } else {
        design_remove_placement(editor_design(editor), editor->chosen);
    }
    editor_commit(editor);
}

static void turn(Editor *editor)
{
    if (editor->selection.columns > 0) {
        design_mirror(editor_design(editor), editor->plane, editor->selection);
        editor_commit(editor);
    } else {
        field_step(editor, FIELD_FACING, 1);
    }
}

static void paste(Editor *editor)
{
    tools_use_plane(editor, editor->clip.of_tiles ? PLANE_TILES : editor->last_layer);
    const DesignLayer *layer = editor_layer(editor);
    if (!editor->clip.of_tiles && (!layer || layer->type != editor->clip_type)) {
        editor_show_message(editor, "editor:wrong_layer", true);
        return;
    }
    editor->selection = (Area){0};
    editor->chosen = 0;
    editor->gesture = (Gesture){.type = GESTURE_PASTE, .to = editor->cursor};
    tools_show_paste(editor);
}

static void step_brush(Editor *editor, int way)
{
    Swatch brush = tools_brush(editor);
    if (brush.type == SWATCH_DECORATION) {
        int count = 0;
        editor_view_decorations(editor->view, &count);
        brush.index = (int_max(brush.index, 0) + way + count) % int_max(count, 1);
    } else {
        int now = brush.index + (brush.type == SWATCH_KIND ? TILE_COUNT : 0);
        int next = palette_step(now, way);
        if (palette_group(next) != palette_group(now)) {
            palette_page_show_group(editor, palette_group(next));
        }
        brush = palette_swatch(next);
    }
    tools_use_brush(editor, brush);
}

/* The view stays on the same tiles when a resize is undone. */
static void undo_or_redo(Editor *editor, bool (*step)(Document *document))
{
    const DesignHead *head = &editor_design(editor)->head;
    Area before = head->planes[PLANE_TILES];
    int32_t source = head->source;
    step(editor->file.document);
    editor_note_step(editor);
    Area after = head->planes[PLANE_TILES];
    int side = head->source == source ? editor->viewport.cell_side : 0;
    viewport_pan(editor, (Point){(before.x - after.x) * side, (before.y - after.y) * side});
    editor->selection = (Area){0};
}

static void edit(Editor *editor, EditorCommand command)
{
    Design *design = editor_design(editor);
    switch (command) {
    case COMMAND_UNDO:
    case COMMAND_REDO:
        undo_or_redo(editor, command == COMMAND_UNDO ? document_undo : document_redo);
        break;
    case COMMAND_COPY:
        copy(editor);
        break;
    case COMMAND_CUT:
        copy(editor);
        delete_selection(editor);
        break;
    case COMMAND_PASTE:
        paste(editor);
        break;
    case COMMAND_DELETE:
        /* A cut leaves a path's points, for the paste to follow. */
        links_clear_path(design, editor->selection.columns > 0 ? 0 : editor->chosen);
        delete_selection(editor);
        break;
    case COMMAND_SELECT_ALL:
        editor->tool = TOOL_SELECT;
        editor->selection = design_area(design);
        editor->chosen = 0;
        break;
    case COMMAND_TURN:
        turn(editor);
        break;
    case COMMAND_ADD_LAYER:
        tools_use_plane(editor, design_add_layer(design));
        editor_commit(editor);
        break;
    case COMMAND_REMOVE_LAYER:
        design_remove_layer(design, editor->plane);
        editor->hidden_layers = 0;
        editor_commit(editor);
        break;
    case COMMAND_KEEP_PROOF:
        design_set_proof(document_design(editor->file.document), &editor->checker.report.route);
        editor_commit(editor);
        break;
    default:
        break;
    }
}

void command_show_problem(Editor *editor, int index)
{
    editor->problem = index;
    editor->tab = TAB_CHECK;
    Location location = index < COUNT_OF(editor->checker.locations)
                            ? editor->checker.locations[index]
                            : (Location){0};
    if (location.type != LOCATION_NONE) {
        const DesignPlacement *placement =
            location.plane == PLANE_TILES
                ? design_placement_at(editor_design(editor), location.cell)
                : NULL;
        tools_use_plane(editor, location.plane);
        editor->chosen = placement ? placement->key : 0;
        editor->selection = (Area){0};
        viewport_centre(editor, location.cell);
    }
}

static void use_tab(Editor *editor, Tab tab)
{
    editor->tab = tab;
    if (tab == TAB_BUILD) {
        editor->tool = editor->tool == TOOL_LINK ? editor->drawing_tool : editor->tool;
        tools_use_plane(editor, PLANE_TILES);
    } else if (tab == TAB_SCENERY) {
        tools_use_plane(editor, editor->last_layer);
    }
}

static void use_tool(Editor *editor, Tool tool)
{
    if (tool == TOOL_LINK) {
        use_tab(editor, TAB_BUILD);
        editor->selection = (Area){0};
        editor->chosen = 0;
    }
    editor->tool = tool;
    editor->drawing_tool = tool_draws(tool) ? tool : editor->drawing_tool;
}

void command_run(Editor *editor, EditorCommand command)
{
    if (!command_is_possible(editor, command)) {
        return;
    }
    switch (command) {
    case COMMAND_SAVE:
        dialog_save(editor);
        break;
    case COMMAND_SAVE_COPY:
        dialog_save_copy(editor);
        break;
    case COMMAND_LAST_BRUSH:
    case COMMAND_NEXT_BRUSH:
        step_brush(editor, command == COMMAND_NEXT_BRUSH ? 1 : -1);
        break;
    case COMMAND_NEXT_PLANE:
        tools_use_plane(editor,
                        (editor->plane + 1) % (editor_design(editor)->head.layer_count + 1));
        break;
    case COMMAND_PLAY:
    case COMMAND_PLAY_START:
        playtest_start(editor, command == COMMAND_PLAY && editor->cursor_is_on_stage);
        break;
    case COMMAND_ARCS:
        editor->shows_arcs ^= true;
        break;
    case COMMAND_ROUTES:
        editor->shows_routes ^= true;
        break;
    case COMMAND_MARKS:
        findings_toggle(editor);
        break;
    case COMMAND_GRID:
        editor->shows_grid ^= true;
        break;
    case COMMAND_NEXT_PROBLEM:
        command_show_problem(editor, (editor->problem + 1) % editor->checker.problems.count);
        break;
    case COMMAND_ZOOM_IN:
    case COMMAND_ZOOM_OUT:
        viewport_zoom(editor, command == COMMAND_ZOOM_IN ? 1 : -1, editor->mouse);
        break;
    case COMMAND_SHOW_ALL:
        viewport_show_all(editor);
        break;
    case COMMAND_SHOW_START:
        viewport_show_start(editor);
        break;
    case COMMAND_HELP:
        editor->dialog.about = DIALOG_HELP;
        break;
    case COMMAND_LEAVE:
        dialog_leave(editor, THEN_LEAVE, NULL);
        break;
    case COMMAND_SEARCH_LONG:
        editor->checker.report.stage_hash = 0;
        editor->searches_long = true;
        checker_outdate(&editor->checker);
        break;
    default:
        if (command < COMMAND_SAVE) {
            use_tool(editor, (Tool)command);
        } else if (command >= COMMAND_TAB && command < COMMAND_TAB + TAB_COUNT) {
            use_tab(editor, (Tab)(command - COMMAND_TAB));
        } else {
            edit(editor, command);
        }
        break;
    }
}

static bool is_on(const Editor *editor, EditorCommand command)
{
    return (int)command == COMMAND_TOOL + (int)editor->tool ||
           ((int)command == COMMAND_TAB + (int)editor->tab && !editor_shows_links(editor)) ||
           (command == COMMAND_ARCS && editor->shows_arcs) ||
           (command == COMMAND_ROUTES && editor->shows_routes) ||
           (command == COMMAND_MARKS && editor->shows_marks) ||
           (command == COMMAND_GRID && editor->shows_grid);
}

void command_build(Editor *editor, EditorCommand command, Rect rect, bool labelled)
{
    const CommandInfo *info = &COMMANDS[command];
    char tip[PHRASE_SIZE];
    snprintf(tip, sizeof tip, "%s  %s", phrase(editor->ui.art, info->label),
             info->key_name ? info->key_name : "");
    ui_button(&editor->ui, rect,
              (UiButton){info->icon, labelled ? info->label : NULL, labelled ? NULL : tip,
                         (WidgetAction){VERB_COMMAND, (int)command, 0}, is_on(editor, command),
                         !command_is_possible(editor, command), labelled});
}
