/* The side panel. A page is laid out down a column, and the bars cover what scrolls out of it. */

#include "commands.h"
#include "fields.h"
#include "findings.h"

enum { TAB_HEIGHT = 22, INSET = 4, SCROLLBAR = 5 };

static void fields(Editor *editor, Rect *column, FieldId first, FieldId last)
{
    for (int id = (int)first; id <= (int)last; id++) {
        if (field_build(editor, (FieldId)id,
                        (Rect){column->x, column->y, column->width, UI_ROW + 1})) {
            cut_top(column, UI_ROW + 1);
        }
    }
}

static void field_pairs(Editor *editor, Rect *column, const FieldId *ids, int count)
{
    for (int i = 0; i < count; i += 2) {
        Rect row = cut_top(column, UI_ROW + 1);
        field_build(editor, ids[i], cut_left(&row, row.width / 2 - UI_GAP));
        cut_left(&row, 2 * UI_GAP);
        if (i + 1 < count) {
            field_build(editor, ids[i + 1], row);
        }
    }
}

PhraseText tabs_layer_name(const Editor *editor, int plane)
{
    const Design *design = editor_design(editor);
    if (plane == PLANE_TILES) {
        return phrase_fill(editor->ui.art, "editor:main_layer", "");
    }
    TextId name = design->head.layers[plane - PLANE_FIRST_LAYER].name;
    return name ? phrase_fill(editor->ui.art, "{1} ", design_text(design, name))
                : phrase_fill(editor->ui.art, "editor:layer_number", number_text(plane).text);
}

/* Twice its z, so that the tiles can lie between 0 and 1. */
static int depth_of(const DesignHead *head, int plane)
{
    return plane == PLANE_TILES ? 1 : 2 * head->layers[plane - PLANE_FIRST_LAYER].z;
}

static void layer_row(Editor *editor, Rect row, int plane)
{
    Ui *ui = &editor->ui;
    row.height--;
    if (plane != PLANE_TILES) {
        int index = plane - PLANE_FIRST_LAYER;
        Rect eye = cut_right(&row, UI_ROW + 2);
        if (ui_hit_area(ui, eye, (WidgetAction){VERB_HIDE_LAYER, index, 0}, "editor:hide_tip")) {
            ui_plate(ui, eye, UI_HOVER);
        }
        ui_icon(ui, "eye", eye, editor->hidden_layers >> index & 1 ? UI_LINE : COLOR_PAPER);
    }
    ui_button(ui, row,
              (UiButton){.label = tabs_layer_name(editor, plane).text,
                         .action = {VERB_PLANE, plane, 0},
                         .chosen = plane == editor->plane,
                         .raised = true});
}

static void build_layers(Editor *editor, Rect *column)
{
    const DesignHead *head = &editor_design(editor)->head;
    ui_heading(&editor->ui, column, "editor:front_to_back");
    bool listed[PLANE_COUNT] = {0};
    for (int count = 0; count <= head->layer_count; count++) {
        int front = -1;
        for (int plane = 0; plane <= head->layer_count; plane++) {
            bool is_nearer = front < 0 || depth_of(head, plane) >= depth_of(head, front);
            front = !listed[plane] && is_nearer ? plane : front;
        }
        listed[int_max(front, 0)] = true;
        layer_row(editor, cut_top(column, UI_ROW + 2), int_max(front, 0));
    }
    cut_top(column, UI_GAP);
    Rect buttons = cut_top(column, UI_ROW + 1);
    command_build(editor, COMMAND_REMOVE_LAYER, cut_right(&buttons, UI_ROW + 2), false);
    command_build(editor, COMMAND_ADD_LAYER, buttons, true);
    cut_top(column, 2 * UI_GAP);
    fields(editor, column, FIELD_LAYER_NAME, FIELD_LAYER_TILE);
    ui_note(&editor->ui, column, "editor:layers_note", UI_OFF);
}

/* A row for each plain setting, and then a heading with switches for each that is a set of flags.
 */
static void build_settings(Editor *editor, Rect *column)
{
    for (StageSetting setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        if (stage_setting_spec(setting)->type != VALUE_FLAGS) {
            fields(editor, column, setting_field(setting), setting_field(setting));
        }
    }
    for (StageSetting setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        const ValueSpec *spec = stage_setting_spec(setting);
        FieldId ids[FLAG_SET_MAX];
        for (int flag = 0; flag < spec->flags.count; flag++) {
            ids[flag] = (FieldId)((int)setting_field(setting) + flag);
        }
        if (spec->type == VALUE_FLAGS) {
            ui_heading(&editor->ui, column, field_setting_label(editor, spec));
            field_pairs(editor, column, ids, spec->flags.count);
        }
    }
}

static void build_stage(Editor *editor, Rect *column)
{
    ui_heading(&editor->ui, column, "editor:tab_stage");
    build_settings(editor, column);
    ui_heading(&editor->ui, column, "editor:size");
    fields(editor, column, FIELD_COLUMNS, FIELD_ROWS);
    cut_top(column, UI_GAP);
    field_pairs(editor, column,
                (FieldId[]){FIELD_EDGE + EDGE_LEFT, FIELD_EDGE + EDGE_RIGHT, FIELD_EDGE + EDGE_TOP,
                            FIELD_EDGE + EDGE_BOTTOM},
                STAGE_EDGES);
}

Color problem_color(const Problem *problem)
{
    return problem->severity == SEVERITY_ERROR ? COLOR_RED : COLOR_GOLD;
}

static void problem_row(Editor *editor, Rect *column, int index)
{
    Ui *ui = &editor->ui;
    const Problem *problem = &editor->checker.problems.items[index];
    bool needs_line = editor->checker.locations[index].type == LOCATION_NONE && problem->line > 0;
    PhraseText text = phrase_fill(ui->art, needs_line ? "editor:at_line" : "{2}",
                                  number_text(problem->line).text, problem_words(problem));
    int width = column->width - 3 * UI_GAP;
    Rect row = cut_top(column, ui_paragraph_height(ui, text.text, width) + 3 * UI_GAP);
    cut_top(column, 2);
    bool hovered = ui_hit_area(ui, row, (WidgetAction){VERB_PROBLEM, index, 0}, NULL);
    ui_plate(ui, row, hovered || index == editor->problem ? UI_LINE : UI_RAISED);
    ui_fill(ui, (Rect){row.x, row.y + 1, 2, row.height - 2}, problem_color(problem));
    ui_paragraph(ui, text.text, (Point){row.x + 2 * UI_GAP, row.y + UI_GAP + 1}, width,
                 COLOR_PAPER);
}

const char *tabs_verdict(const Editor *editor, PhraseText *buffer, Color *color)
{
    const Checker *checker = &editor->checker;
    const SolverReport *report = &checker->report;
    *color = COLOR_FLAME;
    if (checker->problems.error_count > 0) {
        *buffer = phrase_fill(editor->ui.art, "editor:errors",
                              number_text(checker->problems.error_count).text);
        return buffer->text;
    }
    if (checker_is_busy(checker)) {
        *color = UI_QUIET;
        return "editor:solving";
    }
    if (report->verdict == VERDICT_SOLVED) {
        int seconds = (report->trace.count + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        *color = COLOR_MOSS;
        *buffer = phrase_fill(editor->ui.art, "editor:solved", number_text(seconds).text);
        return buffer->text;
    }
    *color = report->verdict == VERDICT_IMPOSSIBLE ? COLOR_FLAME : COLOR_GOLD;
    return report->verdict == VERDICT_IMPOSSIBLE ? "editor:impossible" : "editor:no_route";
}

static const char *advice(const Checker *checker)
{
    const SolverReport *report = &checker->report;
    if (checker->problems.error_count > 0) {
        return "editor:errors_note";
    }
    if (checker_is_busy(checker)) {
        return "editor:solving_note";
    }
    if (report->verdict == VERDICT_SOLVED) {
        return report->is_the_proof ? "editor:proved_note" : "editor:solved_note";
    }
    return report->verdict != VERDICT_IMPOSSIBLE ? "editor:no_route_note"
           : report->reason == REASON_SEALED_OFF ? "editor:sealed_note"
                                                 : "editor:impossible_note";
}

static void build_check(Editor *editor, Rect *column)
{
    Ui *ui = &editor->ui;
    const Checker *checker = &editor->checker;
    PhraseText buffer;
    Color color;
    const char *verdict = tabs_verdict(editor, &buffer, &color);
    ui_label(ui, verdict, cut_top(column, UI_ROW + 2), color, ALIGN_LEFT);
    ui_note(ui, column, advice(checker), UI_QUIET);
    for (int command = COMMAND_KEEP_PROOF; command <= COMMAND_SEARCH_LONG; command++) {
        if (command_is_possible(editor, (EditorCommand)command)) {
            command_build(editor, (EditorCommand)command, cut_top(column, UI_ROW + 2), true);
        }
    }
    ui_heading(ui, column, checker->problems.count > 0 ? "editor:problems" : "editor:no_problems");
    for (int i = 0; i < checker_location_count(checker); i++) {
        problem_row(editor, column, i);
    }
    findings_build_list(editor, column);
}

static void build_scrollbar(Editor *editor, Rect page)
{
    Rect bar = cut_right(&page, SCROLLBAR + 2);
    int whole = bar.height + editor->scroll_range;
    bool hovered = ui_hit_area(&editor->ui, bar, (WidgetAction){VERB_SCROLLBAR, 0, 0}, NULL);
    ui_plate(&editor->ui,
             (Rect){bar.x + 2, bar.y + *editor_scroll(editor) * bar.height / whole, SCROLLBAR - 2,
                    int_max(UI_GAP, bar.height * bar.height / whole)},
             hovered ? COLOR_GOLD : UI_OFF);
}

void tabs_build(Editor *editor, Rect panel)
{
    static void (*const PAGES[TAB_COUNT])(Editor *, Rect *) = {
        palette_page_build, palette_page_build_scenery, build_layers, build_stage, build_check};
    Ui *ui = &editor->ui;
    ui_fill(ui, panel, UI_BACK);
    ui_hit_area(ui, panel, (WidgetAction){0}, NULL);
    ui_fill(ui, cut_right(&panel, 1), COLOR_INK);
    Rect tabs = cut_top(&panel, TAB_HEIGHT);
    int *scroll = editor_scroll(editor);
    *scroll = editor->scrolled == scroll ? int_clamp(*scroll, 0, editor->scroll_range) : *scroll;
    Rect column = {INSET, panel.y - *scroll, PALETTE_WIDTH, 0};
    (editor_shows_links(editor) ? link_page_build : PAGES[editor->tab])(editor, &column);
    editor->scroll_range = int_max(0, INSET - column.height - panel.height);
    editor->scrolled = scroll;
    if (editor->tab == TAB_BUILD && !editor_shows_links(editor)) {
        palette_page_build_groups(editor, cut_top(&panel, GROUP_BAR));
    }
    if (editor->scroll_range > 0 && panel.height > 0) {
        build_scrollbar(editor, panel);
    }
    ui_fill(ui, tabs, COLOR_INK);
    ui_hit_area(ui, tabs, (WidgetAction){0}, NULL);
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        Rect place = cut_left(&tabs, tabs.width / (TAB_COUNT - tab));
        command_build(editor, (EditorCommand)(COMMAND_TAB + tab), rect_inset(place, 2), false);
    }
}
