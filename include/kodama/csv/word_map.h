/* A table from words, in any of their spellings, to numbers. A zeroed WordMap is empty. */
#pragma once

#include <kodama/csv/name_table.h>
#include <kodama/csv/words.h>

typedef struct {
    NameTable words; /* as word_fold spells them */
} WordMap;

int *word_map_find(const WordMap *map, const char *text); /* NULL if the word is not there */

/* Adds the word, or changes its number. False if it is empty or too long. */
bool word_map_put(WordMap *map, const char *text, int value);

void word_map_free(WordMap *map);
