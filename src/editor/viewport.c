/* Which part of the stage shows, and how large. */

#include "state.h"

/* The interface is laid out for this size at the least. */
enum { LEAST_WIDTH = 480, LEAST_HEIGHT = 360, EASY_HEIGHT = 480, MARGIN = 20 };

/* It opens at the larger zoom only if that shows so many. */
enum { WORKING_COLUMNS = 20 };

static const int CELL_SIDES[] = {1, 2, 3, 6, 12, 24, 48, 72, 96, 144};

static int ceil_div(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

void viewport_fit_window(Editor *editor)
{
    Viewport *viewport = &editor->viewport;
    Point window = editor->window;
    viewport->density = int_max(ceil_div(window.x, LARGEST_TARGET_WIDTH),
                                ceil_div(window.y, LARGEST_TARGET_HEIGHT));
    Point size = {int_max(1, window.x / viewport->density),
                  int_max(1, window.y / viewport->density)};
    if (size.x == viewport->size.x && size.y == viewport->size.y) {
        return;
    }
    viewport->size = size;
    viewport->scale = int_clamp(int_min(size.x / LEAST_WIDTH, size.y / LEAST_HEIGHT), 1,
                                int_max(2, size.y / EASY_HEIGHT));
    int left = SIDE_PANEL * viewport->scale;
    viewport->frame = (Rect){left, TOP_BAR * viewport->scale, int_max(1, size.x - left),
                             int_max(1, size.y - (TOP_BAR + STATUS_BAR) * viewport->scale)};
    if (viewport->untouched) {
        viewport_show_start(editor);
    } else if (editor->file.document) {
        viewport_pan(editor, (Point){0, 0});
    }
}

Point viewport_locate(const Viewport *viewport, Vec place)
{
    return (Point){viewport->origin.x + (int)((int64_t)place.x * viewport->cell_side / CELL),
                   viewport->origin.y + (int)((int64_t)place.y * viewport->cell_side / CELL)};
}

/* A file may put a character anywhere at all. */
static int clamp_cells(int32_t cells)
{
    return int_clamp(cells, -2 * STAGE_MAX_SIDE, 2 * STAGE_MAX_SIDE);
}

Rect viewport_rect(const Viewport *viewport, Area area)
{
    int side = viewport->cell_side;
    return (Rect){viewport->origin.x + clamp_cells(area.x) * side,
                  viewport->origin.y + clamp_cells(area.y) * side, area.columns * side,
                  area.rows * side};
}

Cell viewport_cell(const Viewport *viewport, Point at)
{
    return (Cell){floor_div(at.x - viewport->origin.x, viewport->cell_side),
                  floor_div(at.y - viewport->origin.y, viewport->cell_side)};
}

Rect viewport_box(const Viewport *viewport, Box box)
{
    Point first = viewport_locate(viewport, vec(box.left, box.top));
    Point last = viewport_locate(viewport, vec(box.right, box.bottom));
    return (Rect){first.x, first.y, last.x - first.x, last.y - first.y};
}

Point viewport_middle(const Viewport *viewport, Cell cell)
{
    return rect_middle(viewport_rect(viewport, (Area){cell.x, cell.y, 1, 1}));
}

Rect viewport_in_ui(const Viewport *viewport, Rect rect)
{
    return (Rect){floor_div(rect.x, viewport->scale), floor_div(rect.y, viewport->scale),
                  rect.width / viewport->scale, rect.height / viewport->scale};
}

/* Some of the stage always shows. */
void viewport_pan(Editor *editor, Point by)
{
    Viewport *viewport = &editor->viewport;
    Rect stage = viewport_rect(viewport, design_area(editor_design(editor)));
    Rect inner =
        rect_inset(viewport->frame, int_min(viewport->frame.width, viewport->frame.height) / 4);
    viewport->origin.x = int_clamp(stage.x + by.x, inner.x - stage.width, inner.x + inner.width);
    viewport->origin.y = int_clamp(stage.y + by.y, inner.y - stage.height, inner.y + inner.height);
    viewport->untouched &= by.x == 0 && by.y == 0;
}

void viewport_zoom(Editor *editor, int steps, Point about)
{
    Viewport *viewport = &editor->viewport;
    int level = 0;
    while (level < COUNT_OF(CELL_SIDES) - 1 && CELL_SIDES[level] < viewport->cell_side) {
        level++;
    }
    int side = CELL_SIDES[int_clamp(level + steps, 0, COUNT_OF(CELL_SIDES) - 1)];
    about = rect_contains(viewport->frame, about) ? about : rect_middle(viewport->frame);
    viewport->origin.x = about.x - (about.x - viewport->origin.x) * side / viewport->cell_side;
    viewport->origin.y = about.y - (about.y - viewport->origin.y) * side / viewport->cell_side;
    viewport->cell_side = side;
    viewport->untouched = false;
    viewport_pan(editor, (Point){0, 0});
}

void viewport_centre(Editor *editor, Cell cell)
{
    Point wanted = rect_middle(editor->viewport.frame);
    Point now = viewport_middle(&editor->viewport, cell);
    viewport_pan(editor, (Point){wanted.x - now.x, wanted.y - now.y});
}

void viewport_reveal(Editor *editor, Cell cell)
{
    Rect at = viewport_rect(&editor->viewport, (Area){cell.x, cell.y, 1, 1});
    Rect visible = rect_inset(editor->viewport.frame, MARGIN * editor->viewport.scale);
    viewport_pan(
        editor, (Point){int_clamp(at.x, visible.x, visible.x + visible.width - at.width) - at.x,
                        int_clamp(at.y, visible.y, visible.y + visible.height - at.height) - at.y});
}

void viewport_show_all(Editor *editor)
{
    Viewport *viewport = &editor->viewport;
    Area stage = design_area(editor_design(editor));
    viewport->cell_side = CELL_SIDES[0];
    for (int level = 1; level < COUNT_OF(CELL_SIDES); level++) {
        if (stage.columns * CELL_SIDES[level] <= viewport->frame.width &&
            stage.rows * CELL_SIDES[level] <= viewport->frame.height) {
            viewport->cell_side = CELL_SIDES[level];
        }
    }
    viewport_centre(editor, (Cell){stage.columns / 2, stage.rows / 2});
}

/* Centred if it fits, and otherwise with no more than a margin showing outside it. */
static int tidy_origin(int origin, int length, int first, int visible, int margin)
{
    return length + 2 * margin <= visible
               ? first + (visible - length) / 2
               : int_clamp(origin, first + visible - margin - length, first + margin);
}

void viewport_show_start(Editor *editor)
{
    Viewport *viewport = &editor->viewport;
    editor_refresh(editor);
    viewport->cell_side =
        viewport->frame.width >= WORKING_COLUMNS * CELL_PX ? CELL_PX : CELL_ART_PX;
    Cell start = editor->preview.stage.placements[HERO_SLOT].cell;
    viewport_centre(editor, start);
    Rect stage = viewport_rect(viewport, design_area(editor_design(editor)));
    int margin = MARGIN * viewport->scale;
    viewport->origin.x =
        tidy_origin(stage.x, stage.width, viewport->frame.x, viewport->frame.width, margin);
    viewport->origin.y =
        tidy_origin(stage.y, stage.height, viewport->frame.y, viewport->frame.height, margin);
    viewport->untouched = true;
    editor->cursor = start;
}
