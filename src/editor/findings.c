#include "findings.h"

#include "commands.h"

enum { MOST_BADGES = 100, MOST_ROWS = 100, LEAD_IN_TICKS = 5 * TICKS_PER_SECOND };

void findings_tick(Editor *editor)
{
    const SolverReport *report = &editor->checker.report;
    live_review_tick(&editor->review);
    if (editor->shows_marks && live_review_is_ready(&editor->review) &&
        editor->gesture.type == GESTURE_NONE && !checker_is_busy(&editor->checker)) {
        editor_refresh(editor);
        if (findings_are_current(editor) && report->verdict == VERDICT_SOLVED) {
            live_review_start(&editor->review, &editor->preview.stage, &report->route,
                              editor->setup.review_ticks);
        }
    }
}

void findings_toggle(Editor *editor)
{
    editor->shows_marks = !editor->shows_marks && editor->setup.review_ticks > 0;
    if (editor->review.running) {
        live_review_outdate(&editor->review);
    }
}

static int mark_count(const Editor *editor)
{
    if (!editor->shows_marks || !findings_are_current(editor)) {
        return 0;
    }
    return findings_have_obstacle(editor) ? 1 : editor->review.marks.count;
}

static StageMark mark_at(const Editor *editor, int index)
{
    return findings_have_obstacle(editor)
               ? (StageMark){MARK_OBSTACLE, .cell = editor->checker.report.obstacle.cell}
               : editor->review.marks.items[index];
}

static WidgetAction action_of(const StageMark *mark)
{
    return mark->type == MARK_LEG ? (WidgetAction){VERB_COMMAND, COMMAND_TAB + TAB_CHECK, 0}
                                  : (WidgetAction){VERB_MARK, (int)mark->type, mark->index};
}

static PhraseText tip_of(const Editor *editor, const StageMark *mark)
{
    return phrase_fill(editor->ui.art, mark->type == MARK_LEG ? "mark:leg_tip" : "mark:replay_tip",
                       finding_words(editor, mark).text);
}

void findings_build_marks(Editor *editor, Rect frame)
{
    Ui *ui = &editor->ui;
    const Viewport *viewport = &editor->viewport;
    bool takes_clicks = editor->gesture.type == GESTURE_NONE && !link_tool_is_picking(editor);
    Rect badges[MOST_BADGES];
    for (int i = 0, shown = 0; i < mark_count(editor) && shown < MOST_BADGES; i++) {
        StageMark mark = mark_at(editor, i);
        Point middle = viewport_middle(viewport, mark.cell);
        Point tip = {middle.x / viewport->scale, middle.y / viewport->scale};
        if (!rect_contains(frame, tip)) {
            continue;
        }
        Rect badge = stage_mark_place(ui->art, &mark, tip, frame, badges, shown);
        badges[shown++] = badge;
        stage_mark_draw_stem(&ui->list, badge, tip, Z_UI);
        stage_mark_draw(ui->art, &ui->list, &mark, badge, Z_UI);
        if (takes_clicks && ui_hit_area(ui, badge, action_of(&mark), NULL)) {
            ui->tip = tip_of(editor, &mark);
            ui_outline(ui, rect_inset(badge, -1), COLOR_GOLD);
        }
    }
}

static void build_row(Ui *ui, Rect *column, const char *text, WidgetAction action, Color color)
{
    int width = column->width - 2 * UI_GAP;
    Rect row = cut_top(column, ui_paragraph_height(ui, text, width) + 3 * UI_GAP);
    cut_top(column, 2);
    ui_plate(ui, row, ui_hit_area(ui, row, action, "mark:row_tip") ? UI_LINE : UI_RAISED);
    ui_paragraph(ui, text, (Point){row.x + UI_GAP, row.y + UI_GAP + 1}, width, color);
}

static void build_leg(Editor *editor, Rect *column, const StageMark *mark)
{
    const Leg *leg = &editor->review.found.legs[mark->index];
    ui_note(&editor->ui, column, finding_words(editor, mark).text, COLOR_PAPER);
    for (int i = 0; i < leg->bypass_count; i++) {
        const Bypass *bypass = &leg->bypasses[i];
        build_row(&editor->ui, column, finding_words_of_bypass(editor, leg, bypass).text,
                  (WidgetAction){VERB_BYPASS, mark->index, i},
                  leg_misses_declared(leg, bypass) ? COLOR_GOLD : UI_QUIET);
    }
}

/* Hard and blind spots are many, and mean little away from their place, so they are not listed. */
void findings_build_list(Editor *editor, Rect *column)
{
    Ui *ui = &editor->ui;
    ui_heading(ui, column, editor->review.running ? "mark:reviewing" : "mark:review");
    if (!editor->shows_marks) {
        ui_note(ui, column, "mark:hidden_note", UI_QUIET);
    }
    for (int i = 0, rows = 0; i < mark_count(editor) && rows < MOST_ROWS; i++) {
        StageMark mark = mark_at(editor, i);
        if (mark.type == MARK_LEG) {
            build_leg(editor, column, &mark);
            rows++;
        } else if (mark.type <= MARK_TRAP) {
            build_row(ui, column, finding_words(editor, &mark).text, action_of(&mark), COLOR_PAPER);
            rows++;
        }
    }
}

static Input input_of(const Route *route)
{
    return input_from_ticks(route->held, route->ticks);
}

static Input route_to_mark(const Editor *editor, MarkType type, int index)
{
    const Review *found = &editor->review.found;
    switch (type) {
    case MARK_OBSTACLE:
        return input_copy(&editor->checker.report.route);
    case MARK_HARD_SPOT:
        return input_of(&found->hard_spots[index].route);
    case MARK_BLIND_SPOT:
        return input_of(&found->blind_spots[index].route);
    default:
        return input_of(&found->traps[index].route);
    }
}

void findings_press(Editor *editor, WidgetAction action)
{
    if (action.verb == VERB_BYPASS) {
        const Bypass *bypass = &editor->review.found.legs[action.what].bypasses[action.step];
        playtest_start_replay(editor, input_of(&bypass->route), 0, bypass);
    } else {
        Input route = route_to_mark(editor, (MarkType)action.what, action.step);
        playtest_start_replay(editor, route, int_max(0, input_ticks(&route) - LEAD_IN_TICKS), NULL);
    }
}
