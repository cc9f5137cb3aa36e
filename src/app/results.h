/* The rows of a card that sums something up. Their values appear one by one. */
#pragma once

#include "menu.h"

enum { MAX_RESULTS = 7 };

typedef struct {
    const char *label;
    char value[32];
    bool perfect;
} Result;

typedef struct {
    Result rows[MAX_RESULTS];
    int count;
} Results;

Result *results_add(Results *results, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

void results_tick(App *app, const Results *results, int age);

/* The card's age when whatever follows the rows is due. */
int results_end_age(const Results *results);

/* The part of the body that lies under the rows, as wide as they are. */
Rect results_below(const Results *results, Rect body);

/* With the rule under them. */
int results_height(const Results *results);
void results_draw(const App *app, const Results *results, Rect body, int age, DrawList *list);
