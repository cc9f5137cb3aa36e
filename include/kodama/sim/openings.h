/* What a lantern keeps open, as a list of cells: those of senders whose signal has latched, of
 * what has appeared or been unlocked, and of broken blocks. The cell of an ambush's enemy is listed
 * a second time if it is gone for good, and not merely won.
 *
 * A run that is played again from its buttons opens these itself. The list is for one that cannot
 * be, such as a saved game whose stage or rules have since changed. */
#pragma once

#include <kodama/sim/game.h>

/* A zeroed Openings is empty. */
typedef struct {
    Cell *cells;
    int count, capacity;
} Openings;

void openings_add(Openings *openings, Cell cell);
Openings openings_copy(const Openings *openings);
void openings_free(Openings *openings);

/* Those that the game's last lantern has kept. */
Openings openings_of(const Game *game);

/* How many of those there are. It allocates nothing. */
int openings_count(const Game *game);

/* For a run of which nothing is known but its lantern: all those that seem to lie behind it. */
Openings openings_guess(const Stage *stage, int32_t lantern);

/* Opens them in a game that has just started at a lantern, and passes over cells that now hold
 * nothing to open. True if it opened anything: the run is then not one that a replay can repeat. */
bool openings_apply(const Openings *openings, Game *game);
