/* The [stage] section. */

#include "codes.h"
#include <kodama/csv/dates.h>
#include <kodama/csv/sections.h>
#include <kodama/os/path.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_FORMAT, KEY_NAME, KEY_AUTHOR, KEY_THEME, KEY_ABILITIES, KEY_WAKE, KEY_COUNT };
enum { VALUE = 1 }; /* its column */

static const char *const KEYS[KEY_COUNT] = {"format", "name",      "author",
                                            "theme",  "abilities", "wake"};

const char *const STAGE_THEMES[STAGE_THEME_COUNT] = {"forest", "caves", "summit"};

bool settings_has_key(const char *text)
{
    return word_find(text, KEYS, KEY_COUNT) >= 0;
}

CsvValue settings_split(const Csv *csv, char key[WORD_SIZE])
{
    const char *text = csv_cell(csv, 0);
    const char *colon = strchr(text, ':');
    const char *value = word_split(text, key);
    if (!(value && settings_has_key(key)) && colon && colon - text < WORD_SIZE) {
        const char *end = colon;
        word_trim(&text, &end);
        snprintf(key, WORD_SIZE, "%.*s", (int)(end - text), text);
        value = colon + 1 + strspn(colon + 1, " ");
    }
    if (!value || !settings_has_key(key)) {
        word_fold(csv_cell(csv, 0), key);
        return csv_value(csv, VALUE);
    }
    return value[0] ? (CsvValue){0, value} : csv_value(csv, VALUE);
}

void settings_refuse_newer_format(Csv *csv)
{
    char key[WORD_SIZE];
    CsvValue value = settings_split(csv, key);
    if (word_equals(key, KEYS[KEY_FORMAT])) {
        section_refuse_newer_format(csv, value, STAGE_FORMAT_VERSION);
    }
}

/* A spreadsheet has no reason to touch name=1-1, or a text with an apostrophe in front. */
static void read_name(Loader *loader, CsvValue value)
{
    Csv *csv = loader->csv;
    char origins[2][WORD_SIZE];
    bool is_safe = value.column == 0 || csv_is_guarded(csv, value.column);
    int count = is_safe ? 0 : date_origins(value.text, origins);
    char *stem = path_stem(loader->path);
    const char *name = count == 1 ? origins[0] : value.text;
    for (int i = 0; i < count && stem; i++) {
        name = strcmp(origins[i], stem) == 0 ? origins[i] : name;
    }
    if (name != value.text) {
        csv_warn(
            csv, value.column,
            "a spreadsheet has made the date \"%s\" of the name, which was read as %s; to keep "
            "a name as it is, write it in one cell, as in name=%s",
            value.text, name, name);
    } else if (count > 0) {
        csv_warn(csv, value.column,
                 "a spreadsheet may have made the date \"%s\" of the name %s or %s; to keep a name "
                 "as it is, write it in one cell, as in name=%s",
                 value.text, origins[0], origins[1], origins[0]);
    }
    loader->file->name = loader_copy_text(loader, name);
    free(stem);
}

static void read_theme(Loader *loader, CsvValue value)
{
    int theme = 0;
    csv_value_choice(loader->csv, value, STAGE_THEMES, STAGE_THEME_COUNT, &theme);
    loader->file->theme = STAGE_THEMES[theme];
}

static void read_abilities(Loader *loader, CsvValue value)
{
    Csv *csv = loader->csv;
    const char *names[ABILITY_COUNT + 1] = {[ABILITY_COUNT] = "none"};
    for (int i = 0; i < ABILITY_COUNT; i++) {
        names[i] = ability_name(i);
    }
    const int none = 1 << ABILITY_COUNT;
    int named = 0;
    for (int column = value.column; column < csv_count(csv); column++) {
        const char *list = column == value.column ? value.text : csv_cell(csv, column);
        char word[WORD_SIZE];
        while (!csv_has_given_up(csv) && word_next(&list, word)) {
            int ability = word_find(word, names, COUNT_OF(names));
            Suggestion suggestion = {.typed = word};
            if (ability >= 0) {
                named |= 1 << ability;
            } else {
                csv_error(csv, column, "unknown ability \"%s\"%s", word,
                          suggestion_among(&suggestion, names, COUNT_OF(names)));
            }
        }
    }
    if (named > none) {
        csv_error(csv, value.column, "\"none\" cannot stand beside an ability");
    }
    loader->abilities = named & ~none;
}

static void read_wake(Loader *loader, CsvValue value)
{
    int cells = WAKE_ALL;
    if (!word_equals(value.text, "all")) {
        csv_value_int(loader->csv, value, 0, INT_MAX, &cells);
    }
    loader->wake_cells = int_min(cells, WAKE_ALL);
}

static void read_value(Loader *loader, int key, CsvValue value)
{
    Csv *csv = loader->csv;
    switch (key) {
    case KEY_FORMAT:
        csv_value_int(csv, value, 1, STAGE_FORMAT_VERSION, &(int){0});
        break;
    case KEY_NAME:
        read_name(loader, value);
        break;
    case KEY_AUTHOR:
        loader->file->author = loader_copy_text(loader, value.text);
        break;
    case KEY_THEME:
        read_theme(loader, value);
        break;
    case KEY_WAKE:
        read_wake(loader, value);
        break;
    default:
        read_abilities(loader, value);
        return;
    }
    csv_expect_end(csv, value.column + 1);
}

/* False if the rest of the section is better left unread. */
static bool report_unknown_key(Loader *loader)
{
    Csv *csv = loader->csv;
    const char *key = csv_cell(csv, 0);
    if (csv_count(csv) > VALUE + 1 && (!key[0] || codes_is_cell(loader, key))) {
        csv_error(csv, 0,
                  "this row is under [stage], but is no key,value; does it need [tiles] or "
                  "[characters] above it?");
        return false;
    }
    if (!key[0]) {
        csv_error(csv, 0, "a key is missing here, so nothing reads \"%s\"", csv_cell(csv, VALUE));
        return true;
    }
    Suggestion suggestion = {.typed = key, .however_far = true};
    csv_warn(csv, 0, "unknown key \"%s\"%s", key, suggestion_among(&suggestion, KEYS, KEY_COUNT));
    return true;
}

void settings_read(Loader *loader)
{
    Csv *csv = loader->csv;
    loader->file->theme = STAGE_THEMES[0];
    loader->abilities = ABILITIES_DEFAULT;
    loader->wake_cells = WAKE_DEFAULT;
    CsvMark seen[KEY_COUNT] = {{0}};
    bool reading = outline_enter(loader, SECTION_STAGE);
    while (reading && section_next(csv)) {
        char name[WORD_SIZE];
        CsvValue value = settings_split(csv, name);
        int key = word_find(name, KEYS, KEY_COUNT);
        if (key < 0) {
            bool header =
                word_equals(csv_cell(csv, 0), "key") && word_equals(csv_cell(csv, VALUE), "value");
            reading = header || report_unknown_key(loader);
        } else if (seen[key].line > 0) {
            csv_error(csv, 0, "a second \"%s\"; the first is at %s", KEYS[key],
                      csv_cell_name(seen[key], 0).text);
        } else if (csv_count(csv) > value.column) {
            seen[key] = csv_mark(csv);
            read_value(loader, key, value);
        } else if (key == KEY_ABILITIES) {
            csv_warn(csv, VALUE,
                     "no abilities are named, so the hero has all of them; for "
                     "none, write none");
        }
    }
}
