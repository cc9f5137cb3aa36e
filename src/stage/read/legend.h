/* What codes, names and tile ids stand for in one file: the game's own, and over them those of its
 * [legend]. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/csv/word_map.h>
#include <kodama/stage/codes.h>

enum { ASCII_COUNT = 128 };

typedef struct {
    WordMap codes, tile_ids; /* to a Meaning */
    Meaning
        letters[ASCII_COUNT]; /* the codes of one letter again, since nearly every cell is one */
} Legend;

Legend legend_make(void); /* with the game's own */

/* With only those of release 0.1.0, to tell cells from titles and notes. A stored stage may have
 * the title "Wind" or a line of underscores, so no later name or code may decide that. */
Legend legend_make_original(void);

void legend_free(Legend *legend);

/* For a code that is no tile id. */
void legend_put(Legend *legend, const char *code, Meaning meaning);

/* Each is NO_MEANING if it stands for nothing. */
Meaning legend_find(const Legend *legend, const char *text);
Meaning legend_find_id(const Legend *legend, uint32_t id);

/* A code or a tile id: something that a grid can hold. */
bool legend_is_cell(const Legend *legend, const char *text);

/* The kind that a name, a code, 0 or 1 stands for. KIND_NONE, with an error, if there is none. */
Kind legend_read_kind(const Legend *legend, Csv *csv, CsvValue value);

/* The word that a tile id is kept under, which is without its flips. */
const char *tile_id_word(uint32_t id, char word[WORD_SIZE]);

/* Offers every name from this one on, and returns the suggestion's text. */
const char *suggest_meaning(Suggestion *suggestion, Meaning first);

/* codes.c. The game's own words for it, which end with NULL. */
typedef struct {
    const char *words[4];
} Spellings;

Spellings meaning_spellings(Meaning meaning);
