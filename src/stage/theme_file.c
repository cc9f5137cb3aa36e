/* The chain is followed down first, by each file's `base`. The other rows are then read from the
 * last base upward, since each level changes what those below it give. */

#include "theme_colors.h"
#include "theme_places.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum {
    KEY_BASE = THEME_VALUE_COUNT,
    KEY_COLORS,
    KEY_RECOLOR,
    KEY_COLOURS,
    KEY_RECOLOUR,
    KEY_COUNT
};
enum { VALUE_COLUMN_INDEX = 1 };

static const char *const KEYS[KEY_COUNT] = {"style",    "footsteps", "music",  "boss_music",
                                            "ambience", "base",      "colors", "recolor",
                                            "colours",  "recolour"};

typedef struct {
    ThemeFile *theme;
    ThemePlaces places;
    Problems *problems;
    Csv *tables[THEME_MAX_LEVELS]; /* NULL for a level with no theme.csv */
    int place;                     /* of the last level */
} ChainReader;

static bool is_key(const void *context, const char *text)
{
    (void)context;
    return word_find(text, KEYS, KEY_COUNT) >= 0;
}

Csv *theme_open_table(const ThemeLevel *level, const char *path, Problems *problems)
{
    if (!level->is_own) {
        return csv_open(path, problems);
    }
    if (!file_is_regular_or_report(path, problems)) {
        return NULL;
    }
    if (file_exists(path) && !path_is_inside(path, level->root)) {
        problems_error(problems, (Place){.file = path},
                       "this is a link to a file outside the pack; put a copy in its place");
        return NULL;
    }
    Bytes bytes = {0};
    FileError error = file_read(path, THEME_MAX_FILE_BYTES, &bytes);
    if (error == EFBIG) {
        problems_error(problems, (Place){.file = path}, "this file may have %d KB at most",
                       THEME_MAX_FILE_BYTES / 1024);
    } else if (error) {
        problems_file_error(problems, path, "open", error);
    }
    Csv *csv = error ? NULL : csv_open_memory(path, bytes.data, bytes.size, problems);
    free(bytes.data);
    return csv;
}

static Csv *open_description(const ThemeLevel *level, Problems *problems)
{
    char *path = path_join(level->folder, THEME_FILE_NAME);
    Csv *csv = file_exists(path) ? theme_open_table(level, path, problems) : NULL;
    if (csv) {
        csv_expect_words(csv, is_key, NULL);
    }
    free(path);
    return csv;
}

/* It takes over the folder. */
static void add_level(ChainReader *reader, char *folder)
{
    ThemeFile *theme = reader->theme;
    const ThemePlace *place = &reader->places.items[reader->place];
    ThemeLevel *level = &theme->levels[theme->level_count];
    *level = (ThemeLevel){.root = string_copy(place->root), .is_own = place->is_own};
    level->folder = folder;
    reader->tables[theme->level_count++] = open_description(level, reader->problems);
}

static bool is_in_chain(const ThemeFile *theme, const char *folder)
{
    bool found = false;
    for (int i = 0; i < theme->level_count; i++) {
        found |= strcmp(theme->levels[i].folder, folder) == 0;
    }
    return found;
}

/* A base is looked for where its theme is, and onward. A theme that names itself means the next of
 * that name, so a pack's own `forest` can be based on the game's. */
static char *find_base(ChainReader *reader, Csv *csv)
{
    const ThemeFile *theme = reader->theme;
    const char *name = csv_cell(csv, VALUE_COLUMN_INDEX);
    bool is_itself = word_equals(name, path_name(theme->levels[theme->level_count - 1].folder));
    int first = reader->place + is_itself;
    int place = first;
    char *folder = theme_places_find(&reader->places, name, &place);
    if (folder ? is_in_chain(theme, folder) : is_itself && theme->assets) {
        csv_error(csv, VALUE_COLUMN_INDEX, "the bases run in a circle, back to \"%s\"", name);
    } else if (folder && theme->level_count == THEME_MAX_LEVELS) {
        csv_error(csv, VALUE_COLUMN_INDEX, "a theme can have %d bases under it at most",
                  THEME_MAX_LEVELS - 1);
    } else if (folder) {
        reader->place = place;
        return folder;
    } else if (theme->assets) {
        char *message = theme_places_explain(&reader->places, name, first);
        csv_error(csv, VALUE_COLUMN_INDEX, "%s", message);
        free(message);
    }
    free(folder);
    return NULL;
}

/* Leaves the table at the row that names its base. */
static bool go_to_base(Csv *csv)
{
    while (csv && csv_next(csv)) {
        if (word_equals(csv_cell(csv, 0), KEYS[KEY_BASE])) {
            return true;
        }
    }
    return false;
}

/* False if a base is named but was not found. */
static bool follow_bases(ChainReader *reader)
{
    while (go_to_base(reader->tables[reader->theme->level_count - 1])) {
        char *folder = find_base(reader, reader->tables[reader->theme->level_count - 1]);
        if (!folder) {
            return false;
        }
        add_level(reader, folder);
    }
    return true;
}

/* These two become part of a file's name. */
static bool is_suffix(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-") == strlen(text);
}

static void read_value(ThemeFile *theme, int level, ThemeKey key, Csv *csv)
{
    const char *text = csv_cell(csv, VALUE_COLUMN_INDEX);
    char word[WORD_SIZE];
    if (key == THEME_STYLE || key == THEME_FOOTSTEPS) {
        if (!word_fold(text, word) || !is_suffix(word)) {
            csv_error(csv, VALUE_COLUMN_INDEX,
                      "write one short word of the letters a to z, such as " THEME_USUAL);
            return;
        }
        text = word;
    }
    ThemeValue *value = &theme->values[key];
    if (text[0]) {
        free(value->text);
        free(value->file);
        *value =
            (ThemeValue){string_copy(text), path_join(theme->levels[level].folder, THEME_FILE_NAME),
                         level, csv_mark(csv).line};
    }
}

static void report_unknown_key(Csv *csv)
{
    const char *key = csv_cell(csv, 0);
    Suggestion suggestion = {.typed = key};
    if (!word_equals(key, "key") || !word_equals(csv_cell(csv, VALUE_COLUMN_INDEX), "value")) {
        csv_error(csv, 0, "unknown key \"%s\"%s", key,
                  suggestion_among(&suggestion, KEYS, KEY_COLOURS));
    }
}

static void read_level(ThemeFile *theme, int index, Csv *csv)
{
    ThemeLevel *level = &theme->levels[index];
    bool has_base = index < theme->level_count - 1;
    bool is_given[KEY_COLORS] = {false};
    csv_seek(csv, (CsvMark){0});
    while (csv_next(csv)) {
        int key = word_find(csv_cell(csv, 0), KEYS, KEY_COUNT);
        if (key < 0) {
            report_unknown_key(csv);
        } else if (key == KEY_COLORS || key == KEY_COLOURS) {
            theme_read_colors(theme, level, has_base, csv);
        } else if (key > KEY_COLORS && has_base) {
            theme_read_recolor(level, csv);
        } else if (key > KEY_COLORS) {
            csv_error(csv, 0, "there is no base to recolour; add a row such as base," THEME_USUAL);
        } else if (is_given[key]) {
            csv_error(csv, 0, "a second \"%s\"", KEYS[key]);
        } else {
            is_given[key] = true;
            csv_expect_end(csv, VALUE_COLUMN_INDEX + 1);
            if (key != KEY_BASE) {
                read_value(theme, index, (ThemeKey)key, csv);
            }
        }
    }
    theme_recolor_ramps(theme, level);
}

static void read_chain(ChainReader *reader, char *folder)
{
    ThemeFile *theme = reader->theme;
    int errors_before = reader->problems->error_count;
    add_level(reader, folder);
    bool is_whole = follow_bases(reader) && reader->problems->error_count == errors_before;
    for (int i = theme->level_count - 1; i >= 0; i--) {
        if (reader->tables[i] && is_whole) {
            read_level(theme, i, reader->tables[i]);
        }
        csv_close(reader->tables[i]);
        ThemeLevel *level = &theme->levels[i];
        level->is_shipped = !level->is_own && i == theme->level_count - 1 &&
                            strcmp(path_name(level->folder), theme_style(theme)) == 0;
    }
    const ThemeLevel *last = &theme->levels[theme->level_count - 1];
    char *atlas = path_join(last->folder, "sprites/things.csv");
    if (is_whole && last->is_own && !file_exists(atlas)) {
        char *path = path_join(last->folder, THEME_FILE_NAME);
        problems_error(reader->problems, (Place){path, 1, 1},
                       "the theme has neither a base nor sprites/things.csv; add a row such as "
                       "base," THEME_USUAL);
        free(path);
    }
    free(atlas);
}

bool theme_file_load(ThemeFile *theme, const char *name, ThemeSearch search, Problems *problems)
{
    int errors_before = problems->error_count;
    *theme = (ThemeFile){.assets = search.assets ? string_copy(search.assets) : NULL};
    ChainReader reader = {.theme = theme, .places = theme_places_of(search), .problems = problems};
    char *folder = theme_places_find(&reader.places, name, &reader.place);
    if (!folder && search.assets && word_equals(name, THEME_USUAL)) {
        /* The assets are damaged, which whatever needs one of their files will say. */
        reader.place = reader.places.count - 1;
        folder = path_join(reader.places.items[reader.place].folder, THEME_USUAL);
    }
    if (folder) {
        read_chain(&reader, folder);
    } else if (search.assets && !reader.places.error) {
        char *message = theme_places_explain(&reader.places, name, 0);
        problems_error(problems, (Place){.file = search.stage_path}, "%s", message);
        free(message);
    }
    if (reader.places.error) {
        problems_file_error(problems, "themes", "list", reader.places.error);
    }
    theme_places_free(&reader.places);
    return problems->error_count == errors_before;
}

void theme_file_free(ThemeFile *theme)
{
    for (int i = 0; i < theme->level_count; i++) {
        free(theme->levels[i].folder);
        free(theme->levels[i].root);
        free(theme->levels[i].changes);
    }
    for (int key = 0; key < THEME_VALUE_COUNT; key++) {
        free(theme->values[key].text);
        free(theme->values[key].file);
    }
    free(theme->ramps);
    free(theme->assets);
    *theme = (ThemeFile){0};
}

char *theme_file_path(const ThemeFile *theme, const char *name, int *level)
{
    for (int i = *level; i < theme->level_count; i++) {
        char *path = path_join(theme->levels[i].folder, name);
        if (file_exists(path)) {
            *level = i;
            return path;
        }
        free(path);
    }
    return NULL;
}

const char *theme_style(const ThemeFile *theme)
{
    const char *style = theme->values[THEME_STYLE].text;
    return style ? style : THEME_USUAL;
}

/* A level that sets only `style` takes that style's steps too. */
const char *theme_footsteps(const ThemeFile *theme)
{
    const ThemeValue *own = &theme->values[THEME_FOOTSTEPS];
    const ThemeValue *style = &theme->values[THEME_STYLE];
    return own->text && (!style->text || own->level <= style->level) ? own->text
                                                                     : theme_style(theme);
}

bool theme_is_shipped(const ThemeFile *theme)
{
    return theme->levels[0].is_shipped;
}
