#include "options.h"

#include "codes.h"

#include <string.h>

/* A kind's own options follow those that every kind has. */
enum { KEY_FACING, KEY_ID, FIRST_OWN_KEY, MAX_KEYS = FIRST_OWN_KEY + MAX_OPTIONS };

static int list_keys(Kind kind, const char *keys[MAX_KEYS])
{
    keys[KEY_FACING] = "facing";
    keys[KEY_ID] = "id";
    int count = FIRST_OWN_KEY;
    for (int i = 0; kind != KIND_NONE && i < MAX_OPTIONS && kind_info(kind)->options[i].name; i++) {
        keys[count++] = kind_info(kind)->options[i].name;
    }
    return count;
}

static bool option_exists(Kind kind, const char *key)
{
    const char *keys[MAX_KEYS];
    return word_find(key, keys, list_keys(kind, keys)) >= 0;
}

bool option_exists_for_any_kind(const char *key)
{
    for (int kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if (option_exists((Kind)kind, key)) {
            return true;
        }
    }
    return false;
}

void option_offer_keys(Suggestion *suggestion, Kind kind)
{
    const char *keys[MAX_KEYS];
    suggestion_offer_all(suggestion, keys, list_keys(kind, keys));
}

bool option_is_text_at(const Member *member, int column)
{
    const Placement *placement = &member->placement;
    for (int i = 0; placement->text && i < MAX_OPTIONS; i++) {
        if (kind_info(placement->kind)->options[i].type == OPTION_TEXT &&
            member->option_columns[i] == column) {
            return true;
        }
    }
    return false;
}

static void read_facing(Csv *csv, CsvValue value, Placement *placement)
{
    static const char *const WAYS[] = {"left", "right"};
    int way = 0;
    if (csv_value_choice(csv, value, WAYS, COUNT_OF(WAYS), &way)) {
        placement->facing = way == 0 ? -1 : 1;
    }
}

static void read_id(Loader *loader, Member *member, CsvValue value)
{
    Csv *csv = loader->csv;
    int index = (int)(member - loader->members);
    const int *other = word_map_find(&loader->member_ids, value.text);
    char word[WORD_SIZE];
    int64_t number = 0;
    if (word_integer(value.text, &number)) {
        if (number != index - loader->first_listed + 1) {
            csv_error(csv, value.column,
                      "the id %s would be taken for a row's number; put a letter in it",
                      value.text);
        }
    } else if (!value.text[0] || word_split(value.text, word)) {
        csv_error(csv, value.column, "write one name after id=, and each option in its own cell");
    } else if (!word_fold(value.text, word)) {
        csv_error(csv, value.column, "this id is too long");
    } else if (other) {
        csv_error(csv, value.column, "the id \"%s\" is already that of row %d", value.text,
                  loader->members[*other].mark.row);
    } else if (!word_map_put(&loader->member_ids, value.text, index)) {
        csv_out_of_memory(loader->csv);
    } else {
        snprintf(member->id, sizeof member->id, "%s",
                 strlen(value.text) < sizeof word ? value.text : word);
    }
}

static void read_choice(Csv *csv, CsvValue value, const char *const *choices, int *result)
{
    int count = 0;
    while (choices[count]) {
        count++;
    }
    csv_value_choice(csv, value, choices, count, result);
}

static void read_mount(Loader *loader, CsvValue value, int *result)
{
    Kind kind = codes_read_kind(loader, value.column, value.text);
    if (kind != KIND_NONE && !(kind_info(kind)->roles & ROLE_MOUNT)) {
        csv_error(loader->csv, value.column, "a %s cannot be ridden; name a kind that can",
                  kind_name(kind));
    } else if (kind != KIND_NONE) {
        *result = (int)kind;
    }
}

static void read_own(Loader *loader, Member *member, int index, CsvValue value)
{
    Placement *placement = &member->placement;
    const OptionSpec *spec = &kind_info(placement->kind)->options[index];
    int result = placement->options[index];
    switch (spec->type) {
    case OPTION_NUMBER:
        csv_value_int(loader->csv, value, spec->min, spec->max, &result);
        break;
    case OPTION_COLUMN:
    case OPTION_ROW:
        /* Checked against the stage's own size once that is known. */
        csv_value_int(loader->csv, value, 0, STAGE_MAX_SIDE - 1, &result);
        break;
    case OPTION_CHOICE:
        read_choice(loader->csv, value, spec->choices, &result);
        break;
    case OPTION_MOUNT:
        read_mount(loader, value, &result);
        break;
    case OPTION_TEXT:
        placement->text = loader_copy_text(loader, value.text);
        break;
    }
    placement->options[index] = result;
    member->option_columns[index] = value.column;
}

void option_read(Loader *loader, Member *member, const char *key, CsvValue value, unsigned *given)
{
    const char *keys[MAX_KEYS];
    int count = list_keys(member->placement.kind, keys);
    int index = word_find(key, keys, count);
    if (index < 0 && member->placement.kind == KIND_NONE) {
        return; /* there is no telling which options it has */
    }
    if (index < 0) {
        Suggestion suggestion = {.typed = key};
        csv_error(loader->csv, value.column, "unknown option \"%s\" for a %s%s", key,
                  kind_name(member->placement.kind), suggestion_among(&suggestion, keys, count));
        return;
    }
    if (*given & 1U << index) {
        csv_error(loader->csv, value.column, "a second \"%s\" in this row", keys[index]);
    } else if (index == KEY_FACING) {
        read_facing(loader->csv, value, &member->placement);
    } else if (index == KEY_ID) {
        read_id(loader, member, value);
    } else {
        read_own(loader, member, index - FIRST_OWN_KEY, value);
    }
    *given |= 1U << index;
}
