/* The texts of one document, each kept once and for good, so that any earlier state can name them.
 */
#pragma once

#include <kodama/stage/design.h>

/* A zeroed Texts is empty. */
struct Texts {
    char **items; /* the one with id 1 is the first */
    int count, capacity;
    TextId *table; /* by hash; 0 is free */
    int table_size;
};

void texts_free(Texts *texts);
