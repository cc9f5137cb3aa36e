#include "values.h"

#include <kodama/sim/signals.h>
#include <kodama/stage/design_links.h>
#include <kodama/stage/leg_needs.h>

#include <inttypes.h>
#include <limits.h>
#include <string.h>

static const char NO_FLAGS[] = "none";
static const char NO_LIMIT[] = "all";

static bool read_limit(Csv *csv, const ValueSpec *spec, CsvValue value, int *result)
{
    *result = spec->no_limit;
    bool read = word_equals(value.text, NO_LIMIT) || csv_value_int(csv, value, 0, INT_MAX, result);
    *result = int_min(*result, spec->no_limit);
    return read;
}

static bool read_flags(Csv *csv, const FlagSet *flags, CsvValue value, int *result)
{
    const char *names[FLAG_SET_MAX + 1];
    for (int bit = 0; bit < flags->count; bit++) {
        names[bit] = flags->name(bit);
    }
    names[flags->count] = NO_FLAGS;
    const int none = 1 << flags->count;
    int named = 0;
    bool valid = true;
    for (int column = value.column; column == value.column || column < csv_count(csv); column++) {
        const char *list = column == value.column ? value.text : csv_cell(csv, column);
        char word[WORD_SIZE];
        while (!csv_has_given_up(csv) && word_next(&list, word)) {
            int bit = word_find(word, names, flags->count + 1);
            Suggestion suggestion = {.typed = word};
            if (bit >= 0) {
                named |= 1 << bit;
            } else {
                csv_error(csv, column, "unknown %s \"%s\"%s", flags->noun, word,
                          suggestion_among(&suggestion, names, flags->count + 1));
                valid = false;
            }
        }
    }
    if (named > none) {
        csv_error(csv, value.column, "\"%s\" cannot stand beside %s %s", NO_FLAGS,
                  strchr("aeiou", flags->noun[0]) ? "an" : "a", flags->noun);
    }
    *result = named & ~none;
    return valid && named <= none;
}

static bool read_mount(const ValueReader *reader, CsvValue value, int *result)
{
    Kind kind = legend_read_kind(reader->legend, reader->csv, value);
    bool can_be_ridden = kind != KIND_NONE && kind_info(kind)->roles & ROLE_MOUNT;
    if (kind != KIND_NONE && !can_be_ridden) {
        csv_error(reader->csv, value.column, "a %s cannot be ridden; name a kind that can",
                  kind_name(kind));
    }
    *result = (int)kind;
    return can_be_ridden;
}

static bool read_any(const ValueReader *reader, const ValueSpec *spec, CsvValue value, int *result)
{
    Csv *csv = reader->csv;
    switch (spec->type) {
    case VALUE_TEXT:
    case VALUE_IDS: /* The ids are looked up once every row has been read. */
        *result = design_intern(reader->design, value.text);
        return !value_is_leg_needs(spec) || leg_needs_check(csv, value);
    case VALUE_NUMBER:
        return csv_value_int(csv, value, spec->min, spec->max, result);
    case VALUE_LIMIT:
        return read_limit(csv, spec, value, result);
    case VALUE_CHOICE:
        return csv_value_choice(csv, value, spec->choices, value_choice_count(spec), result);
    case VALUE_FLAGS:
        return read_flags(csv, &spec->flags, value, result);
    case VALUE_COLUMN:
    case VALUE_ROW:
        /* The checker compares it with the stage's own size, once that is known. */
        return csv_value_int(csv, value, 0, STAGE_MAX_SIDE - 1, result);
    case VALUE_MOUNT:
        return read_mount(reader, value, result);
    case VALUE_THEME: /* Only the stage's reader knows where to look for it. */
        *result =
            word_equals(value.text, THEME_USUAL) ? 0 : design_intern(reader->design, value.text);
        break;
    }
    return true;
}

bool value_read(const ValueReader *reader, const ValueSpec *spec, CsvValue value, int32_t *result)
{
    int read = 0;
    bool valid = read_any(reader, spec, value, &read);
    *result = valid ? read : *result;
    return valid;
}

static const char *flags_text(const FlagSet *flags, int32_t bits, ValueText *buffer)
{
    size_t length = 0;
    for (int bit = 0; bit < flags->count; bit++) {
        if (bits & 1 << bit) {
            length += (size_t)snprintf(buffer->text + length, sizeof buffer->text - length, "%s%s",
                                       length > 0 ? " " : "", flags->name(bit));
        }
    }
    return length > 0 ? buffer->text : NO_FLAGS;
}

const char *design_value_text(const Design *design, const ValueSpec *spec, int32_t value,
                              ValueText *buffer)
{
    snprintf(buffer->text, sizeof buffer->text, "%" PRId32, value);
    switch (spec->type) {
    case VALUE_TEXT:
    case VALUE_IDS:
        return design_text(design, value);
    case VALUE_THEME:
        return value ? design_text(design, value) : THEME_USUAL;
    case VALUE_LIMIT:
        return value >= spec->no_limit ? NO_LIMIT : buffer->text;
    case VALUE_CHOICE:
        return spec->choices[value];
    case VALUE_FLAGS:
        return flags_text(&spec->flags, value, buffer);
    case VALUE_MOUNT:
        return kind_name((Kind)value);
    case VALUE_NUMBER:
    case VALUE_COLUMN:
    case VALUE_ROW:
        break;
    }
    return buffer->text;
}

OptionKeys option_keys(Kind kind)
{
    OptionKeys keys = {{[KEY_FACING] = "facing", [KEY_ID] = "id"},
                       FIRST_OWN_KEY + option_count(kind)};
    for (int key = FIRST_OWN_KEY; key < keys.count; key++) {
        keys.names[key] = option_spec(kind, key - FIRST_OWN_KEY).key;
    }
    return keys;
}

int option_key_read(Csv *csv, Kind kind, const char *key, int column)
{
    OptionKeys keys = option_keys(kind);
    int index = word_find(key, keys.names, keys.count);
    /* For an unknown kind there is no telling which options it has. */
    if (index < 0 && kind != KIND_NONE && (word_equals(key, "on") || word_equals(key, "off"))) {
        csv_error(csv, column,
                  "a %s cannot be switched %s; signals work a gate, a door, a platform, a burrow, "
                  "a hazard, an enemy or a pickup%s",
                  kind_name(kind), key,
                  kind_sends_signal(kind)
                      ? ". Give this row an id, and name that in the other's row"
                      : "");
    } else if (index < 0 && kind != KIND_NONE) {
        Suggestion suggestion = {.typed = key};
        csv_error(csv, column, "unknown option \"%s\" for a %s%s", key, kind_name(kind),
                  suggestion_among(&suggestion, keys.names, keys.count));
    }
    return index;
}

bool option_read(const ValueReader *reader, DesignPlacement *placement, int key, CsvValue value)
{
    static const char *const WAYS[] = {"left", "right"};
    if (key >= FIRST_OWN_KEY) {
        ValueSpec spec = option_spec((Kind)placement->kind, key - FIRST_OWN_KEY);
        return value_read(reader, &spec, value, &placement->options[key - FIRST_OWN_KEY]);
    }
    int way = 0;
    bool read = csv_value_choice(reader->csv, value, WAYS, COUNT_OF(WAYS), &way);
    placement->facing = read ? 2 * way - 1 : placement->facing;
    return read;
}

TextId id_read(const ValueReader *reader, CsvValue value)
{
    char word[WORD_SIZE];
    int64_t number = 0;
    if (word_integer(value.text, &number)) {
        csv_error(reader->csv, value.column,
                  "the id %s would be taken for a row's number; put a letter in it", value.text);
    } else if (!value.text[0] || word_split(value.text, word)) {
        csv_error(reader->csv, value.column,
                  "write one name after id=, and each option in its own cell");
    } else if (!word_fold(value.text, word)) {
        csv_error(reader->csv, value.column, "this id is too long");
    } else {
        return design_intern(reader->design, strlen(value.text) < sizeof word ? value.text : word);
    }
    return 0;
}

/* Reads a value that is in no file, and keeps the first thing that the reader says against it. */
typedef struct {
    ValueReader reader;
    Legend legend;
    Problems problems;
} LoneValue;

static void lone_value_start(LoneValue *lone, Design *design)
{
    lone->problems = (Problems){0};
    lone->legend = legend_make();
    lone->reader =
        (ValueReader){csv_open_memory("", "", 0, &lone->problems), design, &lone->legend};
}

static bool lone_value_end(LoneValue *lone, char **why_not)
{
    bool valid = csv_close(lone->reader.csv);
    if (!valid && why_not) {
        *why_not = string_copy(lone->problems.items[0].message);
    }
    legend_free(&lone->legend);
    problems_free(&lone->problems);
    return valid;
}

static CsvValue trimmed(Design *design, const char *text)
{
    return (CsvValue){0, design_text(design, design_intern(design, text))};
}

bool design_set_setting(Design *design, StageSetting setting, const char *text, char **why_not)
{
    const ValueSpec *spec = stage_setting_spec(setting);
    int32_t *result = &design->head.settings[setting];
    CsvValue value = trimmed(design, text);
    LoneValue lone;
    lone_value_start(&lone, design);
    if (!value.text[0]) {
        *result = spec->fallback;
        design->head.stated_settings &= ~(1 << setting);
    } else if (value_read(&lone.reader, spec, value, result)) {
        design->head.stated_settings |= 1 << setting;
    }
    return lone_value_end(&lone, why_not);
}

bool design_set_option(Design *design, DesignPlacement *placement, const char *key,
                       const char *text, char **why_not)
{
    CsvValue value = trimmed(design, text);
    LoneValue lone;
    lone_value_start(&lone, design);
    int index = option_key_read(lone.reader.csv, (Kind)placement->kind, key, value.column);
    const DesignPlacement *owner = index == KEY_ID ? design_find_id(design, value.text) : NULL;
    if (owner && owner != placement) {
        csv_error(lone.reader.csv, value.column, "the id \"%s\" is already that of a %s",
                  value.text, kind_name((Kind)owner->kind));
    } else if (index == KEY_ID) {
        TextId id = id_read(&lone.reader, value);
        design_rename(design, placement, id ? id : placement->id);
    } else if (index >= 0) {
        option_read(&lone.reader, placement, index, value);
    }
    return lone_value_end(&lone, why_not);
}
