/* What an edit changed in a design, to undo and to redo it. */
#pragma once

#include <kodama/stage/design.h>

/* Numbers in a row of one of the design's arrays, which all differ by the same bits. */
typedef struct {
    int32_t part, first, count, bits;
} Difference;

/* It leads from either of two designs to the other. A zeroed Change is none. */
typedef struct {
    Difference *items; /* on the heap */
    int count, capacity;
} Change;

Change change_find(const Design *a, const Design *b);
void change_apply(const Change *change, Design *design);
