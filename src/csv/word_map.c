#include <kodama/csv/word_map.h>

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 };

static const uint32_t FNV_START = 2166136261U;
static const uint32_t FNV_PRIME = 16777619U;

/* The word's entry, or the free one where it belongs. */
static WordEntry *entry_for(const WordMap *map, const char *word)
{
    uint32_t hash = FNV_START;
    for (const char *c = word; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * FNV_PRIME;
    }
    for (;; hash++) {
        WordEntry *entry = &map->entries[hash & (uint32_t)(map->capacity - 1)];
        if (!entry->word[0] || strcmp(entry->word, word) == 0) {
            return entry;
        }
    }
}

static bool grow(WordMap *map)
{
    WordMap grown = {.count = map->count,
                     .capacity = map->capacity > 0 ? map->capacity * 2 : FIRST_CAPACITY};
    grown.entries = calloc((size_t)grown.capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (int i = 0; i < map->capacity; i++) {
        if (map->entries[i].word[0]) {
            *entry_for(&grown, map->entries[i].word) = map->entries[i];
        }
    }
    free(map->entries);
    *map = grown;
    return true;
}

int *word_map_find(const WordMap *map, const char *text)
{
    char word[WORD_SIZE];
    if (map->count == 0 || !word_fold(text, word)) {
        return NULL;
    }
    WordEntry *entry = entry_for(map, word);
    return entry->word[0] ? &entry->value : NULL;
}

bool word_map_put(WordMap *map, const char *text, int value)
{
    WordEntry added = {.value = value};
    if (!text[0] || !word_fold(text, added.word)) {
        return false;
    }
    if (map->count >= map->capacity / 2 && !grow(map)) {
        return false;
    }
    WordEntry *entry = entry_for(map, added.word);
    map->count += !entry->word[0];
    *entry = added;
    return true;
}

void word_map_free(WordMap *map)
{
    free(map->entries);
    *map = (WordMap){0};
}
