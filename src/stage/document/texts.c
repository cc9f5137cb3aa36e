#include "texts.h"

#include <kodama/csv/words.h>
#include <kodama/sim/hash.h>

#include <stdlib.h>
#include <string.h>

enum { FIRST_TABLE_SIZE = 256 };

static TextId *find(const Texts *texts, const char *text)
{
    uint64_t hash = HASH_SEED;
    for (const char *at = text; *at; at++) {
        hash = hash_add(hash, (unsigned char)*at);
    }
    for (;; hash++) {
        TextId *entry = &texts->table[hash % (uint64_t)texts->table_size];
        if (*entry == 0 || strcmp(texts->items[*entry - 1], text) == 0) {
            return entry;
        }
    }
}

static bool make_room(Texts *texts)
{
    char **items = array_reserve(texts->items, &texts->capacity, texts->count + 1, sizeof *items);
    texts->items = items ? items : texts->items;
    if (!items || texts->count * 2 < texts->table_size) {
        return items;
    }
    int size = int_max(FIRST_TABLE_SIZE, texts->table_size * 2);
    TextId *table = calloc((size_t)size, sizeof *table);
    if (!table) {
        return false;
    }
    free(texts->table);
    texts->table = table;
    texts->table_size = size;
    for (int i = 0; i < texts->count; i++) {
        *find(texts, items[i]) = i + 1;
    }
    return true;
}

/* Exactly as it is. -1 if memory runs out. */
static TextId texts_add(Texts *texts, const char *text)
{
    if (!text[0]) {
        return 0;
    }
    if (!make_room(texts)) {
        return -1;
    }
    TextId *entry = find(texts, text);
    if (*entry == 0) {
        texts->items[texts->count] = string_copy(text);
        if (!texts->items[texts->count]) {
            return -1;
        }
        *entry = ++texts->count;
    }
    return *entry;
}

void texts_free(Texts *texts)
{
    for (int i = 0; i < texts->count; i++) {
        free(texts->items[i]);
    }
    free(texts->items);
    free(texts->table);
    *texts = (Texts){0};
}

const char *design_text(const Design *design, TextId id)
{
    return id > 0 ? design->texts->items[id - 1] : "";
}

TextId design_intern(Design *design, const char *text)
{
    const char *end = text + strlen(text);
    word_trim(&text, &end);
    char *trimmed = *end ? string_format("%.*s", (int)(end - text), text) : NULL;
    TextId id = *end && !trimmed ? -1 : texts_add(design->texts, trimmed ? trimmed : text);
    free(trimmed);
    design->failed |= id < 0;
    return int_max(id, 0);
}
