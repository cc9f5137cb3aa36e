/* The language files, as an Art holds them. */
#pragma once

#include <kodama/csv/name_table.h>
#include <kodama/csv/problems.h>

typedef struct {
    char *code;
    NameTable phrases; /* of strings */
} Language;

/* A zeroed Languages has none. */
typedef struct {
    Language *items;
    int count, capacity;
    int chosen;
} Languages;

/* The English file must be there and valid. Any other file with an error is left out, with a
 * warning. */
bool languages_load(Languages *languages, const char *assets_folder, Problems *problems);
void languages_free(Languages *languages);
