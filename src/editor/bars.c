/* The bars round the stage, and the cards that lie on it. */

#include "commands.h"
#include "fields.h"
#include "findings.h"

#include <kodama/os/path.h>

#include <math.h>

enum {
    BUTTON = 20,
    FULL_BAR_WIDTH = 460,
    MINIMAP_WIDTH = 200,
    MINIMAP_HEIGHT = 64,
    HANDLE_LENGTH = 28,
    HANDLE_WIDTH = 7,
    TIP_DELAY_TICKS = 12,
    GAP_IN_BAR = COMMAND_COUNT,
};

/* What a narrow window leaves to the keys. */
static bool is_spare(int item)
{
    return item == COMMAND_COPY || item == COMMAND_PASTE || item == TOOL_PICKER ||
           item == COMMAND_GRID || item == COMMAND_ARCS || item == COMMAND_ROUTES ||
           item == COMMAND_MARKS || item == GAP_IN_BAR;
}

static void build_top_bar(Editor *editor, Rect bar)
{
    static const int ITEMS[] = {
        COMMAND_LEAVE,  COMMAND_SAVE,  GAP_IN_BAR,   COMMAND_UNDO,   COMMAND_REDO,
        COMMAND_COPY,   COMMAND_PASTE, GAP_IN_BAR,   TOOL_SELECT,    TOOL_PENCIL,
        TOOL_RECTANGLE, TOOL_FILL,     TOOL_ERASER,  TOOL_PICKER,    TOOL_LINK,
        GAP_IN_BAR,     COMMAND_GRID,  COMMAND_ARCS, COMMAND_ROUTES, COMMAND_MARKS,
    };
    Ui *ui = &editor->ui;
    ui_fill(ui, bar, UI_RAISED);
    ui_fill(ui, (Rect){0, bar.height - 1, bar.width, 1}, COLOR_INK);
    ui_hit_area(ui, bar, (WidgetAction){0}, NULL);
    bar = rect_inset(bar, 2);
    bar.height--;
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        if (ui->list.size.x < FULL_BAR_WIDTH && is_spare(ITEMS[i])) {
            continue;
        }
        if (ITEMS[i] == GAP_IN_BAR) {
            Rect gap = cut_left(&bar, 2 * UI_GAP + 1);
            ui_fill(ui, (Rect){gap.x + UI_GAP, gap.y + 3, 1, gap.height - 6}, UI_HOVER);
        } else {
            command_build(editor, (EditorCommand)ITEMS[i], cut_left(&bar, BUTTON), false);
            cut_left(&bar, 1);
        }
    }
    command_build(editor, COMMAND_HELP, cut_right(&bar, BUTTON), false);
    cut_right(&bar, UI_GAP);
    PhraseText tip = phrase_fill(ui->art, "editor:play_tip", command_info(COMMAND_PLAY)->key_name);
    ui_button(
        ui, cut_right(&bar, ui_label_width(ui, "menu:play") + BUTTON + 2 * UI_GAP),
        (UiButton){
            "play", "menu:play", tip.text, {VERB_COMMAND, COMMAND_PLAY_START, 0}, .raised = true});
    bool unsaved = open_file_is_unsaved(&editor->file);
    PhraseText name =
        phrase_fill(ui->art, unsaved ? "editor:window_title" : "{1}", path_name(editor->file.path));
    ui_hit_area(ui, bar, (WidgetAction){0}, editor->file.path);
    ui_label(ui, name.text, rect_inset(bar, UI_GAP), unsaved ? COLOR_GOLD : UI_QUIET, ALIGN_CENTRE);
}

static const char *hint(const Editor *editor)
{
    static const char *const HINTS[TOOL_COUNT] = {
        "editor:hint_select", "editor:hint_pencil", "editor:hint_rectangle",
        "editor:hint_fill",   "editor:hint_eraser", "editor:hint_picker",
        "editor:link"};
    if (editor->gesture.type == GESTURE_AIM) {
        return "editor:hint_aim";
    }
    if (link_tool_is_picking(editor)) {
        return link_page_hint(editor);
    }
    if (editor->tool == TOOL_PENCIL && editor->gesture.type != GESTURE_PASTE &&
        !editor_layer(editor) && editor->brush.type == SWATCH_KIND &&
        kind_info((Kind)editor->brush.index)->roles & ROLE_AREA) {
        return "editor:hint_area";
    }
    return editor->gesture.type == GESTURE_PASTE ? "editor:hint_paste" : HINTS[editor->tool];
}

static void build_place(Editor *editor, Rect place)
{
    const Design *design = editor_design(editor);
    Cell cell = editor->cursor;
    const DesignPlacement *placement =
        editor->plane == PLANE_TILES ? picking_character(editor, cell) : NULL;
    int32_t value = design_cell(design, editor->plane, cell);
    ValueText buffer;
    const char *name = placement ? editor_name_of(editor, placement->key)
                       : editor->plane != PLANE_TILES
                           ? design_layer_cell_text(design, editor->plane, value, &buffer)
                       : value > 0 ? tile_name((Tile)value)
                                   : "";
    char text[PHRASE_SIZE];
    snprintf(text, sizeof text, "x %d   y %d   %s", cell.x, cell.y, name);
    if (editor->cursor_is_on_stage) {
        ui_label(&editor->ui, text, place, COLOR_PAPER, ALIGN_LEFT);
    }
}

static void build_status_bar(Editor *editor, Rect bar)
{
    Ui *ui = &editor->ui;
    ui_fill(ui, bar, UI_RAISED);
    ui_fill(ui, cut_top(&bar, 1), COLOR_INK);
    ui_hit_area(ui, bar, (WidgetAction){0}, NULL);
    bar.height = STATUS_BAR - 1;
    cut_left(&bar, CARD_INSET);
    build_place(editor, cut_left(&bar, SIDE_PANEL - CARD_INSET));
    command_build(editor, COMMAND_ZOOM_IN, cut_right(&bar, UI_ROW), false);
    char zoom[WORD_SIZE];
    snprintf(zoom, sizeof zoom, "%d%%", editor->viewport.cell_side * 100 / CELL_ART_PX);
    ui_button(
        ui, cut_right(&bar, 2 * UI_ROW),
        (UiButton){NULL, zoom, "editor:show_all", .action = {VERB_COMMAND, COMMAND_SHOW_ALL, 0}});
    command_build(editor, COMMAND_ZOOM_OUT, cut_right(&bar, UI_ROW), false);

    PhraseText buffer;
    Color color;
    PhraseText status = finding_words_of_status(editor, tabs_verdict(editor, &buffer, &color));
    const char *verdict = status.text;
    WidgetAction opens_check = {VERB_COMMAND, COMMAND_TAB + TAB_CHECK, 0};
    Rect place = cut_right(&bar, ui_label_width(ui, verdict) + 2 * CARD_INSET);
    if (ui_hit_area(ui, place, opens_check, "editor:tab_check")) {
        ui_fill(ui, place, UI_LINE);
    }
    ui_label(ui, verdict, place, color, ALIGN_CENTRE);
    int warnings = editor->checker.problems.warning_count;
    if (warnings > 0) {
        ui_button(ui, cut_right(&bar, 2 * UI_ROW),
                  (UiButton){"check", number_text(warnings).text, "editor:warnings",
                             .action = opens_check});
    }
    ui_hit_area(ui, bar, (WidgetAction){0}, hint(editor));
    ui_label(ui, hint(editor), bar, editor->gesture.type >= GESTURE_PASTE ? COLOR_GOLD : UI_QUIET,
             ALIGN_LEFT);
}

/* Only while some of the stage is out of view. */
static void build_minimap(Editor *editor, Rect frame)
{
    Ui *ui = &editor->ui;
    const Viewport *viewport = &editor->viewport;
    Area stage = design_area(editor_design(editor));
    Rect whole = viewport_rect(viewport, stage);
    Rect seen = rect_overlap(whole, viewport->frame);
    if (seen.width == whole.width && seen.height == whole.height &&
        editor->gesture.type != GESTURE_MINIMAP) {
        return;
    }
    float scale = fminf((float)int_min(MINIMAP_WIDTH + frame.width / 8, frame.width / 2) /
                            (float)stage.columns,
                        (float)MINIMAP_HEIGHT / (float)stage.rows);
    scale = scale >= 1 ? fminf(floorf(scale), 2) : scale;
    Point size = {int_max(UI_GAP, (int)((float)stage.columns * scale)),
                  int_max(UI_GAP, (int)((float)stage.rows * scale))};
    Rect map = {frame.x + frame.width - size.x - CARD_INSET,
                frame.y + frame.height - size.y - CARD_INSET, size.x, size.y};
    ui_card(ui, rect_inset(map, -2));
    Draw draw = draw_at(map.x, map.y, Z_UI);
    draw.scale_x = (float)size.x / (float)stage.columns;
    draw.scale_y = (float)size.y / (float)stage.rows;
    draw_list_add(&ui->list, editor_view_minimap(editor->view), draw);
    Rect box = {map.x + (int)((int64_t)(seen.x - whole.x) * size.x / whole.width),
                map.y + (int)((int64_t)(seen.y - whole.y) * size.y / whole.height),
                int_max(1, seen.width * size.x / whole.width),
                int_max(1, seen.height * size.y / whole.height)};
    ui_outline(ui, rect_inset(box, -1), COLOR_PAPER);
    ui_hit_area(ui, map, (WidgetAction){VERB_MINIMAP, 0, 0}, NULL);
}

/* Each lies just outside its edge, in the middle of the part that shows. */
static void build_edge_handles(Editor *editor, Rect frame)
{
    Rect stage = viewport_in_ui(
        &editor->viewport, viewport_rect(&editor->viewport, design_area(editor_design(editor))));
    Rect seen = rect_overlap(stage, frame);
    Point along = {seen.x + (seen.width - HANDLE_LENGTH) / 2,
                   seen.y + (seen.height - HANDLE_LENGTH) / 2};
    const Rect handles[STAGE_EDGES] = {
        {stage.x - HANDLE_WIDTH - UI_GAP, along.y, HANDLE_WIDTH, HANDLE_LENGTH},
        {along.x, stage.y - HANDLE_WIDTH - UI_GAP, HANDLE_LENGTH, HANDLE_WIDTH},
        {stage.x + stage.width + UI_GAP, along.y, HANDLE_WIDTH, HANDLE_LENGTH},
        {along.x, stage.y + stage.height + UI_GAP, HANDLE_LENGTH, HANDLE_WIDTH},
    };
    for (int edge = 0; edge < STAGE_EDGES; edge++) {
        bool hovered = ui_hit_area(&editor->ui, rect_inset(handles[edge], -2),
                                   (WidgetAction){VERB_EDGE, edge, 0}, "editor:handle_tip");
        ui_plate(&editor->ui, rect_inset(handles[edge], 1), hovered ? COLOR_GOLD : COLOR_DUSK);
    }
}

/* As large as fits in a corner, with a whole number of the window's pixels to each of the game's.
 */
static void build_look_preview(Editor *editor, Rect frame)
{
    Sprite picture;
    if (!editor->look_preview || editor_chosen(editor) ||
        !look_preview_picture(editor->look_preview, &picture)) {
        return;
    }
    int zoom = editor->viewport.frame.width * 2 / 3 / TARGET_WIDTH;
    zoom = int_min(zoom, editor->viewport.frame.height * 3 / 4 / TARGET_HEIGHT);
    float scale = (zoom > 0 ? (float)zoom : 0.5F) / (float)editor->viewport.scale;
    Point size = {(int)(TARGET_WIDTH * scale), (int)(TARGET_HEIGHT * scale)};
    Rect place = {frame.x + frame.width - size.x - 2, frame.y + 3, size.x, size.y};
    ui_card(&editor->ui, rect_inset(place, -1));
    ui_hit_area(&editor->ui, place, (WidgetAction){0}, "editor:look_tip");
    Draw draw = draw_at(place.x, place.y, Z_UI);
    draw.scale_x = draw.scale_y = scale;
    draw_list_add(&editor->ui.list, picture, draw);
}

/* A note at the foot of the frame's left side. It lets clicks through. */
static int build_note(Ui *ui, Rect frame, int bottom, const char *text, Color color)
{
    int width = int_min(ui_label_width(ui, text), frame.width - 4 * CARD_INSET);
    int height = ui_paragraph_height(ui, text, width) + 2 * CARD_INSET;
    Rect box = {frame.x + CARD_INSET, bottom - height, width + 2 * CARD_INSET, height};
    ui_plate(ui, box, color_faded(COLOR_INK, 0.92F));
    ui_outline(ui, box, color);
    ui_paragraph(ui, text, (Point){box.x + CARD_INSET, box.y + CARD_INSET}, width, COLOR_PAPER);
    return box.y - UI_GAP;
}

static void build_notes(Editor *editor, Rect frame)
{
    Ui *ui = &editor->ui;
    const Checker *checker = &editor->checker;
    int bottom = frame.y + frame.height - CARD_INSET;
    if (editor->plane != PLANE_TILES) {
        PhraseText name = tabs_layer_name(editor, editor->plane);
        bottom = build_note(ui, frame, bottom,
                            phrase_fill(ui->art, "editor:on_layer", name.text).text, COLOR_SKY);
    }
    if (editor->message_ticks > 0) {
        bottom = build_note(ui, frame, bottom, editor->message.text,
                            editor->message_is_bad ? COLOR_FLAME : COLOR_MOSS);
    }
    for (int i = 0; i < checker_location_count(checker); i++) {
        Location location = checker->locations[i];
        if (location.type != LOCATION_NONE && editor->cursor_is_on_stage &&
            location.cell.x == editor->cursor.x && location.cell.y == editor->cursor.y) {
            const Problem *problem = &checker->problems.items[i];
            build_note(ui, frame, bottom, problem_words(problem), problem_color(problem));
            break;
        }
    }
}

static bool is_on_text_box(const Editor *editor)
{
    const Widget *widget = ui_find(&editor->ui, editor->ui.mouse);
    return widget && widget->action.verb == VERB_TEXT_BOX;
}

void bars_build(Editor *editor)
{
    Ui *ui = &editor->ui;
    const Viewport *viewport = &editor->viewport;
    int scale = viewport->scale;
    Point size = {(viewport->size.x + scale - 1) / scale, (viewport->size.y + scale - 1) / scale};
    GestureType gesture = editor->gesture.type;
    editor_refresh(editor);
    ui_begin(ui, size,
             (Point){floor_div(editor->mouse.x, scale), floor_div(editor->mouse.y, scale)});
    ui->ignores_mouse = editor->dialog.about != DIALOG_NONE || editor->panning ||
                        (gesture != GESTURE_NONE && gesture < GESTURE_PASTE);
    Rect frame = viewport_in_ui(viewport, viewport->frame);
    int status_top = frame.y + frame.height;
    if (gesture == GESTURE_NONE) {
        build_edge_handles(editor, frame);
    }
    guides_build_labels(editor, frame);
    findings_build_marks(editor, frame);
    handles_build(editor);
    build_minimap(editor, frame);
    build_look_preview(editor, frame);
    build_notes(editor, frame);
    tabs_build(editor, (Rect){0, TOP_BAR, SIDE_PANEL, frame.height});
    card_build(editor, frame);
    build_top_bar(editor, (Rect){0, 0, size.x, TOP_BAR});
    build_status_bar(editor, (Rect){0, status_top, size.x, size.y - status_top});
    if (text_box_is_open(editor)) {
        text_box_build(editor);
    }
    if (editor->dialog.about != DIALOG_NONE) {
        ui->ignores_mouse = false;
        dialog_build(editor);
        if (editor->dialog.about == DIALOG_HELP) {
            help_build(editor);
        }
    } else if (editor->still_ticks >= TIP_DELAY_TICKS &&
               (editor->typing.field == FIELD_NONE || is_on_text_box(editor))) {
        ui_draw_tip(ui);
    }
}
