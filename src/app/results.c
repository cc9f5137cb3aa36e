#include "results.h"

enum { INSET = 14, SECTION_GAP = 8, REVEAL_TICKS = 10 };

Result *results_add(Results *results, const char *label, const char *format, ...)
{
    Result *result = &results->rows[results->count++];
    result->label = label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->value, sizeof result->value, format, arguments);
    va_end(arguments);
    return result;
}

void results_tick(App *app, const Results *results, int age)
{
    if (age % REVEAL_TICKS == 0 && age / REVEAL_TICKS <= results->count) {
        cues_add(&app->cues, SOUND_MENU_TALLY);
    }
}

int results_end_age(const Results *results)
{
    return (results->count + 1) * REVEAL_TICKS;
}

Rect results_below(const Results *results, Rect body)
{
    int height = results_height(results);
    return (Rect){body.x + INSET, body.y + height, body.width - 2 * INSET, body.height - height};
}

int results_height(const Results *results)
{
    return results->count * MENU_ROW_HEIGHT + SECTION_GAP;
}

void results_draw(const App *app, const Results *results, Rect body, int age, DrawList *list)
{
    const Art *art = app->setup.art;
    Point left = {body.x + INSET, body.y};
    Point right = {body.x + body.width - INSET, body.y};
    for (int i = 0; i < results->count; i++) {
        const Result *result = &results->rows[i];
        left.y = right.y = body.y + i * MENU_ROW_HEIGHT;
        /* A label may hold a player's name, which is cut short before it reaches the value. */
        TextStyle style = menu_text_style(COLOR_QUIET, ALIGN_LEFT);
        style.max_width = right.x - left.x - text_measure(art, result->value, style).width;
        style.max_lines = 1;
        text_draw(art, list, phrase(art, result->label), left, style);
        if (i < age / REVEAL_TICKS) {
            Color color = result->perfect ? COLOR_MOSS : COLOR_PAPER;
            menu_draw_text(app, result->value, right, color, ALIGN_RIGHT, list);
        }
    }
    Rect rule = {left.x, body.y + results->count * MENU_ROW_HEIGHT, right.x - left.x, 1};
    draw_list_fill(list, rule, COLOR_DUSK, Z_HIGHLIGHT);
}
