/* The one hash table, from exact names to values on the heap. A zeroed NameTable is empty. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    void *value;
} NameEntry;

typedef struct {
    struct NameNode *nodes;
} NameTable;

void *name_table_find(const NameTable *table, const char *name); /* NULL if it is not there */

/* Adds a copy of a name that is not there yet, and returns its zeroed value, which never moves. */
void *name_table_add(NameTable *table, const char *name, size_t value_size);

/* The entries, in the order in which they were added. Both give NULL after the last. */
const NameEntry *name_table_first(const NameTable *table);
const NameEntry *name_table_next(const NameEntry *entry);

int name_table_count(const NameTable *table);

/* `free_value` is `free`, or a function that frees what a value holds and then the value. */
void name_table_free(NameTable *table, void (*free_value)(void *value));
