#include "errors.h"

#include "menu.h"

#include <kodama/os/path.h>
#include <kodama/view/panel.h>

#include <stdlib.h>

enum { TOP = 3, SIDE = 4, PADDING = 10, GAP = 7, MAX_SHOWN = 4, LAST_START_Y = 75 };

const Problem *errors_find(const Problems *problems, int number)
{
    for (int i = 0; i < problems->count; i++) {
        if (problems->items[i].severity == SEVERITY_ERROR && number-- == 0) {
            return &problems->items[i];
        }
    }
    return NULL;
}

char *errors_describe(const Problems *problems, int number)
{
    const Problem *error = errors_find(problems, number);
    if (!error) {
        return NULL;
    }
    return error->line > 0 ? string_format("Line %d: %s", error->line, error->message)
                           : string_copy(error->message);
}

/* Draws a text and frees it. Returns the height that it took. */
static int draw_paragraph(const Art *art, DrawList *list, char *text, int y, Color color, int lines)
{
    TextStyle style = text_style(color, Z_NOTICE + 1);
    style.max_width = TARGET_WIDTH - 2 * (SIDE + PADDING);
    style.max_lines = lines;
    TextSize size = text_draw(art, list, text ? text : "", (Point){SIDE + PADDING, y}, style);
    free(text);
    return size.height + GAP;
}

void errors_draw(const Art *art, DrawList *list, const Problems *problems, const char *advice)
{
    const Problem *first = errors_find(problems, 0);
    int count = problems->error_count;
    int y = TOP + PADDING;
    y += draw_paragraph(art, list,
                        string_format("%d error%s in %s", count, count == 1 ? "" : "s",
                                      first && first->file ? path_name(first->file) : "the stage"),
                        y, COLOR_FLAME, 1);
    int shown = 0;
    for (; shown < int_min(count, MAX_SHOWN) && y <= LAST_START_Y; shown++) {
        y += draw_paragraph(art, list, errors_describe(problems, shown), y, COLOR_PAPER, 4);
    }
    char *ending = shown < count
                       ? string_format("%d more: see kodama check. %s", count - shown, advice)
                       : string_copy(advice);
    y += draw_paragraph(art, list, ending, y, COLOR_QUIET, 2);
    Rect frame = {SIDE, TOP, TARGET_WIDTH - 2 * SIDE, y - GAP + PADDING - TOP};
    panel_draw(art, list, PANEL_MENU, frame, COLOR_WHITE, Z_NOTICE);
}
