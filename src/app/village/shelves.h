/* Wares laid out in rows, and a cursor that moves among them. */
#pragma once

#include <kodama/platform/controls.h>
#include <kodama/sim/speaker.h>
#include <kodama/store/inventory.h>

enum { MAX_SHELVES = 6, SHELF_LENGTH = 7 };

typedef struct {
    Ware first;
    int count;
} Shelf;

typedef struct {
    Shelf rows[MAX_SHELVES];
    int count;
    int row, column; /* the cursor's */
} Shelves;

/* With STALL_NONE, all that can be put on and taken off. */
Shelves shelves_of(Stall stall);

Ware shelves_ware(const Shelves *shelves, int row, int column);

/* True if the cursor has moved. It wraps at each end. */
bool shelves_move(Shelves *shelves, Actions directions);
