/* Scenarios whose characters are written as a stage maker would write them. */
#pragma once

#include "scenario.h"

/* A flat floor, 60 cells wide, on which things stand in row 8. It has a roof over row 3, and the
 * hero starts at x = 2. `rows` are those of [characters], and `floor` may replace the first cells
 * of row 9, one code a cell. */
void make_stage(Scenario *s, const char *floor, const char *rows);

/* The character that was placed in this column, or NULL if it is not there just now. */
Character *placed_in(Scenario *s, Kind kind, int x);

bool gate_is_up(Scenario *s, int x);
bool gate_is_down(Scenario *s, int x);
void run_to(Scenario *s, int x);
void retry_once(Scenario *s);

/* Takes it out as a last blow would. */
void beat(Scenario *s, Character *enemy);

/* Starts at the last lantern with no buttons to play again, as a saved game or a reload may. */
void resume(Scenario *s);
