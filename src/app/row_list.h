/* A scrolling panel of rows, each with a small picture and two lines, over a panel for a note on
 * the chosen one. */
#pragma once

#include "menu.h"

#include <kodama/view/thumbnail.h>

enum { ROW_LIST_WIDTH = 216, ROW_LIST_PADDING = 11, ROW_WORDS_WIDTH = 132 };

/* The rows are numbered from `first` to before `end`. */
typedef struct {
    int cursor;
    int first, end;
    int first_shown;
    int held_ticks;
} RowList;

/* Moves the cursor, and is true if it has moved. There must be a row. */
bool row_list_tick(App *app, RowList *rows, Intent intent);

/* Where one row's parts go. */
typedef struct {
    int index;
    Point picture, words;
    Color color; /* of its first line */
} RowPlace;

typedef void RowDrawer(App *app, void *context, RowPlace row, DrawList *list);

/* Returns the inside of the note's panel. */
Rect row_list_draw(App *app, RowList *rows, const char *heading, RowDrawer *draw_row, void *context,
                   int age, DrawList *list);

/* A letter in place of a row's picture. */
void row_draw_mark(const App *app, const char *mark, Point corner, Color color, DrawList *list);

/* A whole row that does something: a mark, and the phrase with that key. */
void row_draw_action(const App *app, const char *mark, const char *label, RowPlace row,
                     DrawList *list);

/* Two buttons along the foot of a note, of which left and right choose one. */
void row_draw_choice(const App *app, const char *first, const char *second, bool second_is_chosen,
                     Rect note, DrawList *list);
