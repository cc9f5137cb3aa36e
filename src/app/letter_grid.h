/* The language's letters, for a player with a pad to pick from. Under them is a row of commands. */
#pragma once

#include "menu.h"

enum { LETTER_PITCH = 15, LETTER_GRID_MAX_ROWS = 16, LETTER_GRID_MAX_COLUMNS = 15 };

/* The other commands are letters: a space, and these two, which no text has. */
enum { PICKED_ERASE = 1, PICKED_DONE };

typedef struct {
    uint32_t letters[LETTER_GRID_MAX_ROWS][LETTER_GRID_MAX_COLUMNS];
    int lengths[LETTER_GRID_MAX_ROWS];
    int rows, columns;
    int row, column; /* of the cursor */
    int held_ticks;
} LetterGrid;

LetterGrid letter_grid_make(const Art *art);

/* Moves the cursor, and returns what was picked on this tick, or 0. */
uint32_t letter_grid_tick(App *app, LetterGrid *grid, Intent intent);

int letter_grid_height(const LetterGrid *grid);
void letter_grid_draw(const App *app, const LetterGrid *grid, int top,
                      DrawList *list); /* centred */
