#include <kodama/csv/name_table.h>

#include <kodama/os/memory.h>

#define uthash_malloc memory_alloc
#include <uthash.h>

typedef struct NameNode {
    NameEntry entry; /* first, so that a pointer to it is one to the node */
    UT_hash_handle hh;
    char name[];
} NameNode;

void *name_table_find(const NameTable *table, const char *name)
{
    NameNode *node = NULL;
    HASH_FIND_STR(table->nodes, name, node);
    return node ? node->entry.value : NULL;
}

void *name_table_add(NameTable *table, const char *name, size_t value_size)
{
    size_t size = strlen(name) + 1;
    NameNode *node = memory_alloc(sizeof *node + size);
    node->entry = (NameEntry){memcpy(node->name, name, size), memory_alloc(value_size)};
    HASH_ADD_STR(table->nodes, name, node);
    return node->entry.value;
}

const NameEntry *name_table_first(const NameTable *table)
{
    return (const NameEntry *)table->nodes;
}

const NameEntry *name_table_next(const NameEntry *entry)
{
    return ((const NameNode *)entry)->hh.next;
}

int name_table_count(const NameTable *table)
{
    return (int)HASH_COUNT(table->nodes);
}

void name_table_free(NameTable *table, void (*free_value)(void *value))
{
    NameNode *node = table->nodes;
    HASH_CLEAR(hh, table->nodes);
    while (node) {
        NameNode *next = node->hh.next;
        free_value(node->entry.value);
        free(node);
        node = next;
    }
}
