/* What is drawn over the stage: its grid, routes and arcs, links, problems and the cursor. Lengths
 * are in the list's pixels. */

#include "state.h"

#include <kodama/sim/fight.h>

enum { LEAST_GRID_SIDE = 12, DOT_SPACING = 5, RULER_SPACING = 40 };

static const Color OUTSIDE = {17, 13, 31, 255};
static const Color ROUTE = {150, 230, 100, 255};
static const Color ARC_COLORS[ARC_COUNT] = {
    {173, 127, 162, 255}, {255, 245, 220, 255}, {255, 125, 75, 255}, {159, 216, 240, 255}};

typedef struct {
    const Viewport *viewport;
    DrawList *list;
} Pen;

static void fill(Pen pen, Rect rect, Color color)
{
    draw_list_fill(pen.list, rect_overlap(rect, pen.viewport->frame), color, Z_GUIDES);
}

static void outline(Pen pen, Rect rect, Color color)
{
    int width = pen.viewport->scale;
    fill(pen, (Rect){rect.x, rect.y, rect.width, width}, color);
    fill(pen, (Rect){rect.x, rect.y + rect.height - width, rect.width, width}, color);
    fill(pen, (Rect){rect.x, rect.y + width, width, rect.height - 2 * width}, color);
    fill(pen, (Rect){rect.x + rect.width - width, rect.y + width, width, rect.height - 2 * width},
         color);
}

/* With a dark edge, to read on any picture. */
static void frame(Pen pen, Rect rect, Color color)
{
    outline(pen, rect_inset(rect, -pen.viewport->scale), color_faded(COLOR_INK, 0.7F));
    outline(pen, rect, color);
}

static void dot(Pen pen, Point at, int size, Color color)
{
    int unit = pen.viewport->scale;
    Rect rect = {at.x - size * unit / 2, at.y - size * unit / 2, size * unit, size * unit};
    fill(pen, (Rect){rect.x + unit, rect.y + unit, rect.width, rect.height},
         color_faded(COLOR_INK, (float)color.a / UINT8_MAX));
    fill(pen, rect, color);
}

static Point middle_of(Pen pen, Cell cell)
{
    Rect rect = viewport_rect(pen.viewport, (Area){cell.x, cell.y, 1, 1});
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* It ends in a knob. */
static void line(Pen pen, Point from, Point to, Color color)
{
    Point way = {to.x - from.x, to.y - from.y};
    Rect box = {int_min(from.x, to.x), int_min(from.y, to.y), int_abs(way.x) + 1,
                int_abs(way.y) + 1};
    Rect seen = rect_overlap(box, pen.viewport->frame);
    int64_t steps = int_max(box.width, box.height) / (3 * pen.viewport->scale) + 1;
    for (int i = 0; seen.width > 0 && seen.height > 0 && i < steps; i++) {
        dot(pen,
            (Point){from.x + (int)(way.x * (int64_t)i / steps),
                    from.y + (int)(way.y * (int64_t)i / steps)},
            2, color);
    }
    dot(pen, to, 5, color);
}

static Rect rect_of_box(Pen pen, Box box)
{
    Point first = viewport_locate(pen.viewport, vec(box.left, box.top));
    Point last = viewport_locate(pen.viewport, vec(box.right, box.bottom));
    return (Rect){first.x, first.y, last.x - first.x, last.y - first.y};
}

static void draw_surroundings(Pen pen, Rect stage)
{
    Rect all = pen.viewport->frame;
    int right = stage.x + stage.width;
    int bottom = stage.y + stage.height;
    fill(pen, (Rect){all.x, all.y, all.width, stage.y - all.y}, OUTSIDE);
    fill(pen, (Rect){all.x, bottom, all.width, all.y + all.height - bottom}, OUTSIDE);
    fill(pen, (Rect){all.x, stage.y, stage.x - all.x, stage.height}, OUTSIDE);
    fill(pen, (Rect){right, stage.y, all.x + all.width - right, stage.height}, OUTSIDE);
    outline(pen, rect_inset(stage, -pen.viewport->scale), UI_OFF);
}

static void draw_grid(Pen pen, Rect stage)
{
    int side = pen.viewport->cell_side;
    Rect seen = rect_overlap(stage, pen.viewport->frame);
    Cell first = viewport_cell(pen.viewport, (Point){seen.x, seen.y});
    for (int x = first.x + 1; stage.x + x * side < seen.x + seen.width; x++) {
        fill(pen, (Rect){stage.x + x * side, seen.y, 1, seen.height},
             color_faded(COLOR_PAPER, x % 5 ? 0.08F : 0.2F));
    }
    for (int y = first.y + 1; stage.y + y * side < seen.y + seen.height; y++) {
        fill(pen, (Rect){seen.x, stage.y + y * side, seen.width, 1},
             color_faded(COLOR_PAPER, y % 5 ? 0.08F : 0.2F));
    }
}

static void draw_trace(Pen pen, const PathTrace *trace, Fixed lift, Color color)
{
    Point last = {INT32_MIN / 4, 0};
    for (int i = 0; i < trace->count; i++) {
        const TracePoint *step = &trace->steps[i];
        Point at = viewport_locate(pen.viewport, vec(step->feet.x, step->feet.y - lift));
        if (step->hurt) {
            dot(pen, at, 5, color_faded(COLOR_RED, (float)color.a / UINT8_MAX));
        } else if (int_abs(at.x - last.x) + int_abs(at.y - last.y) >=
                   DOT_SPACING * pen.viewport->scale) {
            dot(pen, at, 2, color);
            last = at;
        }
    }
}

/* Where the search got to, as runs of tinted cells. */
static void draw_reached(Pen pen, const SolverReport *report)
{
    Rect all = pen.viewport->frame;
    Cell first = viewport_cell(pen.viewport, (Point){all.x, all.y});
    Cell last = viewport_cell(pen.viewport, (Point){all.x + all.width, all.y + all.height});
    for (int y = int_max(first.y, 0); y <= int_min(last.y, report->rows - 1); y++) {
        const bool *row = &report->reached[y * report->columns];
        int end = int_min(last.x + 1, report->columns);
        for (int x = int_max(first.x, 0), run = 0; x <= end; x++) {
            bool reached = x < end && row[x];
            if (!reached && run > 0) {
                fill(pen, viewport_rect(pen.viewport, (Area){x - run, y, run, 1}),
                     color_faded(COLOR_GOLD, 0.16F));
            }
            run = reached ? run + 1 : 0;
        }
    }
}

static void draw_routes(Pen pen, const Editor *editor)
{
    const SolverReport *report = &editor->checker.report;
    bool is_current = !checker_is_busy(&editor->checker);
    bool solved = report->verdict == VERDICT_SOLVED;
    if (is_current && report->reached) {
        draw_reached(pen, report);
        frame(pen,
              viewport_rect(pen.viewport, (Area){report->farthest.x, report->farthest.y, 1, 1}),
              COLOR_FLAME);
    }
    draw_trace(pen, &report->trace, CELL / 4,
               color_faded(solved ? ROUTE : COLOR_FLAME, is_current ? 1 : 0.35F));
    draw_trace(pen, &editor->played, CELL / 2, UI_BLUE);
}

static void draw_arcs(Pen pen, Editor *editor)
{
    if (editor->arcs_are_stale || editor->arcs_cell.x != editor->cursor.x ||
        editor->arcs_cell.y != editor->cursor.y) {
        path_trace_arcs(&editor->preview.stage, editor->cursor,
                        path_trace_abilities_near(&editor->checker.report.trace, editor->cursor),
                        editor->arcs);
        editor->arcs_cell = editor->cursor;
        editor->arcs_are_stale = false;
    }
    for (int arc = ARC_COUNT - 1; arc >= 0; arc--) {
        draw_trace(pen, &editor->arcs[arc], 0, ARC_COLORS[arc]);
    }
}

/* To its parent, and to the place that its options send it. */
static void draw_links(Pen pen, const Editor *editor, const DesignPlacement *placement)
{
    const DesignPlacement *parent = design_placement(editor_design(editor), placement->parent);
    bool stands_out = placement->key == editor->chosen || (parent && parent->key == editor->chosen);
    float strength = stands_out ? 1 : 0.6F;
    if (parent) {
        line(pen, middle_of(pen, placement->cell), middle_of(pen, parent->cell),
             color_faded(COLOR_GOLD, strength));
    }
    Cell goal = placement->cell;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        OptionType type = kind_info((Kind)placement->kind)->options[i].type;
        bool given = placement->options[i] != OPTION_UNSET;
        goal.x = given && type == OPTION_COLUMN ? placement->options[i] : goal.x;
        goal.y = given && type == OPTION_ROW ? placement->options[i] : goal.y;
    }
    if (goal.x != placement->cell.x || goal.y != placement->cell.y) {
        line(pen, middle_of(pen, placement->cell), middle_of(pen, goal),
             color_faded(COLOR_PAPER, strength));
    }
}

/* Some have no picture, or none before their entrance. */
static void draw_characters(Pen pen, const Editor *editor)
{
    const Design *design = editor_design(editor);
    const Stage *stage = &editor->preview.stage;
    for (int i = 0; i < design->head.placement_count; i++) {
        draw_links(pen, editor, &design->placements[i]);
    }
    for (int slot = 0; slot < stage->placement_count; slot++) {
        int32_t roles = kind_info(stage->placements[slot].kind)->roles;
        Rect box = rect_of_box(pen, character_box(&stage->start[slot]));
        if (roles & ROLE_BOSS) {
            outline(pen, rect_of_box(pen, fight_arena(stage, slot)),
                    color_faded(COLOR_FLAME, 0.7F));
        }
        if (roles & (ROLE_UNSEEN | ROLE_BOSS)) {
            outline(pen, box, color_faded(UI_BLUE, 0.6F));
        }
        if (editor->chosen && editor->preview_keys[slot] == editor->chosen) {
            frame(pen, rect_inset(box, -2 * pen.viewport->scale), COLOR_GOLD);
        }
    }
}

static void draw_problems(Pen pen, const Checker *checker)
{
    for (int i = checker_location_count(checker) - 1; i >= 0; i--) {
        Cell cell = checker->locations[i].cell;
        Rect rect = viewport_rect(pen.viewport, (Area){cell.x, cell.y, 1, 1});
        Color color = problem_color(&checker->problems.items[i]);
        if (checker->locations[i].type != LOCATION_NONE) {
            fill(pen, rect, color_faded(color, 0.35F));
            frame(pen, rect_inset(rect, -pen.viewport->scale), color);
            outline(pen, rect, color);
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
    Rect cell = viewport_rect(pen.viewport, (Area){editor->cursor.x, editor->cursor.y, 1, 1});
    bool draws = tool_draws(editor->tool);
    if (editor->gesture.type == GESTURE_AIM && editor_chosen(editor)) {
        line(pen, middle_of(pen, editor_chosen(editor)->cell), middle_of(pen, editor->cursor),
             COLOR_GOLD);
    } else if (draws && editor->gesture.type == GESTURE_NONE &&
               !design_placement_at(editor_design(editor), editor->cursor)) {
        editor_view_draw_brush(editor->view, tools_brush(editor), cell, Z_GUIDES, pen.list);
    }
    frame(pen, cell, editor->tool == TOOL_ERASER ? COLOR_FLAME : COLOR_PAPER);
}

void guides_draw(Editor *editor, DrawList *list)
{
    Pen pen = {&editor->viewport, list};
    Rect stage = viewport_rect(pen.viewport, design_area(editor_design(editor)));
    draw_surroundings(pen, stage);
    if (editor->shows_grid && pen.viewport->cell_side >= LEAST_GRID_SIDE) {
        draw_grid(pen, stage);
    }
    if (editor->shows_routes) {
        draw_routes(pen, editor);
    }
    draw_characters(pen, editor);
    draw_problems(pen, &editor->checker);
    Area area = gesture_area(editor);
    if (area.columns > 0) {
        fill(pen, viewport_rect(pen.viewport, area), color_faded(UI_BLUE, 0.14F));
        frame(pen, viewport_rect(pen.viewport, area), UI_BLUE);
    }
    if (editor->cursor_is_on_stage && editor->dialog.about == DIALOG_NONE && !editor->panning) {
        if (editor->shows_arcs) {
            draw_arcs(pen, editor);
        }
        draw_cursor(pen, editor);
    }
}

static void write_on(Ui *ui, const char *text, Point at, Color color, TextAlign align)
{
    TextStyle style = text_style(color, Z_UI);
    style.edge = EDGE_OUTLINE;
    style.align = align;
    text_draw(ui->art, &ui->list, phrase(ui->art, text), at, style);
}

static void build_rulers(Editor *editor, Rect frame)
{
    const Viewport *viewport = &editor->viewport;
    Pen pen = {viewport, NULL};
    Area stage = design_area(editor_design(editor));
    Cell first = viewport_cell(viewport, (Point){viewport->frame.x, viewport->frame.y});
    int step = 5;
    while (step * viewport->cell_side < RULER_SPACING * viewport->scale) {
        step *= step % 25 ? 5 : 2;
    }
    for (int i = 0; i * step * viewport->cell_side < viewport->size.x + viewport->size.y; i++) {
        Cell cell = {(int_max(first.x, 0) / step + i) * step,
                     (int_max(first.y, 0) / step + i) * step};
        Point at = {middle_of(pen, cell).x / viewport->scale,
                    middle_of(pen, cell).y / viewport->scale};
        if (cell.x < stage.columns && at.x > frame.x + UI_ROW) {
            write_on(&editor->ui, number_text(cell.x).text, (Point){at.x, frame.y + 3}, UI_QUIET,
                     ALIGN_CENTRE);
        }
        if (cell.y < stage.rows && at.y > frame.y + UI_ROW) {
            write_on(&editor->ui, number_text(cell.y).text,
                     (Point){frame.x + 3, at.y - TEXT_CAP_HEIGHT / 2}, UI_QUIET, ALIGN_LEFT);
        }
    }
}

void guides_build_labels(Editor *editor, Rect frame)
{
    static const char *const ARCS[ARC_COUNT] = {"editor:arc_hop", "editor:arc_jump",
                                                "editor:arc_dash", "editor:arc_plant"};
    Ui *ui = &editor->ui;
    if (editor->shows_grid) {
        build_rulers(editor, frame);
    }
    for (int arc = 0, y = frame.y + UI_ROW + UI_GAP; editor->shows_arcs && arc < ARC_COUNT; arc++) {
        if (editor->arcs[arc].count > 0) {
            write_on(ui, ARCS[arc], (Point){frame.x + 2 * UI_ROW, y}, ARC_COLORS[arc], ALIGN_LEFT);
            y += TEXT_LINE_HEIGHT + 2;
        }
    }
    Area area = gesture_area(editor);
    GestureType type = editor->gesture.type;
    if (area.columns > 0 &&
        (type == GESTURE_RECTANGLE || type == GESTURE_MARQUEE || type == GESTURE_EDGE)) {
        char size[WORD_SIZE];
        snprintf(size, sizeof size, "%d x %d", area.columns, area.rows);
        write_on(ui, size, (Point){ui->mouse.x + UI_ROW, ui->mouse.y - UI_ROW}, COLOR_PAPER,
                 ALIGN_LEFT);
    }
}
