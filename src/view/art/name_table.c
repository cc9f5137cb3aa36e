#include "name_table.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

/* The entry that holds the name, or the free one where it belongs. */
static NameEntry *locate(const NameTable *table, const char *name)
{
    size_t index = 0;
    for (const char *letter = name; *letter; letter++) {
        index = index * 131 + (unsigned char)*letter;
    }
    for (;; index++) {
        NameEntry *entry = &table->entries[index % table->capacity];
        if (!entry->name || strcmp(entry->name, name) == 0) {
            return entry;
        }
    }
}

static bool grow(NameTable *table)
{
    NameTable grown = {NULL, table->count, table->capacity * 2 + FIRST_CAPACITY + 1};
    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].name) {
            *locate(&grown, table->entries[i].name) = table->entries[i];
        }
    }
    free(table->entries);
    *table = grown;
    return true;
}

void *name_table_find(const NameTable *table, const char *name)
{
    return table->count > 0 ? locate(table, name)->value : NULL;
}

void *name_table_add(NameTable *table, const char *name, size_t value_size)
{
    if (table->count * 3 >= table->capacity && !grow(table)) {
        return NULL;
    }
    NameEntry entry = {string_copy(name), calloc(1, value_size)};
    if (!entry.name || !entry.value) {
        free(entry.name);
        free(entry.value);
        return NULL;
    }
    *locate(table, name) = entry;
    table->count++;
    return entry.value;
}

void name_table_free(NameTable *table, void (*free_value)(void *value))
{
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].name) {
            free(table->entries[i].name);
            free_value(table->entries[i].value);
        }
    }
    free(table->entries);
    *table = (NameTable){0};
}
