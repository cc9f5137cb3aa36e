#include "errors.h"

#include "menu.h"

#include <kodama/os/path.h>
#include <kodama/view/panel.h>

#include <stdlib.h>

enum { TOP = 3, SIDE = 4, PADDING = 10, GAP = 7, MAX_SHOWN = 4, LAST_START_Y = 75 };

char *errors_describe(const Art *art, const Problems *problems, int number)
{
    const Problem *error = problems_find_error(problems, number);
    if (!error) {
        return NULL;
    }
    if (error->line <= 0) {
        return string_copy(error->message);
    }
    NumberText line = number_text(error->line);
    return art ? string_copy(phrase_fill(art, "errors:line", line.text, error->message).text)
               : string_format("Line %s: %s", line.text, error->message);
}

char *errors_summary(const Problems *problems)
{
    const Problem *error = problems_find_error(problems, 0);
    return string_format("%s: %s", path_name(error->file), error->message);
}

/* Draws a text and frees it. Returns the height that it took. */
static int draw_paragraph(const Art *art, DrawList *list, char *text, int y, Color color, int lines)
{
    TextStyle style = text_style(color, Z_NOTICE + 1);
    style.max_width = draw_list_width(list) - 2 * (SIDE + PADDING);
    style.max_lines = lines;
    TextSize size = text_draw(art, list, text ? text : "", (Point){SIDE + PADDING, y}, style);
    free(text);
    return size.height + GAP;
}

void errors_draw(const Art *art, DrawList *list, const Problems *problems, const char *advice)
{
    const Problem *first = problems_find_error(problems, 0);
    int count = problems->error_count;
    int y = TOP + PADDING;
    const char *file =
        first && first->file ? path_name(first->file) : phrase(art, "errors:the_stage");
    PhraseText heading =
        phrase_fill(art, count == 1 ? "errors:one" : "errors:many", file, number_text(count).text);
    y += draw_paragraph(art, list, string_copy(heading.text), y, COLOR_FLAME, 1);
    int shown = 0;
    for (; shown < int_min(count, MAX_SHOWN) && y <= LAST_START_Y; shown++) {
        y += draw_paragraph(art, list, errors_describe(art, problems, shown), y, COLOR_PAPER, 4);
    }
    PhraseText more =
        phrase_fill(art, "errors:more", number_text(count - shown).text, phrase(art, advice));
    char *ending = string_copy(shown < count ? more.text : phrase(art, advice));
    y += draw_paragraph(art, list, ending, y, COLOR_QUIET, 2);
    Rect frame = {SIDE, TOP, draw_list_width(list) - 2 * SIDE, y - GAP + PADDING - TOP};
    panel_draw(art, list, PANEL_MENU, frame, COLOR_WHITE, Z_NOTICE);
}
