#include <kodama/csv/word_map.h>

#include <stdlib.h>

int *word_map_find(const WordMap *map, const char *text)
{
    char word[WORD_SIZE];
    return word_fold(text, word) ? name_table_find(&map->words, word) : NULL;
}

bool word_map_put(WordMap *map, const char *text, int value)
{
    char word[WORD_SIZE];
    if (!text[0] || !word_fold(text, word)) {
        return false;
    }
    int *number = name_table_find(&map->words, word);
    if (!number) {
        number = name_table_add(&map->words, word, sizeof *number);
    }
    *number = value;
    return true;
}

void word_map_free(WordMap *map)
{
    name_table_free(&map->words, free);
}
