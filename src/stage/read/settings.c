/* The [stage] section. */

#include "codes.h"
#include <kodama/csv/sections.h>

#include <limits.h>

enum { KEY_FORMAT, KEY_NAME, KEY_AUTHOR, KEY_THEME, KEY_ABILITIES, KEY_WAKE, KEY_COUNT };
enum { VALUE = 1 }; /* its column */

static const char *const KEYS[KEY_COUNT] = {"format", "name",      "author",
                                            "theme",  "abilities", "wake"};

const char *const STAGE_THEMES[STAGE_THEME_COUNT] = {"forest", "caves", "summit"};

bool settings_has_key(const char *text)
{
    return word_find(text, KEYS, KEY_COUNT) >= 0;
}

void settings_refuse_newer_format(Csv *csv)
{
    if (word_equals(csv_cell(csv, 0), KEYS[KEY_FORMAT])) {
        section_refuse_newer_format(csv, VALUE, STAGE_FORMAT_VERSION);
    }
}

static void read_theme(Loader *loader)
{
    int theme = 0;
    csv_choice(loader->csv, VALUE, STAGE_THEMES, STAGE_THEME_COUNT, &theme);
    loader->file->theme = STAGE_THEMES[theme];
}

static void read_abilities(Loader *loader)
{
    Csv *csv = loader->csv;
    const char *names[ABILITY_COUNT + 1] = {[ABILITY_COUNT] = "none"};
    for (int i = 0; i < ABILITY_COUNT; i++) {
        names[i] = ability_name(i);
    }
    const int none = 1 << ABILITY_COUNT;
    int named = 0;
    for (int column = VALUE; column < csv_count(csv); column++) {
        const char *list = csv_cell(csv, column);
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
        csv_error(csv, VALUE, "\"none\" cannot stand beside an ability");
    }
    loader->abilities = named & ~none;
}

static void read_wake(Loader *loader)
{
    int cells = WAKE_ALL;
    if (!word_equals(csv_cell(loader->csv, VALUE), "all")) {
        csv_int(loader->csv, VALUE, 0, INT_MAX, &cells);
    }
    loader->wake_cells = int_min(cells, WAKE_ALL);
}

static void read_value(Loader *loader, int key)
{
    Csv *csv = loader->csv;
    switch (key) {
    case KEY_FORMAT:
        csv_int(csv, VALUE, 1, STAGE_FORMAT_VERSION, &(int){0});
        break;
    case KEY_NAME:
        loader->file->name = loader_copy_text(loader, csv_cell(csv, VALUE));
        break;
    case KEY_AUTHOR:
        loader->file->author = loader_copy_text(loader, csv_cell(csv, VALUE));
        break;
    case KEY_THEME:
        read_theme(loader);
        break;
    case KEY_WAKE:
        read_wake(loader);
        break;
    default:
        read_abilities(loader);
        return;
    }
    csv_expect_end(csv, VALUE + 1);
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
        int key = word_find(csv_cell(csv, 0), KEYS, KEY_COUNT);
        if (key < 0) {
            bool header =
                word_equals(csv_cell(csv, 0), "key") && word_equals(csv_cell(csv, VALUE), "value");
            reading = header || report_unknown_key(loader);
        } else if (seen[key].line > 0) {
            csv_error(csv, 0, "a second \"%s\"; the first is at %s", KEYS[key],
                      csv_cell_name(seen[key], 0).text);
        } else if (csv_count(csv) > VALUE) {
            seen[key] = csv_mark(csv);
            read_value(loader, key);
        } else if (key == KEY_ABILITIES) {
            csv_warn(csv, VALUE,
                     "no abilities are named, so the hero has all of them; for "
                     "none, write none");
        }
    }
}
