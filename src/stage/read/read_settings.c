/* The [stage] section. What each setting holds comes from the schema. */

#include "stage_reader.h"

#include <kodama/csv/dates.h>
#include <kodama/csv/sections.h>
#include <kodama/os/path.h>
#include <kodama/stage/stage_file.h>

#include <stdlib.h>
#include <string.h>

/* The format's version is a key, but no setting: it is not kept. */
enum { KEY_FORMAT, FIRST_SETTING_KEY, KEY_COUNT = FIRST_SETTING_KEY + STAGE_SETTING_COUNT };
enum { SECOND_COLUMN = 1 };

static const char *const KEYS[KEY_COUNT] = {"format",
#define X(id, name, ...) #name,
                                            STAGE_SETTING_LIST(X)
#undef X
};

typedef struct {
    int key; /* -1 if it is unknown */
    CsvValue value;
    bool is_joined; /* the key's cell holds more than the key */
} SettingRow;

bool is_settings_key(const char *text)
{
    return word_find(text, KEYS, KEY_COUNT) >= 0;
}

/* What follows the key in `key=value`, `key: value` or `key value`, or NULL. */
static const char *split_joined(const char *text, int *key)
{
    char word[WORD_SIZE];
    const char *value = word_split(text, word);
    *key = value ? word_find(word, KEYS, KEY_COUNT) : -1;
    if (*key >= 0) {
        return value;
    }
    size_t length = strcspn(text, ": ");
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    *key = word_find(word, KEYS, KEY_COUNT);
    value = text + length + strspn(text + length, " ");
    /* "Name it later" is a note. */
    bool is_text = *key >= FIRST_SETTING_KEY &&
                   stage_setting_spec((StageSetting)(*key - FIRST_SETTING_KEY))->type == VALUE_TEXT;
    if (*key < 0 || (*value != ':' && is_text)) {
        *key = -1;
        return NULL;
    }
    return value + strspn(value, ": ");
}

static SettingRow split_row(const Csv *csv)
{
    SettingRow row = {word_find(csv_cell(csv, 0), KEYS, KEY_COUNT), csv_value(csv, SECOND_COLUMN),
                      false};
    const char *joined = row.key < 0 ? split_joined(csv_cell(csv, 0), &row.key) : NULL;
    row.is_joined = joined;
    row.value = joined && joined[0] ? (CsvValue){0, joined} : row.value;
    return row;
}

void refuse_newer_format(Csv *csv)
{
    SettingRow row = split_row(csv);
    if (row.key == KEY_FORMAT) {
        section_refuse_newer_format(csv, row.value, STAGE_FORMAT_VERSION);
    }
}

/* A spreadsheet has no reason to touch name=1-1, or a text with an apostrophe in front. */
static void undo_date(StageReader *reader, const char *key, CsvValue value, TextId *text)
{
    Csv *csv = reader->csv;
    char origins[2][WORD_SIZE];
    bool is_safe = value.column == 0 || csv_is_guarded(csv, value.column);
    int count = is_safe ? 0 : date_origins(value.text, origins);
    char *stem = path_stem(reader->path);
    const char *typed = count == 1 ? origins[0] : NULL;
    for (int i = 0; i < count; i++) {
        typed = strcmp(origins[i], stem) == 0 ? origins[i] : typed;
    }
    free(stem);
    if (typed) {
        *text = design_intern(&reader->design, typed);
        csv_warn(csv, value.column,
                 "a spreadsheet has made the date \"%s\" of the %s, which was read as %s; to keep "
                 "it as it is, write it in one cell, as in %s=%s",
                 value.text, key, typed, key, typed);
    } else if (count > 0) {
        csv_warn(csv, value.column,
                 "a spreadsheet may have made the date \"%s\" of the %s %s or %s; to keep it as it "
                 "is, write it in one cell, as in %s=%s",
                 value.text, key, origins[0], origins[1], key, origins[0]);
    }
}

static ThemeSearch theme_search_of(const StageReader *reader)
{
    return (ThemeSearch){reader->path, reader->assets};
}

/* The editor keeps the name of a theme that is missing, so that saving does not lose it. */
static void read_theme_name(StageReader *reader, CsvValue value, bool is_lenient)
{
    char *why_not = NULL;
    char *name = theme_find_name(value.text, theme_search_of(reader), &why_not);
    if (!name) {
        csv_error(reader->csv, value.column, "%s", why_not);
    }
    if (name || (reader->for_editing && !is_lenient)) {
        ValueReader values = value_reader_of(reader);
        value_read(&values, stage_setting_spec(STAGE_SETTING_THEME),
                   (CsvValue){value.column, name ? name : value.text},
                   &reader->design.head.settings[STAGE_SETTING_THEME]);
    }
    free(name);
    free(why_not);
}

void read_theme(StageReader *reader)
{
    Problems unseen = {0};
    theme_file_load(&reader->theme, design_theme(&reader->design), theme_search_of(reader),
                    reader->for_editing ? &unseen : reader->problems);
    problems_free(&unseen);
}

static void read_setting(StageReader *reader, StageSetting setting, CsvValue value, bool is_lenient)
{
    const ValueSpec *spec = stage_setting_spec(setting);
    int32_t *result = &reader->design.head.settings[setting];
    ValueReader values = value_reader_of(reader);
    if (spec->type == VALUE_THEME) {
        read_theme_name(reader, value, is_lenient);
    } else {
        value_read(&values, spec, value, result);
    }
    if (spec->type == VALUE_TEXT) {
        undo_date(reader, spec->key, value, result);
    }
    if (spec->type != VALUE_FLAGS) {
        csv_expect_end(reader->csv, value.column + 1);
    }
}

/* False if the rest of the section is better left unread. */
static bool report_unknown_key(StageReader *reader)
{
    Csv *csv = reader->csv;
    const char *key = csv_cell(csv, 0);
    const char *value = csv_cell(csv, SECOND_COLUMN);
    if (word_equals(key, "key") && word_equals(value, "value")) {
        return true; /* a header */
    }
    if (csv_count(csv) > SECOND_COLUMN + 1 &&
        (!key[0] || legend_is_cell(&reader->original_legend, key))) {
        csv_error(csv, 0,
                  "this row is under [stage], but is no key,value; does it need [tiles] or "
                  "[characters] above it?");
        return false;
    }
    if (!key[0]) {
        csv_error(csv, 0, "a key is missing here, so nothing reads \"%s\"", value);
        return true;
    }
    Suggestion suggestion = {.typed = key, .however_far = true};
    csv_warn(csv, 0, "unknown key \"%s\"%s", key, suggestion_among(&suggestion, KEYS, KEY_COUNT));
    return true;
}

/* The row that has given a key its value. */
typedef struct {
    CsvMark mark;
    bool is_joined;
} Given;

/* Release 0.1.0 passed over a joined row with a warning, so a stage may have a wrong one, or one
 * beside a row with commas. It must still open: what is wrong with such a row is only a warning,
 * and the row with commas wins. */
static void read_known_key(StageReader *reader, SettingRow row, Given *given)
{
    Csv *csv = reader->csv;
    int setting = row.key - FIRST_SETTING_KEY;
    bool has_value = csv_count(csv) > row.value.column;
    bool is_lenient =
        row.is_joined || (setting >= 0 && stage_setting_spec((StageSetting)setting)->is_lenient);
    if (given->mark.line > 0) {
        csv_report(csv, is_lenient || given->is_joined ? SEVERITY_WARNING : SEVERITY_ERROR,
                   csv_mark(csv), 0, "a second \"%s\"; the first is at %s", KEYS[row.key],
                   csv_cell_name(given->mark, 0).text);
        if (row.is_joined || !given->is_joined) {
            return;
        }
    }
    if (setting >= 0 && (has_value || given->mark.line == 0)) {
        reader->layout.setting_rows[setting] = csv_row_number(csv_mark(csv));
        reader->setting_lines[setting] = csv_mark(csv).line;
    }
    *given = has_value ? (Given){csv_mark(csv), row.is_joined} : *given;
    csv_soften_errors(csv, is_lenient);
    const char *if_empty =
        setting >= 0 ? stage_setting_spec((StageSetting)setting)->flags.if_empty : NULL;
    if (has_value && setting >= 0) {
        read_setting(reader, (StageSetting)setting, row.value, is_lenient);
    } else if (has_value) {
        csv_value_int(csv, row.value, 1, STAGE_FORMAT_VERSION, &(int){0});
        csv_expect_end(csv, row.value.column + 1);
    } else if (if_empty) {
        csv_warn(csv, row.value.column, "%s; for none, write none", if_empty);
    }
    csv_soften_errors(csv, false);
}

void read_settings(StageReader *reader)
{
    Csv *csv = reader->csv;
    Given given[KEY_COUNT] = {0};
    reader->layout.settings = section_rows_under(reader->sections[SECTION_STAGE].heading);
    bool present = enter_section(reader, SECTION_STAGE);
    while (present && section_next(csv)) {
        SettingRow row = split_row(csv);
        if (row.key >= 0) {
            read_known_key(reader, row, &given[row.key]);
        } else if (!report_unknown_key(reader)) {
            return;
        }
        section_rows_add(&reader->layout.settings, csv_mark(csv));
    }
}
