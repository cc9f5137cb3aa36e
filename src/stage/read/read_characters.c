/* The rows of the [characters] section. */

#include "stage_reader.h"

#include <kodama/csv/sections.h>

#include <limits.h>
#include <string.h>

/* The row that is being read. */
typedef struct {
    StageReader *reader;
    DesignPlacement *placement;
    PlacementCells *cells;
    bool given[MAX_KEYS]; /* to catch a key that is written twice */
} ListRow;

static void read_id(ListRow *row, CsvValue value)
{
    StageReader *reader = row->reader;
    int64_t number = 0;
    if (word_integer(value.text, &number) && number == row->placement->listed) {
        return; /* a parent finds it by that number anyway */
    }
    ValueReader values = value_reader_of(reader);
    TextId id = id_read(&values, value);
    const int *owner = id ? word_map_find(&reader->ids, value.text) : NULL;
    if (owner) {
        csv_error(reader->csv, value.column, "the id \"%s\" is already that of row %d", value.text,
                  reader->placement_cells[*owner].mark.row);
    } else if (id) {
        word_map_put(&reader->ids, value.text, row->placement->key);
        row->placement->id = id;
    }
}

static void read_option(ListRow *row, const char *name, CsvValue value)
{
    Csv *csv = row->reader->csv;
    Kind kind = (Kind)row->placement->kind;
    int key = option_key_read(csv, kind, name, value.column);
    if (key < 0) {
        return;
    }
    ValueReader values = value_reader_of(row->reader);
    if (row->given[key]) {
        csv_error(csv, value.column, "a second \"%s\" in this row", option_keys(kind).names[key]);
        return;
    }
    row->given[key] = true;
    if (key == KEY_ID) {
        read_id(row, value);
    } else {
        option_read(&values, row->placement, key, value);
    }
    if (key >= FIRST_OWN_KEY) {
        row->cells->option_columns[key - FIRST_OWN_KEY] = value.column;
    }
}

static bool holds_value_of(const ListRow *row, int column, ValueType type)
{
    Kind kind = (Kind)row->placement->kind;
    for (int i = option_count(kind) - 1; i >= 0; i--) {
        if (row->given[FIRST_OWN_KEY + i] && row->cells->option_columns[i] == column) {
            return option_spec(kind, i).type == type;
        }
    }
    return false;
}

/* A sentence or a web address with = in it is only a note. */
static void check_note(const ListRow *row, int column)
{
    Csv *csv = row->reader->csv;
    const char *text = csv_cell(csv, column);
    char key[WORD_SIZE] = "";
    Suggestion suggestion = {.typed = key};
    if (word_split(text, key)) {
        OptionKeys keys = option_keys((Kind)row->placement->kind);
        suggestion_offer_all(&suggestion, keys.names, keys.count);
    }
    if (suggestion.best || (key[0] && !strpbrk(key, " /"))) {
        bool misspelt = suggestion.best && strcmp(suggestion.best, key) != 0;
        csv_warn(csv, column, "\"%s\" is in a column of notes, so it is not read%s", text,
                 misspelt ? suggestion_text(&suggestion) : "");
    } else if (holds_value_of(row, column - 1, VALUE_TEXT) &&
               csv_quotes_seem_missing(csv, column)) {
        csv_warn(csv, column,
                 "\"%s\" was taken for a note; if it is the rest of the text, put quotes round "
                 "the text's whole cell",
                 text);
    }
}

static void read_other_cell(ListRow *row, int column)
{
    Csv *csv = row->reader->csv;
    const ListColumns *columns = &row->reader->layout.list_columns;
    const char *text = csv_cell(csv, column);
    char key[WORD_SIZE];
    CsvValue value = {column, word_split(text, key)};
    ColumnUse use = list_column_use(columns, column);
    if (use == LIST_ONE_OPTION) {
        read_option(row, columns->named[column].name, csv_value(csv, column));
    } else if (use == LIST_NOTES) {
        check_note(row, column);
    } else if (value.text) {
        read_option(row, key, value);
    } else if (holds_value_of(row, column - 1, VALUE_IDS)) {
        csv_error(
            csv, column,
            "spaces part the ids of a list, so write \"%s\" in the same cell as the id before it",
            text);
    } else {
        csv_error(csv, column,
                  "nothing reads \"%s\"; an option is key=value, text with a comma needs quotes "
                  "round its whole cell, and a column of notes needs a name in the header row",
                  text);
    }
}

static void read_place(ListRow *row, const ListColumns *columns)
{
    PlacementCells *cells = row->cells;
    cells->x_column = columns->of_use[LIST_X];
    cells->y_column = columns->of_use[LIST_Y];
    int x = 0;
    int y = 0;
    bool has_x = csv_int(row->reader->csv, cells->x_column, INT_MIN, INT_MAX, &x);
    bool has_y = csv_int(row->reader->csv, cells->y_column, INT_MIN, INT_MAX, &y);
    row->placement->cell = (Cell){x, y};
    cells->has_no_place = !has_x || !has_y;
}

/* It is looked up once every row has been read. */
static void note_parent(Csv *csv, PlacementCells *cells, int column)
{
    const char *text = csv_cell(csv, column);
    char key[WORD_SIZE];
    int64_t number = 0;
    /* With no parent to give, people leave its cell out, and an option moves into it. */
    if (word_split(text, key)) {
        return;
    }
    cells->parent_column = column;
    if (!(word_integer(text, &number) && number == NO_PARENT) && !word_fold(text, cells->parent)) {
        csv_error(csv, column, "this id is too long");
        cells->parent[0] = '\0';
    }
}

/* A row at fault still takes its number and its id, so that it spoils no other row's parent. */
static void read_row(StageReader *reader)
{
    Csv *csv = reader->csv;
    const ListColumns *columns = &reader->layout.list_columns;
    CsvValue name = csv_value(csv, columns->of_use[LIST_KIND]);
    Kind kind = legend_read_kind(&reader->legend, csv, name);
    DesignPlacement *placement = stage_reader_add_placement(reader, kind, name.column);
    if (!placement) {
        return;
    }
    section_rows_add(&reader->layout.list, csv_mark(csv));
    placement->listed = reader->layout.list.count;
    ListRow row = {.reader = reader, .placement = placement, .cells = cells_of(reader, placement)};
    int64_t number = 0;
    reader->may_be_a_grid |=
        reader->is_bare_list && row.cells->is_refused && word_integer(name.text, &number);
    read_place(&row, columns);
    note_parent(csv, row.cells, columns->of_use[LIST_PARENT]);
    for (int column = 0; column < csv_count(csv) && !csv_has_given_up(csv); column++) {
        bool is_read =
            list_column_use(columns, column) < LIST_PARENT || column == row.cells->parent_column;
        if (!is_read && csv_cell(csv, column)[0]) {
            read_other_cell(&row, column);
        }
    }
}

void read_characters(StageReader *reader)
{
    Csv *csv = reader->csv;
    FileLayout *layout = &reader->layout;
    reader->grid_placement_count = reader->design.head.placement_count;
    layout->list = section_rows_under(reader->sections[SECTION_CHARACTERS].heading);
    bool more = enter_section(reader, SECTION_CHARACTERS) && section_next(csv);
    if (more && list_is_header(csv)) {
        layout->list_header = csv_row_number(csv_mark(csv));
        layout->list.end = layout->list_header + 1;
        reader->list_lacks_column = !list_columns_read(&layout->list_columns, csv);
        more = !reader->list_lacks_column && section_next(csv);
    }
    for (; more; more = section_next(csv)) {
        read_row(reader);
    }
}
