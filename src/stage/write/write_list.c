/* The rows of [characters]. */

#include "stage_writer.h"

#include <stdlib.h>

typedef struct {
    StageWriter *writer;
    const Design *design;
    const ListColumns *columns;
    int parent_column; /* the header's, or a free one if it has none */
    bool used_parent_column;
    int *numbers;  /* for each placement, the number that its row will have; 0 in the grid */
    int row_count; /* that the list will have */
} ListWriter;

static int *number_of(const ListWriter *list, const DesignPlacement *placement)
{
    return &list->numbers[placement - list->design->placements];
}

/* The column that holds an option, or else the one to put it in. */
static int option_column(const ListWriter *list, const CsvRow *row, const char *key)
{
    int named = CSV_NO_COLUMN;
    int empty = CSV_NO_COLUMN;
    for (int column = 0; column < CSV_MAX_COLUMNS; column++) {
        ColumnUse use = list_column_use(list->columns, column);
        const char *text = csv_row_text(row, column);
        char found[WORD_SIZE];
        bool takes_pairs = use == LIST_OPTIONS || column == list->parent_column;
        if (takes_pairs && word_split(text, found) && word_equals(found, key)) {
            return column;
        }
        if (use == LIST_ONE_OPTION && word_equals(list->columns->named[column].name, key)) {
            named = column;
        }
        if (use == LIST_OPTIONS && !text[0] && column != list->parent_column) {
            empty = empty == CSV_NO_COLUMN ? column : empty;
            if (column >= csv_row_count(row) && column >= list->columns->named_count) {
                break;
            }
        }
    }
    return named != CSV_NO_COLUMN ? named : int_max(empty, 0);
}

/* With "", it takes the option out. */
static void set_option(const ListWriter *list, CsvRow *row, const char *key, const char *value)
{
    int column = option_column(list, row, key);
    bool is_bare = !value[0] || list_column_use(list->columns, column) == LIST_ONE_OPTION;
    char *pair = string_format("%s=%s", key, value);
    csv_row_set(row, column, is_bare ? value : pair, CSV_TEXT);
    free(pair);
}

/* The source's placement is still in the design if its key is, and has not gone to a new one. */
static const DesignPlacement *successor(const Design *design, const DesignPlacement *old)
{
    const DesignPlacement *placement = design_placement(design, old->key);
    return placement && placement->listed == old->listed ? placement : NULL;
}

/* A parent that could not be read must not turn into another as rows come and go: its number
 * follows its row, or stays past the last. */
static int32_t lost_number(const ListWriter *list, int32_t number)
{
    const Design *old = list->writer->old;
    if (number > list->writer->layout->list.count) {
        return int_max(number, list->row_count + 1);
    }
    int32_t dropped = 0;
    for (int i = 0; i < old->head.placement_count; i++) {
        const DesignPlacement *placement = &old->placements[i];
        dropped +=
            placement->listed && placement->listed < number && !successor(list->design, placement);
    }
    return number - dropped;
}

static void keep_lost_parent(const ListWriter *list, CsvRow *row)
{
    int64_t number = 0;
    if (word_integer(csv_row_text(row, list->parent_column), &number) && number > 0 &&
        number < INT32_MAX && lost_number(list, (int32_t)number) != number) {
        csv_row_set_int(row, list->parent_column, lost_number(list, (int32_t)number));
    }
}

/* By its id if it has one, unless the row names it in a way that still holds. */
static void write_parent(ListWriter *list, CsvRow *row, const DesignPlacement *placement,
                         const DesignPlacement *old)
{
    const DesignPlacement *parent = design_placement(list->design, placement->parent);
    const char *written = csv_row_text(row, list->parent_column);
    const char *id = parent ? design_text(list->design, parent->id) : "";
    int number = parent ? *number_of(list, parent) : 0;
    int64_t written_number = 0;
    bool holds = placement->parent == old->parent;
    if (parent && word_integer(written, &written_number)) {
        holds = written_number == number;
    } else if (parent) {
        const DesignPlacement *old_parent = design_placement(list->writer->old, old->parent);
        holds = id[0] && (word_equals(written, id) || (old_parent && old_parent->id == parent->id));
    }
    if (holds && placement->parent == PARENT_LOST) {
        keep_lost_parent(list, row);
    }
    if (holds) {
        return;
    }
    /* With no parent to give, a row may have had an option in its place. */
    char key[WORD_SIZE];
    const char *value = word_split(written, key);
    char *displaced = value ? string_copy(value) : NULL;
    if (parent && !id[0]) {
        csv_row_set_int(row, list->parent_column, number);
    } else {
        csv_row_set(row, list->parent_column, id, CSV_TEXT);
    }
    list->used_parent_column |= parent != NULL;
    if (displaced) {
        set_option(list, row, key, displaced);
    }
    free(displaced);
}

/* An id that is a number must be its row's own. */
static bool id_is_stale(const ListWriter *list, const CsvRow *row, const DesignPlacement *placement)
{
    char key[WORD_SIZE];
    const char *text = csv_row_text(row, option_column(list, row, "id"));
    const char *value = word_split(text, key);
    int64_t number = 0;
    return placement->listed != *number_of(list, placement) &&
           word_integer(value ? value : text, &number);
}

/* Sets the cells of a row that said `old`, so that it says the placement. */
static void change_row(ListWriter *list, CsvRow *row, const DesignPlacement *placement,
                       const DesignPlacement *old)
{
    Kind kind = (Kind)placement->kind;
    if (placement->cell.x != old->cell.x) {
        csv_row_set_int(row, list->columns->of_use[LIST_X], placement->cell.x);
    }
    if (placement->cell.y != old->cell.y) {
        csv_row_set_int(row, list->columns->of_use[LIST_Y], placement->cell.y);
    }
    write_parent(list, row, placement, old);
    if (placement->facing != old->facing) {
        bool is_usual = placement->facing == design_placement_make(kind, placement->cell).facing;
        const char *way = placement->facing < 0 ? "left" : "right";
        set_option(list, row, "facing", is_usual ? "" : way);
    }
    if (placement->id != old->id || id_is_stale(list, row, placement)) {
        set_option(list, row, "id", design_text(list->design, placement->id));
    }
    for (int i = 0; i < option_count(kind); i++) {
        ValueSpec spec = option_spec(kind, i);
        int32_t value = placement->options[i];
        ValueText buffer;
        if (value != old->options[i]) {
            set_option(list, row, spec.key,
                       value == spec.fallback
                           ? ""
                           : design_value_text(list->design, &spec, value, &buffer));
        }
    }
}

static int tag_of(const ListWriter *list, const DesignPlacement *placement)
{
    return stage_writer_tag(list->writer,
                            (Location){LOCATION_PLACEMENT, PLANE_TILES, placement->cell});
}

/* The old rows that stay come first, and then the new ones. Returns the last old one's number. */
static int number_rows(ListWriter *list, const bool *in_grid)
{
    const Design *old = list->writer->old;
    int dropped = 0;
    for (int i = 0; i < old->head.placement_count; i++) {
        int32_t listed = old->placements[i].listed;
        const DesignPlacement *placement = successor(list->design, &old->placements[i]);
        if (listed && placement) {
            *number_of(list, placement) = listed - dropped;
        }
        dropped += listed && !placement;
    }
    int last_old = list->writer->layout->list.count - dropped;
    list->row_count = last_old;
    for (int i = 0; i < list->design->head.placement_count; i++) {
        if (!in_grid[i] && !list->numbers[i]) {
            list->numbers[i] = ++list->row_count;
        }
    }
    return last_old;
}

static void write_old_rows(ListWriter *list)
{
    StageWriter *writer = list->writer;
    for (int i = 0; i < writer->old->head.placement_count; i++) {
        const DesignPlacement *old = &writer->old->placements[i];
        const DesignPlacement *placement = successor(list->design, old);
        int number = old->listed ? writer->layout->list.rows[old->listed - 1] : CSV_NO_ROW;
        if (old->listed && placement) {
            CsvRow *row = csv_row_read(writer->original, number);
            change_row(list, row, placement, old);
            csv_edit_replace(writer->edit, number, row, tag_of(list, placement));
        } else if (old->listed) {
            csv_edit_drop(writer->edit, number);
        }
    }
}

static void write_new_rows(ListWriter *list, int last_old)
{
    StageWriter *writer = list->writer;
    CsvGap gap = stage_writer_open(writer, &writer->layout->list, "[characters]");
    if (writer->layout->list.count == 0 && writer->layout->list_header == CSV_NO_ROW) {
        stage_writer_add_words(writer, gap, LIST_HEADER, COUNT_OF(LIST_HEADER));
    }
    for (int i = 0; i < list->design->head.placement_count; i++) {
        const DesignPlacement *placement = &list->design->placements[i];
        if (list->numbers[i] <= last_old) {
            continue;
        }
        Kind kind = (Kind)placement->kind;
        CsvRow *row = csv_row_read(writer->original, CSV_NO_ROW);
        csv_row_set(row, list->columns->of_use[LIST_KIND], kind_name(kind), CSV_TEXT);
        DesignPlacement unwritten = design_placement_make(kind, (Cell){INT32_MIN, INT32_MIN});
        change_row(list, row, placement, &unwritten);
        csv_edit_insert_comment(writer->edit, gap, design_text(list->design, placement->comment));
        csv_edit_insert(writer->edit, gap, row, tag_of(list, placement));
    }
}

static int choose_parent_column(const StageWriter *writer)
{
    const FileLayout *layout = writer->layout;
    int column = layout->list_columns.of_use[LIST_PARENT];
    if (column != CSV_NO_COLUMN) {
        return column;
    }
    column = layout->list_columns.named_count;
    for (int i = 0; i < layout->list.count; i++) {
        column = int_max(column, csv_original_count(writer->original, layout->list.rows[i]));
    }
    return column;
}

void write_list(StageWriter *writer, const bool *in_grid)
{
    ListWriter list = {
        .writer = writer,
        .design = writer->design,
        .columns = &writer->layout->list_columns,
        .parent_column = choose_parent_column(writer),
        .numbers = memory_array((size_t)writer->design->head.placement_count, sizeof(int)),
    };
    int last_old = number_rows(&list, in_grid);
    write_old_rows(&list);
    if (list.row_count > last_old) {
        write_new_rows(&list, last_old);
    }
    if (list.used_parent_column && list.columns->of_use[LIST_PARENT] == CSV_NO_COLUMN) {
        CsvRow *header = csv_row_read(writer->original, writer->layout->list_header);
        csv_row_set(header, list.parent_column, LIST_HEADER[LIST_PARENT], CSV_TEXT);
        csv_edit_replace(writer->edit, writer->layout->list_header, header, 0);
    }
    free(list.numbers);
}
