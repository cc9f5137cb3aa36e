/* A hash table from names to values on the heap. A zeroed NameTable is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *name;
    void *value;
} NameEntry;

typedef struct {
    NameEntry *entries; /* a free one has no name */
    size_t count, capacity;
} NameTable;

void *name_table_find(const NameTable *table, const char *name);

/* Adds a name that is not there yet, and returns its zeroed value. NULL if memory runs out. */
void *name_table_add(NameTable *table, const char *name, size_t value_size);

void name_table_free(NameTable *table, void (*free_value)(void *value));
