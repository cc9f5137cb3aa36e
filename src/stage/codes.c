#include <kodama/stage/codes.h>

#include "read/legend.h"
#include "theme_places.h"

#include <kodama/os/path.h>

#include <stdlib.h>

const char *meaning_name(Meaning meaning)
{
    return meaning < TILE_COUNT ? tile_name(meaning_tile(meaning))
                                : kind_name(meaning_kind(meaning));
}

const char *meaning_code(Meaning meaning)
{
    return meaning < TILE_COUNT ? tile_code(meaning_tile(meaning))
                                : kind_info(meaning_kind(meaning))->code;
}

Spellings meaning_spellings(Meaning meaning)
{
    /* Stages of 0.1.0 have these for the slopes. In Excel, the first opens the menu. */
    const char *old = meaning == TILE_SLOPE_UP ? "/" : meaning == TILE_SLOPE_DOWN ? "\\" : NULL;
    return (Spellings){{meaning_name(meaning), meaning_code(meaning), old}};
}

Meaning meaning_find(const char *text)
{
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        Spellings spellings = meaning_spellings(meaning);
        for (const char **word = spellings.words; *word; word++) {
            if (word_equals(text, *word)) {
                return meaning;
            }
        }
    }
    return NO_MEANING;
}

Meaning meaning_next(Meaning meaning)
{
    meaning += meaning + 1 == meaning_of_kind(KIND_NONE) ? 2 : 1;
    return meaning < MEANING_COUNT ? meaning : NO_MEANING;
}

bool tile_id_read(const char *text, uint32_t *id)
{
    int64_t number = 0;
    if (!word_integer(text, &number) || number < INT32_MIN || number > UINT32_MAX) {
        return false;
    }
    *id = (uint32_t)number;
    return true;
}

static bool add_decoration_names(DecorationNames *list, const ThemeLevel *level, const char *path,
                                 Problems *problems)
{
    Csv *csv = theme_open_table(level, path, problems);
    bool has_header = csv && csv_next(csv);
    int column = 0;
    for (int i = 0; has_header && i < csv_count(csv); i++) {
        column = word_equals(csv_cell(csv, i), "decoration") ? i : column;
    }
    for (int row = 0; has_header && row < MAX_DECORATIONS && csv_next(csv); row++) {
        const char *name = csv_cell(csv, column);
        bool is_new = true;
        for (int i = 0; level->is_own && i < list->count; i++) {
            is_new &= strcmp(list->names[i], name) != 0;
        }
        if (is_new) {
            list->names =
                array_reserve(list->names, &list->capacity, list->count + 1, sizeof(char *));
            list->names[list->count++] = string_copy(name);
        }
    }
    return csv_close(csv);
}

bool decoration_names_load(DecorationNames *list, const ThemeFile *theme, Problems *problems)
{
    *list = (DecorationNames){0};
    bool ok = true;
    for (int i = theme->level_count - 1; ok && i >= 0; i--) {
        char *path = path_join(theme->levels[i].folder, "decorations.csv");
        if (i == theme->level_count - 1 || file_exists(path)) {
            ok = add_decoration_names(list, &theme->levels[i], path, problems);
        }
        free(path);
    }
    return ok;
}

void decoration_names_free(DecorationNames *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (DecorationNames){0};
}
