/* The rows of the [characters] section. */

#include "characters.h"

#include "codes.h"
#include "options.h"
#include <kodama/csv/quotes.h>
#include <kodama/csv/sections.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *const FIELDS[FIELD_COUNT] = {"kind", "x", "y", "parent", "options"};

bool characters_is_header(const Csv *csv)
{
    unsigned found = 0;
    for (int column = 0; column < csv_count(csv); column++) {
        int field = word_find(csv_cell(csv, column), FIELDS, FIELD_COUNT);
        found |= field >= 0 ? 1U << field : 0;
    }
    /* A row of a grid can hold an X, and with a legend a Y, but hardly in just these places. */
    return (found & 1U << FIELD_KIND) ||
           (word_equals(csv_cell(csv, 1), "x") && word_equals(csv_cell(csv, 2), "y") &&
            strlen(csv_cell(csv, 0)) > 1);
}

static ColumnUse read_header_cell(Csv *csv, ListLayout *layout, int column)
{
    const char *name = layout->columns[column].name;
    int field = word_find(name, FIELDS, FIELD_OPTIONS);
    if (field >= 0 && layout->fields[field] != CSV_NO_COLUMN) {
        csv_error(csv, column, "a second column \"%s\"", name);
        return USE_NOTES;
    }
    if (field >= 0) {
        layout->fields[field] = column;
        return USE_FIELD;
    }
    if (!name[0] || strncmp(name, "option", strlen("option")) == 0) {
        return USE_OPTIONS;
    }
    if (option_exists_for_any_kind(name)) {
        return USE_ONE_OPTION;
    }
    Suggestion suggestion = {.typed = name};
    suggestion_offer_all(&suggestion, FIELDS, FIELD_COUNT);
    for (int kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        option_offer_keys(&suggestion, (Kind)kind);
    }
    if (suggestion.best) {
        csv_warn(csv, column, "the column \"%s\" was taken for notes%s", csv_cell(csv, column),
                 suggestion_text(&suggestion));
    }
    return USE_NOTES;
}

bool list_layout_read_header(ListLayout *layout, Csv *csv)
{
    layout->count = csv_count(csv);
    for (int field = 0; field < FIELD_OPTIONS; field++) {
        layout->fields[field] = CSV_NO_COLUMN;
    }
    for (int column = 0; column < csv_count(csv); column++) {
        word_fold(csv_cell(csv, column), layout->columns[column].name);
        layout->columns[column].use = read_header_cell(csv, layout, column);
    }
    bool complete = true;
    for (int field = 0; field < FIELD_PARENT; field++) {
        if (layout->fields[field] == CSV_NO_COLUMN) {
            csv_error(csv, CSV_NO_COLUMN, "the header row has no column \"%s\"", FIELDS[field]);
            complete = false;
        }
    }
    return complete;
}

void list_layout_use_plain_order(ListLayout *layout)
{
    for (int field = 0; field < FIELD_OPTIONS; field++) {
        layout->fields[field] = field;
        layout->columns[field].use = USE_FIELD;
    }
}

/* A sentence or a web address with = in it is only a note. */
static void check_note(Csv *csv, const Member *member, int column)
{
    const char *text = csv_cell(csv, column);
    char key[WORD_SIZE] = "";
    Suggestion suggestion = {.typed = key};
    if (word_split(text, key)) {
        option_offer_keys(&suggestion, member->placement.kind);
    }
    if (suggestion.best || (key[0] && !strpbrk(key, " /"))) {
        bool misspelt = suggestion.best && strcmp(suggestion.best, key) != 0;
        csv_warn(csv, column, "\"%s\" is in a column of notes, so it is not read%s", text,
                 misspelt ? suggestion_text(&suggestion) : "");
    } else if (option_is_text_at(member, column - 1) && quotes_seem_missing(csv, column)) {
        csv_warn(csv, column,
                 "\"%s\" was taken for a note; if it is the rest of the text, put quotes round "
                 "the text's whole cell",
                 text);
    }
}

static void read_other_cell(Loader *loader, Member *member, const ListLayout *layout, int column,
                            unsigned *given)
{
    Csv *csv = loader->csv;
    const char *text = csv_cell(csv, column);
    char key[WORD_SIZE];
    CsvValue value = {column, word_split(text, key)};
    ColumnUse use = layout->columns[column].use;
    if (use == USE_ONE_OPTION) {
        option_read(loader, member, layout->columns[column].name, csv_value(csv, column), given);
    } else if (use == USE_NOTES) {
        check_note(csv, member, column);
    } else if (value.text) {
        option_read(loader, member, key, value, given);
    } else {
        csv_error(csv, column,
                  "nothing reads \"%s\"; an option is key=value, text with a comma needs quotes "
                  "round its whole cell, and a column of notes needs a name in the header row",
                  text);
    }
}

static void read_parent(Csv *csv, Member *member)
{
    const char *text = csv_cell(csv, member->parent_column);
    int64_t number = 0;
    if (!(word_integer(text, &number) && number == NO_PARENT) && !word_fold(text, member->parent)) {
        csv_error(csv, member->parent_column, "this id is too long");
        member->parent[0] = '\0';
    }
}

/* A row at fault still takes its number and its id, so that it spoils no other row's parent. */
static void read_row(Loader *loader, const ListLayout *layout)
{
    Csv *csv = loader->csv;
    int kind_column = layout->fields[FIELD_KIND];
    Kind kind = codes_read_kind(loader, kind_column, csv_cell(csv, kind_column));
    Member *member = cast_add(loader, kind, kind_column);
    if (!member) {
        return;
    }
    int64_t number = 0;
    loader->may_be_a_grid |=
        loader->bare_list && member->at_fault && word_integer(csv_cell(csv, kind_column), &number);
    member->x_column = layout->fields[FIELD_X];
    member->y_column = layout->fields[FIELD_Y];
    int x = 0;
    int y = 0;
    bool has_x = csv_int(csv, member->x_column, INT_MIN, INT_MAX, &x);
    bool has_y = csv_int(csv, member->y_column, INT_MIN, INT_MAX, &y);
    member->placement.cell = (Cell){x, y};
    member->has_no_place = !has_x || !has_y;
    member->at_fault |= member->has_no_place;

    /* With no parent to give, people leave its cell out. */
    char key[WORD_SIZE];
    int parent_column = layout->fields[FIELD_PARENT];
    if (!word_split(csv_cell(csv, parent_column), key)) {
        member->parent_column = parent_column;
        read_parent(csv, member);
    }
    unsigned given = 0;
    for (int column = 0; column < csv_count(csv) && !csv_has_given_up(csv); column++) {
        bool read = layout->columns[column].use == USE_FIELD &&
                    (column != parent_column || column == member->parent_column);
        if (!read && csv_cell(csv, column)[0]) {
            read_other_cell(loader, member, layout, column, &given);
        }
    }
}

void characters_read(Loader *loader)
{
    Csv *csv = loader->csv;
    loader->first_listed = loader->member_count;
    if (!outline_enter(loader, SECTION_CHARACTERS) || !section_next(csv)) {
        return;
    }
    ListLayout *layout = calloc(1, sizeof *layout);
    if (!layout) {
        csv_out_of_memory(loader->csv);
        return;
    }
    bool more = true;
    if (characters_is_header(csv)) {
        more = list_layout_read_header(layout, csv) && section_next(csv);
    } else {
        list_layout_use_plain_order(layout);
    }
    for (; more; more = section_next(csv)) {
        read_row(loader, layout);
    }
    free(layout);
}
