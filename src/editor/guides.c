/* What is drawn over the stage: its grid, routes and arcs, links, problems and the cursor. Lengths
 * are in the list's pixels. */

#include "state.h"

enum { LEAST_GRID_SIDE = 12, DOT_SPACING = 5, RULER_SPACING = 40 };

static const Color OUTSIDE = {17, 13, 31, 255};
static const Color ROUTE = {150, 230, 100, 255};
static const Color ARC_COLORS[ARC_COUNT] = {
    {173, 127, 162, 255}, {255, 245, 220, 255}, {255, 125, 75, 255}, {159, 216, 240, 255}};

static void draw_surroundings(Pen pen, Rect stage)
{
    Rect all = pen.frame;
    int right = stage.x + stage.width;
    int bottom = stage.y + stage.height;
    pen_fill(pen, (Rect){all.x, all.y, all.width, stage.y - all.y}, OUTSIDE);
    pen_fill(pen, (Rect){all.x, bottom, all.width, all.y + all.height - bottom}, OUTSIDE);
    pen_fill(pen, (Rect){all.x, stage.y, stage.x - all.x, stage.height}, OUTSIDE);
    pen_fill(pen, (Rect){right, stage.y, all.x + all.width - right, stage.height}, OUTSIDE);
    pen_outline(pen, rect_inset(stage, -pen.scale), UI_OFF);
}

static void draw_grid(Pen pen, const Viewport *viewport, Rect stage)
{
    int side = viewport->cell_side;
    Rect seen = rect_overlap(stage, pen.frame);
    Cell first = viewport_cell(viewport, (Point){seen.x, seen.y});
    for (int x = first.x + 1; stage.x + x * side < seen.x + seen.width; x++) {
        pen_fill(pen, (Rect){stage.x + x * side, seen.y, 1, seen.height},
                 color_faded(COLOR_PAPER, x % 5 ? 0.08F : 0.2F));
    }
    for (int y = first.y + 1; stage.y + y * side < seen.y + seen.height; y++) {
        pen_fill(pen, (Rect){seen.x, stage.y + y * side, seen.width, 1},
                 color_faded(COLOR_PAPER, y % 5 ? 0.08F : 0.2F));
    }
}

static void draw_trace(Pen pen, const Viewport *viewport, const PathTrace *trace, Fixed lift,
                       Color color)
{
    Point last = {INT32_MIN / 4, 0};
    for (int i = 0; i < trace->count; i++) {
        const TracePoint *step = &trace->steps[i];
        Point at = viewport_locate(viewport, vec(step->feet.x, step->feet.y - lift));
        if (step->hurt) {
            pen_dot(pen, at, 5, color_faded(COLOR_RED, (float)color.a / UINT8_MAX));
        } else if (int_abs(at.x - last.x) + int_abs(at.y - last.y) >= DOT_SPACING * pen.scale) {
            pen_dot(pen, at, 2, color);
            last = at;
        }
    }
}

/* Where the search got to, as runs of tinted cells. */
static void draw_reached(Pen pen, const Viewport *viewport, const SolverReport *report)
{
    Rect all = pen.frame;
    Cell first = viewport_cell(viewport, (Point){all.x, all.y});
    Cell last = viewport_cell(viewport, (Point){all.x + all.width, all.y + all.height});
    for (int y = int_max(first.y, 0); y <= int_min(last.y, report->rows - 1); y++) {
        const bool *row = &report->reached[y * report->columns];
        int end = int_min(last.x + 1, report->columns);
        for (int x = int_max(first.x, 0), run = 0; x <= end; x++) {
            bool reached = x < end && row[x];
            if (!reached && run > 0) {
                pen_fill(pen, viewport_rect(viewport, (Area){x - run, y, run, 1}),
                         color_faded(COLOR_GOLD, 0.16F));
            }
            run = reached ? run + 1 : 0;
        }
    }
}

static void draw_routes(Pen pen, const Editor *editor)
{
    const Viewport *viewport = &editor->viewport;
    const SolverReport *report = &editor->checker.report;
    bool is_current = !checker_is_busy(&editor->checker);
    bool solved = report->verdict == VERDICT_SOLVED;
    if (is_current && report->reached) {
        draw_reached(pen, viewport, report);
        pen_frame(pen,
                  viewport_rect(viewport, (Area){report->farthest.x, report->farthest.y, 1, 1}),
                  COLOR_FLAME);
    }
    draw_trace(pen, viewport, &report->trace, CELL / 4,
               color_faded(solved ? ROUTE : COLOR_FLAME, is_current ? 1 : 0.35F));
    draw_trace(pen, viewport, &editor->played, CELL / 2, UI_BLUE);
}

static void draw_arcs(Pen pen, Editor *editor)
{
    const Viewport *viewport = &editor->viewport;
    if (editor->arcs_are_stale || editor->arcs_cell.x != editor->cursor.x ||
        editor->arcs_cell.y != editor->cursor.y) {
        path_trace_arcs(&editor->preview.stage, editor->cursor,
                        path_trace_abilities_near(&editor->checker.report.trace, editor->cursor),
                        editor->arcs);
        editor->arcs_cell = editor->cursor;
        editor->arcs_are_stale = false;
    }
    for (int arc = ARC_COUNT - 1; arc >= 0; arc--) {
        draw_trace(pen, viewport, &editor->arcs[arc], 0, ARC_COLORS[arc]);
    }
}

static void draw_problems(Pen pen, const Viewport *viewport, const Checker *checker)
{
    for (int i = checker_location_count(checker) - 1; i >= 0; i--) {
        Cell cell = checker->locations[i].cell;
        Rect rect = viewport_rect(viewport, (Area){cell.x, cell.y, 1, 1});
        Color color = problem_color(&checker->problems.items[i]);
        if (checker->locations[i].type != LOCATION_NONE) {
            pen_fill(pen, rect, color_faded(color, 0.35F));
            pen_frame(pen, rect_inset(rect, -pen.scale), color);
            pen_outline(pen, rect, color);
        }
    }
}

/* The cells that the gesture is about; none if it has no such thing. */
static Area gesture_area(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    Area area = design_area(editor_design(editor));
    if (gesture->type == GESTURE_EDGE) {
        Margins more = tools_edge_margins(editor);
        return (Area){-more.left, -more.top, area.columns + more.left + more.right,
                      area.rows + more.top + more.bottom};
    }
    if (gesture->type == GESTURE_PASTE) {
        area = editor->clip.area;
        return (Area){gesture->to.x - area.columns / 2, gesture->to.y - area.rows / 2, area.columns,
                      area.rows};
    }
    return gesture->type == GESTURE_RECTANGLE ? area_between(gesture->from, gesture->to)
                                              : tools_selection(editor);
}

static void draw_cursor(Pen pen, Editor *editor)
{
    const Viewport *viewport = &editor->viewport;
    Rect cell = viewport_rect(viewport, (Area){editor->cursor.x, editor->cursor.y, 1, 1});
    bool draws = tool_draws(editor->tool);
    if (editor->gesture.type == GESTURE_AIM && editor_chosen(editor)) {
        character_guides_draw_way(pen, viewport, editor_chosen(editor)->cell, editor->cursor);
    } else if (draws && editor->gesture.type == GESTURE_NONE &&
               !design_placement_at(editor_design(editor), editor->cursor)) {
        editor_view_draw_brush(editor->view, tools_brush(editor), cell, Z_GUIDES, pen.list);
    }
    pen_frame(pen, cell, editor->tool == TOOL_ERASER ? COLOR_FLAME : COLOR_PAPER);
}

void guides_draw(Editor *editor, DrawList *list)
{
    const Viewport *viewport = &editor->viewport;
    Pen pen = {list, viewport->frame, viewport->scale};
    Rect stage = viewport_rect(viewport, design_area(editor_design(editor)));
    draw_surroundings(pen, stage);
    if (editor->shows_grid && viewport->cell_side >= LEAST_GRID_SIDE) {
        draw_grid(pen, viewport, stage);
    }
    if (editor->shows_routes) {
        draw_routes(pen, editor);
    }
    character_guides_draw(pen, editor);
    link_guides_draw(pen, editor);
    draw_problems(pen, viewport, &editor->checker);
    Area area = gesture_area(editor);
    if (area.columns > 0) {
        pen_fill(pen, viewport_rect(viewport, area), color_faded(UI_BLUE, 0.14F));
        pen_frame(pen, viewport_rect(viewport, area), UI_BLUE);
    }
    if (editor->cursor_is_on_stage && editor->dialog.about == DIALOG_NONE && !editor->panning) {
        if (editor->shows_arcs) {
            draw_arcs(pen, editor);
        }
        draw_cursor(pen, editor);
    }
}

static void build_rulers(Editor *editor, Rect frame)
{
    const Viewport *viewport = &editor->viewport;
    Area stage = design_area(editor_design(editor));
    Cell first = viewport_cell(viewport, (Point){viewport->frame.x, viewport->frame.y});
    int step = 5;
    while (step * viewport->cell_side < RULER_SPACING * viewport->scale) {
        step *= step % 25 ? 5 : 2;
    }
    for (int i = 0; i * step * viewport->cell_side < viewport->size.x + viewport->size.y; i++) {
        Cell cell = {(int_max(first.x, 0) / step + i) * step,
                     (int_max(first.y, 0) / step + i) * step};
        Point at = {viewport_middle(viewport, cell).x / viewport->scale,
                    viewport_middle(viewport, cell).y / viewport->scale};
        if (cell.x < stage.columns && at.x > frame.x + UI_ROW) {
            ui_outlined_label(&editor->ui, number_text(cell.x).text, (Point){at.x, frame.y + 3},
                              UI_QUIET, ALIGN_CENTRE);
        }
        if (cell.y < stage.rows && at.y > frame.y + UI_ROW) {
            ui_outlined_label(&editor->ui, number_text(cell.y).text,
                              (Point){frame.x + 3, at.y - TEXT_CAP_HEIGHT / 2}, UI_QUIET,
                              ALIGN_LEFT);
        }
    }
}

void guides_build_labels(Editor *editor, Rect frame)
{
    static const char *const ARCS[ARC_COUNT] = {"editor:arc_hop", "editor:arc_jump",
                                                "editor:arc_dash", "editor:arc_plant"};
    Ui *ui = &editor->ui;
    character_guides_build_labels(editor);
    if (editor->shows_grid) {
        build_rulers(editor, frame);
    }
    for (int arc = 0, y = frame.y + UI_ROW + UI_GAP; editor->shows_arcs && arc < ARC_COUNT; arc++) {
        if (editor->arcs[arc].count > 0) {
            ui_outlined_label(ui, ARCS[arc], (Point){frame.x + 2 * UI_ROW, y}, ARC_COLORS[arc],
                              ALIGN_LEFT);
            y += TEXT_LINE_HEIGHT + 2;
        }
    }
    GestureType type = editor->gesture.type;
    bool sizes_chosen =
        (type == GESTURE_DRAW_AREA || type == GESTURE_RESIZE_AREA) && editor_chosen(editor);
    Area area = sizes_chosen ? design_placement_area(editor_chosen(editor)) : gesture_area(editor);
    if (area.columns > 0 && (sizes_chosen || type == GESTURE_RECTANGLE || type == GESTURE_MARQUEE ||
                             type == GESTURE_EDGE)) {
        char size[WORD_SIZE];
        snprintf(size, sizeof size, "%d x %d", area.columns, area.rows);
        ui_outlined_label(ui, size, (Point){ui->mouse.x + UI_ROW, ui->mouse.y - UI_ROW},
                          COLOR_PAPER, ALIGN_LEFT);
    }
}
