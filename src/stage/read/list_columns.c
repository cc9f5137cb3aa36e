#include "list_columns.h"

#include "values.h"

#include <stdlib.h>
#include <string.h>

const char *const LIST_HEADER[LIST_OPTIONS + 1] = {"kind", "x", "y", "parent", "options"};

/* The options whose name alone heads a column. Any other name has been free for notes since release
 * 0.1.0, so this list must never grow: a later option's column is headed as in `on=`. */
static const char *const BARE_HEADINGS[] = {"facing", "id",   "delay", "depth", "every", "grants",
                                            "height", "mode", "mount", "range", "rise",  "sends",
                                            "speed",  "stay", "text",  "to_x",  "to_y",  "width"};

ListColumns list_columns_in_plain_order(void)
{
    return (ListColumns){.of_use = {LIST_KIND, LIST_X, LIST_Y, LIST_PARENT}};
}

void list_columns_free(ListColumns *columns)
{
    free(columns->named);
}

ColumnUse list_column_use(const ListColumns *columns, int column)
{
    if (column < columns->named_count) {
        return columns->named[column].use;
    }
    return !columns->named && column < LIST_OPTIONS ? (ColumnUse)column : LIST_OPTIONS;
}

bool list_is_header(const Csv *csv)
{
    for (int column = 0; column < csv_count(csv); column++) {
        if (word_equals(csv_cell(csv, column), LIST_HEADER[LIST_KIND])) {
            return true;
        }
    }
    /* A row of a grid can hold an X, and with a legend a Y, but hardly in just these places. */
    return word_equals(csv_cell(csv, LIST_X), "x") && word_equals(csv_cell(csv, LIST_Y), "y") &&
           strlen(csv_cell(csv, 0)) > 1;
}

static ColumnUse read_header_cell(ListColumns *columns, Csv *csv, int column)
{
    char *name = columns->named[column].name;
    int use = word_find(name, LIST_HEADER, LIST_OPTIONS);
    if (use >= 0 && columns->of_use[use] != CSV_NO_COLUMN) {
        csv_error(csv, column, "a second column \"%s\"", name);
        return LIST_NOTES;
    }
    if (use >= 0) {
        columns->of_use[use] = column;
        return (ColumnUse)use;
    }
    if (!name[0] || strncmp(name, "option", strlen("option")) == 0) {
        return LIST_OPTIONS;
    }
    char key[WORD_SIZE];
    const char *value = word_split(name, key);
    bool has_sign = value && !value[0];
    Suggestion suggestion = {.typed = has_sign ? key : name};
    suggestion_offer_all(&suggestion, LIST_HEADER, COUNT_OF(LIST_HEADER));
    suggestion_offer_all(&suggestion, BARE_HEADINGS, COUNT_OF(BARE_HEADINGS));
    bool is_option = false;
    for (int kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        OptionKeys keys = option_keys((Kind)kind);
        is_option |= word_find(suggestion.typed, keys.names, keys.count) >= 0;
        suggestion_offer_all(&suggestion, keys.names, has_sign ? keys.count : 0);
    }
    if (is_option && has_sign) {
        memcpy(name, key, sizeof key);
        return LIST_ONE_OPTION;
    }
    if (word_find(name, BARE_HEADINGS, COUNT_OF(BARE_HEADINGS)) >= 0) {
        return LIST_ONE_OPTION;
    }
    if (is_option) {
        csv_warn(csv, column,
                 "the column \"%s\" was taken for notes; if it holds that option, head it %s=",
                 csv_cell(csv, column), name);
    } else if (suggestion.best) {
        csv_warn(csv, column, "the column \"%s\" was taken for notes%s", csv_cell(csv, column),
                 suggestion_text(&suggestion));
    }
    return LIST_NOTES;
}

bool list_columns_read(ListColumns *columns, Csv *csv)
{
    *columns = (ListColumns){{CSV_NO_COLUMN, CSV_NO_COLUMN, CSV_NO_COLUMN, CSV_NO_COLUMN},
                             memory_array((size_t)csv_count(csv), sizeof *columns->named),
                             csv_count(csv)};
    for (int column = 0; column < csv_count(csv); column++) {
        word_fold(csv_cell(csv, column), columns->named[column].name);
        columns->named[column].use = read_header_cell(columns, csv, column);
    }
    bool complete = true;
    for (int use = 0; use < LIST_PARENT; use++) {
        if (columns->of_use[use] == CSV_NO_COLUMN) {
            csv_error(csv, CSV_NO_COLUMN, "the header row has no column \"%s\"", LIST_HEADER[use]);
            complete = false;
        }
    }
    return complete;
}
