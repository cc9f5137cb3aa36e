/* Which part of the stage shows, and how large. */

#include "editor.h"

/* The interface is laid out for this much room at the least. */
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
    Viewport *view = &editor->view;
    Point window = editor->app->window;
    view->density = int_max(ceil_div(window.x, LARGEST_TARGET_WIDTH),
                            ceil_div(window.y, LARGEST_TARGET_HEIGHT));
    Point size = {int_max(1, window.x / view->density), int_max(1, window.y / view->density)};
    if (size.x == view->size.x && size.y == view->size.y) {
        return;
    }
    view->size = size;
    view->scale = int_clamp(int_min(size.x / LEAST_WIDTH, size.y / LEAST_HEIGHT), 1,
                            int_max(2, size.y / EASY_HEIGHT));
    int left = SIDE_PANEL * view->scale;
    view->frame = (Rect){left, TOP_BAR * view->scale, int_max(1, size.x - left),
                         int_max(1, size.y - (TOP_BAR + STATUS_BAR) * view->scale)};
    if (view->untouched) {
        viewport_show_start(editor);
    } else if (editor->work.document) {
        viewport_pan(editor, (Point){0, 0});
    }
}

Point viewport_locate(const Viewport *view, Vec place)
{
    return (Point){view->origin.x + (int)((int64_t)place.x * view->cell_side / CELL),
                   view->origin.y + (int)((int64_t)place.y * view->cell_side / CELL)};
}

/* A file may put a character anywhere at all. */
static int within_reason(int32_t cells)
{
    return int_clamp(cells, -2 * STAGE_MAX_SIDE, 2 * STAGE_MAX_SIDE);
}

Rect viewport_rect(const Viewport *view, Area area)
{
    int side = view->cell_side;
    return (Rect){view->origin.x + within_reason(area.x) * side,
                  view->origin.y + within_reason(area.y) * side, area.columns * side,
                  area.rows * side};
}

Cell viewport_cell(const Viewport *view, Point at)
{
    return (Cell){floor_div(at.x - view->origin.x, view->cell_side),
                  floor_div(at.y - view->origin.y, view->cell_side)};
}

static Point middle_of(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* Some of the stage always shows. */
void viewport_pan(Editor *editor, Point by)
{
    Viewport *view = &editor->view;
    Rect stage = viewport_rect(view, design_area(editor_design(editor)));
    Rect inner = rect_inset(view->frame, int_min(view->frame.width, view->frame.height) / 4);
    view->origin.x = int_clamp(stage.x + by.x, inner.x - stage.width, inner.x + inner.width);
    view->origin.y = int_clamp(stage.y + by.y, inner.y - stage.height, inner.y + inner.height);
    view->untouched &= by.x == 0 && by.y == 0;
}

void viewport_zoom(Editor *editor, int steps, Point about)
{
    Viewport *view = &editor->view;
    int level = 0;
    while (level < COUNT_OF(CELL_SIDES) - 1 && CELL_SIDES[level] < view->cell_side) {
        level++;
    }
    int side = CELL_SIDES[int_clamp(level + steps, 0, COUNT_OF(CELL_SIDES) - 1)];
    about = rect_contains(view->frame, about) ? about : middle_of(view->frame);
    view->origin.x = about.x - (about.x - view->origin.x) * side / view->cell_side;
    view->origin.y = about.y - (about.y - view->origin.y) * side / view->cell_side;
    view->cell_side = side;
    view->untouched = false;
    viewport_pan(editor, (Point){0, 0});
}

void viewport_centre(Editor *editor, Cell cell)
{
    Point wanted = middle_of(editor->view.frame);
    Point now = middle_of(viewport_rect(&editor->view, (Area){cell.x, cell.y, 1, 1}));
    viewport_pan(editor, (Point){wanted.x - now.x, wanted.y - now.y});
}

void viewport_reveal(Editor *editor, Cell cell)
{
    Rect at = viewport_rect(&editor->view, (Area){cell.x, cell.y, 1, 1});
    Rect room = rect_inset(editor->view.frame, MARGIN * editor->view.scale);
    viewport_pan(editor, (Point){int_clamp(at.x, room.x, room.x + room.width - at.width) - at.x,
                                 int_clamp(at.y, room.y, room.y + room.height - at.height) - at.y});
}

void viewport_show_all(Editor *editor)
{
    Viewport *view = &editor->view;
    Area stage = design_area(editor_design(editor));
    view->cell_side = CELL_SIDES[0];
    for (int level = 1; level < COUNT_OF(CELL_SIDES); level++) {
        if (stage.columns * CELL_SIDES[level] <= view->frame.width &&
            stage.rows * CELL_SIDES[level] <= view->frame.height) {
            view->cell_side = CELL_SIDES[level];
        }
    }
    viewport_centre(editor, (Cell){stage.columns / 2, stage.rows / 2});
}

/* Centred if it fits, and otherwise with no more than a margin showing outside it. */
static int tidy_origin(int origin, int length, int first, int room, int margin)
{
    return length + 2 * margin <= room
               ? first + (room - length) / 2
               : int_clamp(origin, first + room - margin - length, first + margin);
}

void viewport_show_start(Editor *editor)
{
    Viewport *view = &editor->view;
    editor_refresh(editor);
    view->cell_side = view->frame.width >= WORKING_COLUMNS * CELL_PX ? CELL_PX : CELL_ART_PX;
    Cell start = editor->has_preview ? editor->preview.stage.placements[HERO_SLOT].cell : (Cell){0};
    viewport_centre(editor, start);
    Rect stage = viewport_rect(view, design_area(editor_design(editor)));
    int margin = MARGIN * view->scale;
    view->origin.x = tidy_origin(stage.x, stage.width, view->frame.x, view->frame.width, margin);
    view->origin.y = tidy_origin(stage.y, stage.height, view->frame.y, view->frame.height, margin);
    view->untouched = true;
    editor->cursor = start;
}
