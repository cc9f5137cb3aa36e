/* A design as a few arrays of numbers, to copy it and to keep what an edit changed. */
#pragma once

#include <kodama/stage/design.h>

/* Numbers in a row that all differ from what they were by the same bits. */
typedef struct {
    int32_t part, first, count, bits;
} Difference;

/* It leads from either of two designs to the other. A zeroed Change is none. */
typedef struct {
    Difference *items;
    int count, capacity;
} Change;

/* Each is false if memory runs out, and then leaves the design as it was. */
bool change_find(Change *change, const Design *a, const Design *b);
bool change_apply(const Change *change, Design *design);
bool design_assign(Design *design, const Design *other);

void design_free(Design *design);

/* Makes a plane this large, with its first cell moved to `size.x`, `size.y`. */
bool design_reshape(Design *design, int plane, Area size);

Actor actor_make(Kind kind, Cell cell);

/* compare.c. Whether both are one stage, in whatever order they hold its characters. They share
 * their texts. */
bool design_says_the_same(const Design *a, const Design *b, bool *no_memory);
