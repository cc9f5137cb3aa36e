/* What the pointer does on the stage. It is the mouse, or the arrow keys and Enter. */

#include "state.h"

static bool places_kinds(const Editor *editor)
{
    return editor->plane == PLANE_TILES && editor->brush.type == SWATCH_KIND;
}

static int32_t brush_value(Editor *editor)
{
    const DesignLayer *layer = editor_layer(editor);
    if (!layer) {
        return editor->brush.index;
    }
    return layer->type == LAYER_TILESET ? tileset_cell((uint32_t)editor->tile_id)
                                        : design_intern(editor_design(editor), editor->decoration);
}

static void apply(Editor *editor, Cell cell)
{
    Design *design = editor_design(editor);
    if (editor->gesture.erases && editor->gesture.keeps_tiles) {
        const DesignPlacement *placement = design_placement_at(design, cell);
        links_remove_with_path(design, placement ? placement->key : 0);
    } else if (editor->gesture.erases) {
        design_clear(design, editor->plane, (Area){cell.x, cell.y, 1, 1});
    } else if (places_kinds(editor)) {
        design_place(design, (Kind)editor->brush.index, cell);
    } else {
        design_paint(design, editor->plane, cell, brush_value(editor));
    }
    editor_touch(editor);
}

/* The mouse may cross many cells between two of its events. */
static void apply_along(Editor *editor, Cell from, Cell to)
{
    int steps = int_max(int_abs(to.x - from.x), int_abs(to.y - from.y));
    for (int i = 1; i <= steps; i++) {
        apply(editor, (Cell){from.x + floor_div(2 * (to.x - from.x) * i + steps, 2 * steps),
                             from.y + floor_div(2 * (to.y - from.y) * i + steps, 2 * steps)});
    }
}

static Area area_in_stage(const Editor *editor, Cell a, Cell b)
{
    Area stage = design_area(editor_design(editor));
    Area area = area_between(a, b);
    Rect both = rect_overlap((Rect){0, 0, stage.columns, stage.rows},
                             (Rect){area.x, area.y, area.columns, area.rows});
    return both.width > 0 && both.height > 0 ? (Area){both.x, both.y, both.width, both.height}
                                             : (Area){0};
}

static void apply_rectangle(Editor *editor)
{
    Design *design = editor_design(editor);
    Area area = area_in_stage(editor, editor->gesture.from, editor->gesture.to);
    editor_revert(editor);
    if (editor->gesture.erases) {
        design_clear(design, editor->plane, area);
    } else if (places_kinds(editor)) {
        for (int i = 0; i < int_min(area.columns * area.rows, STAGE_MAX_PLACED); i++) {
            apply(editor, (Cell){area.x + i % area.columns, area.y + i / area.columns});
        }
    } else {
        design_paint_area(design, editor->plane, area, brush_value(editor));
    }
}

static void pick(Editor *editor)
{
    const Design *design = editor_design(editor);
    const DesignLayer *layer = editor_layer(editor);
    const DesignPlacement *placement = layer ? NULL : picking_character(editor, editor->cursor);
    int32_t value = design_cell(design, editor->plane, editor->cursor);
    editor->tool = editor->tool == TOOL_PICKER ? editor->drawing_tool : editor->tool;
    if (!layer) {
        tools_use_brush(editor, placement ? (Swatch){SWATCH_KIND, placement->kind}
                                          : (Swatch){SWATCH_TILE, int_max(value, TILE_AIR)});
    } else if (layer->type == LAYER_TILESET && tileset_cell_id(value) != LAYER_EMPTY) {
        editor->tile_id = (int32_t)tileset_cell_id(value);
    } else if (layer->type == LAYER_DECORATIONS && value) {
        word_fold(design_text(design, value), editor->decoration);
    }
}

static bool is_large(Kind kind)
{
    const KindInfo *info = kind_info(kind);
    return info->size.x > CELL || info->size.y > CELL || info->options[0].name ||
           (info->roles & (ROLE_UNSEEN | ROLE_KEY));
}

static bool is_container(const Editor *editor, const DesignPlacement *placement)
{
    (void)editor;
    return kind_is_container((Kind)placement->kind);
}

/* False unless the pointer is on a container that can hold the brush's kind. */
static bool put_inside(Editor *editor, Kind kind)
{
    Design *design = editor_design(editor);
    const DesignPlacement *container =
        picking_character_or_area(editor, editor->cursor, is_container);
    if (!container || link_start_refusal(LINK_INSIDE, kind) || !design_has_room_for(design, kind)) {
        return false;
    }
    int32_t key = container->key;
    links_add(design, LINK_INSIDE, design_add_placement(design, kind, container->cell)->key, key);
    editor_commit(editor);
    editor_show_message(editor,
                        phrase_fill(editor->ui.art, "editor:linked_inside", kind_name(kind),
                                    editor_name_of(editor, key))
                            .text,
                        false);
    return true;
}

/* Pointing at the ground means the cell above it. Small things are drawn in rows, an area is
 * dragged out, and anything else is put down once and then follows the pointer. */
static void put_down(Editor *editor)
{
    Design *design = editor_design(editor);
    Kind kind = (Kind)editor->brush.index;
    Cell cell = editor->cursor;
    int32_t tile = design_cell(design, PLANE_TILES, cell);
    if (put_inside(editor, kind)) {
        return;
    }
    cell.y -= tile > 0 && tile_is_block((Tile)tile) && !kind_lies_anywhere(kind);
    const DesignPlacement *placement = design_place(design, kind, cell);
    editor_touch(editor);
    editor->chosen = placement ? placement->key : 0;
    if (!placement) {
        bool is_full = design->head.placement_count >= STAGE_MAX_PLACED;
        editor_show_message(editor, is_full ? "editor:full" : "editor:no_room", true);
    }
    editor->gesture.type = !placement                           ? GESTURE_NONE
                           : kind_info(kind)->roles & ROLE_AREA ? GESTURE_DRAW_AREA
                           : is_large(kind)                     ? GESTURE_MOVE_PLACEMENT
                                                                : GESTURE_STROKE;
}

static void begin_selecting(Editor *editor)
{
    const DesignPlacement *placement =
        editor->plane == PLANE_TILES ? picking_character(editor, editor->cursor) : NULL;
    if (area_contains(editor->selection, editor->cursor)) {
        editor->gesture.type = GESTURE_MOVE_SELECTION;
        return;
    }
    /* An unseen area is dragged by its inside only once it is chosen, so that cells in it can be
     * selected. */
    const DesignPlacement *chosen = editor_chosen(editor);
    if (!placement && chosen && area_contains(design_placement_area(chosen), editor->cursor)) {
        placement = chosen;
    }
    editor->chosen = placement ? placement->key : 0;
    editor->selection = (Area){0};
    editor->gesture.type = placement ? GESTURE_MOVE_PLACEMENT : GESTURE_MARQUEE;
}

static void begin_drawing(Editor *editor, Tool tool)
{
    Design *design = editor_design(editor);
    Gesture *gesture = &editor->gesture;
    const DesignPlacement *placement =
        editor->plane == PLANE_TILES ? picking_character(editor, editor->cursor) : NULL;
    editor->hidden_layers &= ~(1U << editor->plane >> PLANE_FIRST_LAYER);
    if (tool == TOOL_RECTANGLE) {
        gesture->type = GESTURE_RECTANGLE;
        apply_rectangle(editor);
    } else if (tool == TOOL_FILL && (gesture->erases || !places_kinds(editor))) {
        design_fill(design, editor->plane, editor->cursor,
                    gesture->erases ? 0 : brush_value(editor),
                    area_contains(editor->selection, editor->cursor) ? editor->selection
                                                                     : design_area(design));
        editor_commit(editor);
    } else if (!gesture->erases && places_kinds(editor)) {
        put_down(editor);
    } else {
        /* A stroke that starts on a character takes only characters. */
        gesture->type = GESTURE_STROKE;
        gesture->keeps_tiles = gesture->erases && placement;
        apply(editor, gesture->keeps_tiles ? placement->cell : editor->cursor);
    }
}

void tools_press(Editor *editor, bool erases, bool picks)
{
    Gesture *gesture = &editor->gesture;
    const DesignLayer *layer = editor_layer(editor);
    Tool tool = editor->tool;
    if (gesture->type >= GESTURE_PASTE && erases) {
        tools_cancel(editor);
    } else if (gesture->type == GESTURE_PASTE) {
        gesture->type = GESTURE_NONE;
        editor_commit(editor);
    } else if (gesture->type != GESTURE_NONE) {
        return;
    } else if (picks || (tool == TOOL_PICKER && !erases)) {
        pick(editor);
    } else if (layer && layer->type == LAYER_PICTURE) {
        editor_show_message(editor, "editor:is_picture", true);
    } else {
        *gesture = (Gesture){
            .from = editor->cursor, .to = editor->cursor, .erases = erases || tool == TOOL_ERASER};
        if (tool == TOOL_SELECT && !erases) {
            begin_selecting(editor);
        } else if (tool == TOOL_RECTANGLE || editor->cursor_is_on_stage) {
            editor->chosen = 0;
            begin_drawing(editor, tool);
        }
    }
}

/* As far as the area stays inside the stage. */
Cell tools_area_shift(const Editor *editor, Cell by)
{
    Area stage = design_area(editor_design(editor));
    Area area = editor->selection;
    return (Cell){int_clamp(by.x, -area.x, stage.columns - area.x - area.columns),
                  int_clamp(by.y, -area.y, stage.rows - area.y - area.rows)};
}

static Cell gesture_shift(const Gesture *gesture)
{
    return (Cell){gesture->to.x - gesture->from.x, gesture->to.y - gesture->from.y};
}

void tools_show_paste(Editor *editor)
{
    Area size = editor->clip.area;
    editor_revert(editor);
    design_paste(editor_design(editor), editor->plane, &editor->clip,
                 (Cell){editor->cursor.x - size.columns / 2, editor->cursor.y - size.rows / 2});
}

void tools_set_destination(Editor *editor, Cell cell)
{
    DesignPlacement *placement = editor_chosen(editor);
    Area stage = design_area(editor_design(editor));
    for (int i = 0; placement && i < MAX_OPTIONS; i++) {
        OptionType type = kind_info((Kind)placement->kind)->options[i].type;
        if (type == OPTION_COLUMN) {
            placement->options[i] = int_clamp(cell.x, 0, stage.columns - 1);
        } else if (type == OPTION_ROW) {
            placement->options[i] = int_clamp(cell.y, 0, stage.rows - 1);
        }
    }
    editor_touch(editor);
}

/* The edges that are held follow the pointer, and stop at the opposite ones. */
static void drag_area(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    Cell first = gesture->from;
    Cell last = gesture->to;
    if (gesture->type == GESTURE_RESIZE_AREA) {
        Area old = gesture->area;
        Cell by = gesture_shift(gesture);
        first = (Cell){old.x, old.y};
        last = (Cell){old.x + old.columns - 1, old.y + old.rows - 1};
        first.x = gesture->what >> EDGE_LEFT & 1 ? int_min(first.x + by.x, last.x) : first.x;
        first.y = gesture->what >> EDGE_TOP & 1 ? int_min(first.y + by.y, last.y) : first.y;
        last.x = gesture->what >> EDGE_RIGHT & 1 ? int_max(last.x + by.x, first.x) : last.x;
        last.y = gesture->what >> EDGE_BOTTOM & 1 ? int_max(last.y + by.y, first.y) : last.y;
    }
    Area area = area_in_stage(editor, first, last);
    if (area.columns > 0 && editor_chosen(editor)) {
        design_set_placement_area(editor_chosen(editor), area);
        editor_touch(editor);
    }
}

void tools_move(Editor *editor)
{
    Design *design = editor_design(editor);
    Gesture *gesture = &editor->gesture;
    Cell last = gesture->to;
    Cell now = editor->cursor;
    if (last.x == now.x && last.y == now.y) {
        return;
    }
    gesture->to = now;
    if (gesture->type == GESTURE_STROKE) {
        apply_along(editor, last, now);
    } else if (gesture->type == GESTURE_RECTANGLE) {
        apply_rectangle(editor);
    } else if (gesture->type == GESTURE_MARQUEE) {
        editor->selection = area_in_stage(editor, gesture->from, now);
    } else if (gesture->type == GESTURE_MOVE_PLACEMENT && editor_chosen(editor)) {
        links_move_placement(design, editor_chosen(editor), (Cell){now.x - last.x, now.y - last.y});
        editor_touch(editor);
    } else if (gesture->type == GESTURE_MOVE_SELECTION) {
        editor_revert(editor);
        design_move(design, editor->plane, editor->selection,
                    tools_area_shift(editor, gesture_shift(gesture)));
    } else if (gesture->type == GESTURE_DRAW_AREA || gesture->type == GESTURE_RESIZE_AREA) {
        drag_area(editor);
    } else if (gesture->type == GESTURE_DESTINATION) {
        tools_set_destination(editor, now);
    } else if (gesture->type == GESTURE_PASTE) {
        tools_show_paste(editor);
    }
}

Area tools_selection(const Editor *editor)
{
    Area area = editor->selection;
    if (editor->gesture.type == GESTURE_MOVE_SELECTION) {
        Cell by = tools_area_shift(editor, gesture_shift(&editor->gesture));
        area.x += by.x;
        area.y += by.y;
    }
    return area;
}

Margins tools_edge_margins(const Editor *editor)
{
    Area stage = design_area(editor_design(editor));
    Cell by = gesture_shift(&editor->gesture);
    int edge = editor->gesture.what;
    int outward[] = {-by.x, -by.y, by.x, by.y};
    int length = edge % 2 ? stage.rows : stage.columns;
    int longest =
        int_min(STAGE_MAX_SIDE, STAGE_MAX_CELLS / (edge % 2 ? stage.columns : stage.rows));
    return margins_on((StageEdge)edge,
                      int_clamp(length + outward[edge], DESIGN_MIN_SIDE, longest) - length);
}

void tools_resize(Editor *editor, Margins margins)
{
    if (!design_resize(editor_design(editor), margins)) {
        editor_show_message(editor, "editor:size_limit", true);
        return;
    }
    editor_commit(editor);
    editor->selection = (Area){0};
    path_trace_free(&editor->played);
    viewport_pan(editor, (Point){-margins.left * editor->viewport.cell_side,
                                 -margins.top * editor->viewport.cell_side});
}

void tools_release(Editor *editor)
{
    GestureType type = editor->gesture.type;
    if (type == GESTURE_NONE || type >= GESTURE_PASTE) {
        return;
    }
    if (type == GESTURE_EDGE) {
        tools_resize(editor, tools_edge_margins(editor));
    }
    if (type == GESTURE_MARQUEE && editor->selection.columns == 0 && editor->plane == PLANE_TILES) {
        const DesignPlacement *area = picking_character_or_area(editor, editor->cursor, NULL);
        editor->chosen = area ? area->key : 0;
    }
    editor->selection = tools_selection(editor);
    editor->gesture.type = GESTURE_NONE;
    editor_commit(editor);
}

void tools_cancel(Editor *editor)
{
    editor->gesture.type = GESTURE_NONE;
    editor_revert(editor);
}
