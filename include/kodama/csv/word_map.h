/* A hash table from words, in any of their spellings, to numbers. A zeroed WordMap is empty. */
#pragma once

#include <kodama/csv/words.h>

typedef struct {
    char word[WORD_SIZE]; /* "" in a free entry */
    int value;
} WordEntry;

typedef struct {
    WordEntry *entries;
    int count, capacity;
} WordMap;

/* NULL if the word is not there. The pointer lasts until the next word_map_put. */
int *word_map_find(const WordMap *map, const char *text);

/* False if memory runs out, or the word is empty or too long. */
bool word_map_put(WordMap *map, const char *text, int value);

void word_map_free(WordMap *map);
