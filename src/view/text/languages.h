/* The language files, as an Art holds them. */
#pragma once

#include "art/art_allowance.h"

#include <kodama/csv/name_table.h>
#include <kodama/view/art.h>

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

/* A pack's text/, which may be missing. Here a file with an error is a failure. */
bool languages_load_pack(Languages *languages, const Art *game, const char *pack_folder,
                         ArtAllowance *allowance, Problems *problems);

/* The language with this code, or else with a shorter form of it; or -1. */
int languages_find(const Languages *languages, const char *code);

void languages_free(Languages *languages);
