/* Changes to a pack.csv that its maker may have written by hand. */

#include "manifest_tables.h"

#include <kodama/csv/csv_edit.h>
#include <kodama/csv/sections.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>

enum { VALUE = 1, SETTING_OPEN = PACK_FIELD_COUNT, SETTING_COUNT };

/* A stage or a page, as the cells of its table. */
typedef struct {
    int line;
    const char *cells[PAGE_COLUMNS]; /* NULL for an empty one */
    char numbers[2][WORD_SIZE];
} Item;

typedef struct {
    const char *const *names;
    int column_count;
    int (*count)(const Manifest *manifest);
    void (*get)(const Manifest *manifest, int index, Item *item);
} TableType;

/* Where a section's rows are. Rows count as in csv_edit.h. */
typedef struct {
    int heading, header; /* either may be CSV_NO_ROW */
    int end;             /* after its last row that is no comment */
    int width;           /* of its widest row */
    int columns[PAGE_COLUMNS];
} Section;

typedef struct {
    int row;
    int top; /* of the comments above it, which move with it */
} ItemRows;

typedef struct {
    const Manifest *old, *new;
    CsvOriginal *original;
    CsvEdit *edit;
    Section sections[SECTION_COUNT];
    ItemRows *items[SECTION_COUNT]; /* for each stage and page of the old manifest */
    int setting_rows[SETTING_COUNT];
    int model_row;
} Saver;

static int count_stages(const Manifest *manifest)
{
    return manifest->stage_count;
}

static int count_pages(const Manifest *manifest)
{
    return manifest->page_count;
}

static void get_stage(const Manifest *manifest, int index, Item *item)
{
    const ManifestStage *stage = &manifest->stages[index];
    *item = (Item){.line = stage->line, .cells = {stage->file, stage->place}};
    snprintf(item->numbers[0], WORD_SIZE, "%d", stage->bells);
    snprintf(item->numbers[1], WORD_SIZE, "%d.%d", stage->difficulty / TENTHS,
             stage->difficulty % TENTHS);
    item->cells[STAGE_BELLS] = stage->bells > 0 ? item->numbers[0] : NULL;
    item->cells[STAGE_DIFFICULTY] = stage->difficulty != NOT_RATED ? item->numbers[1] : NULL;
}

static void get_page(const Manifest *manifest, int index, Item *item)
{
    const ManifestPage *page = &manifest->pages[index];
    *item = (Item){.line = page->line,
                   .cells = {STORY_TIME_NAMES[page->when], page->place, page->text, page->picture,
                             page->file, page->music}};
}

static const TableType TABLES[SECTION_COUNT] = {
    [SECTION_STAGES] = {STAGE_HEADER, STAGE_COLUMNS, count_stages, get_stage},
    [SECTION_STORY] = {PAGE_HEADER, PAGE_COLUMNS, count_pages, get_page},
};

static const char *get_setting(const Manifest *manifest, int setting)
{
    return setting == SETTING_OPEN ? OPENINGS[manifest->in_order] : manifest->fields[setting];
}

static void find_setting(Saver *saver, const Csv *csv, int row)
{
    for (int field = 0; field < PACK_FIELD_COUNT; field++) {
        if (saver->old->field_lines[field] == csv_mark(csv).line) {
            saver->setting_rows[field] = row;
        }
    }
    if (word_equals(csv_cell(csv, 0), OPEN_KEY)) {
        saver->setting_rows[SETTING_OPEN] = row;
    }
    saver->model_row = saver->model_row == CSV_NO_ROW ? row : saver->model_row;
}

/* A row that is no item is the header, or a title above that. */
static void find_item(Saver *saver, const Csv *csv, int index, int *found)
{
    const TableType *type = &TABLES[index];
    Section *section = &saver->sections[index];
    int row = csv_row_number(csv_mark(csv));
    Item next = {0};
    if (*found < type->count(saver->old)) {
        type->get(saver->old, *found, &next);
    }
    if (next.line == csv_mark(csv).line) {
        bool is_first_of_all = section->end == section->heading + 1;
        saver->items[index][(*found)++] = (ItemRows){row, is_first_of_all ? row : section->end};
        return;
    }
    section->header = row;
    for (int name = 0; name < type->column_count; name++) {
        section->columns[name] = CSV_NO_COLUMN;
    }
    for (int column = 0; column < csv_count(csv); column++) {
        int name = word_find(csv_cell(csv, column), type->names, type->column_count);
        if (name >= 0) {
            section->columns[name] = column;
        }
    }
}

static Section empty_section(int heading)
{
    Section section = {.heading = heading, .header = CSV_NO_ROW, .end = heading + 1, .width = 1};
    for (int name = 1; name < PAGE_COLUMNS; name++) {
        section.columns[name] = CSV_NO_COLUMN;
    }
    return section;
}

static void find_rows(Saver *saver, Csv *csv)
{
    int found[SECTION_COUNT] = {0};
    int index = SECTION_PACK;
    saver->model_row = CSV_NO_ROW;
    for (int i = 0; i < SECTION_COUNT; i++) {
        saver->sections[i] = empty_section(CSV_NO_ROW);
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        saver->setting_rows[i] = CSV_NO_ROW;
    }
    for (csv_seek(csv, (CsvMark){0}); csv_next(csv);) {
        int row = csv_row_number(csv_mark(csv));
        if (section_is_heading(csv_cell(csv, 0))) {
            index = section_find(csv_cell(csv, 0), SECTIONS, SECTION_COUNT);
            saver->sections[index] = empty_section(row);
            continue;
        }
        if (index == SECTION_PACK) {
            find_setting(saver, csv, row);
        } else {
            find_item(saver, csv, index, &found[index]);
        }
        saver->sections[index].end = row + 1;
        saver->sections[index].width = int_max(saver->sections[index].width, csv_count(csv));
    }
}

/* A section that the file lacks is added at its end. */
static CsvGap open_section(Saver *saver, int index)
{
    const Section *section = &saver->sections[index];
    CsvGap gap = {section->end, index};
    if (section->end == 0) {
        gap = (CsvGap){csv_original_end(saver->original), SECTION_COUNT + index};
        char *rows = string_format("%s%s\n", gap.row > 0 ? "\n" : "", SECTIONS[index]);
        csv_edit_insert_rows(saver->edit, gap, rows);
        free(rows);
    }
    return gap;
}

static void save_setting(Saver *saver, int setting, CsvGap *gap)
{
    const char *text = get_setting(saver->new, setting);
    int number = saver->setting_rows[setting];
    CsvRow *row = csv_row_read(saver->original, number);
    if (number == CSV_NO_ROW) {
        csv_row_set(row, 0, setting == SETTING_OPEN ? OPEN_KEY : PACK_FIELD_NAMES[setting],
                    CSV_TEXT);
    }
    csv_row_set(row, VALUE, text ? text : "", CSV_TEXT);
    /* An old sentence with commas and no quotes goes on over more cells. */
    for (int i = VALUE + 1; i < csv_row_count(row) && csv_row_text(row, i)[0] != '#'; i++) {
        csv_row_set(row, i, "", CSV_TEXT);
    }
    if (number == CSV_NO_ROW) {
        *gap = gap->row == CSV_NO_ROW ? open_section(saver, SECTION_PACK) : *gap;
        csv_edit_insert(saver->edit, *gap, row, 0);
    } else {
        csv_edit_replace(saver->edit, number, row, 0);
    }
}

static bool same_items(const Item *item, const Item *other)
{
    bool same = true;
    for (int name = 0; name < PAGE_COLUMNS; name++) {
        same = same && manifest_same_text(item->cells[name], other->cells[name]);
    }
    return same;
}

static bool same_tables(const TableType *type, const Manifest *manifest, const Manifest *other)
{
    bool same = type->count(manifest) == type->count(other);
    for (int i = 0; same && i < type->count(manifest); i++) {
        Item item;
        Item other_item;
        type->get(manifest, i, &item);
        type->get(other, i, &other_item);
        same = same_items(&item, &other_item);
    }
    return same;
}

/* Gives a column to each cell that has none. A bare list of files stays bare while it can. */
static void save_header(Saver *saver, int index, CsvGap start)
{
    const TableType *type = &TABLES[index];
    Section *section = &saver->sections[index];
    int old_width = section->width;
    for (int name = 0; name < type->column_count; name++) {
        for (int i = 0; section->columns[name] == CSV_NO_COLUMN && i < type->count(saver->new);
             i++) {
            Item item;
            type->get(saver->new, i, &item);
            section->columns[name] = item.cells[name] ? section->width++ : CSV_NO_COLUMN;
        }
    }
    bool is_new = section->header == CSV_NO_ROW;
    if (is_new && section->width == 1 && type->count(saver->old) > 0 &&
        type->count(saver->new) > 0) {
        return;
    }
    CsvRow *row = csv_row_read(saver->original, section->header);
    for (int name = 0; name < type->column_count; name++) {
        if (section->columns[name] >= (is_new ? 0 : old_width)) {
            csv_row_set(row, section->columns[name], type->names[name], CSV_TEXT);
        }
    }
    if (is_new) {
        csv_edit_insert(saver->edit, start, row, 0);
    } else {
        csv_edit_replace(saver->edit, section->header, row, 0);
    }
}

/* The old manifest's item on that line and its index, or an empty item and -1. */
static int find_old_item(const Saver *saver, const TableType *type, int line, Item *item)
{
    for (int i = 0; line > 0 && i < type->count(saver->old); i++) {
        type->get(saver->old, i, item);
        if (item->line == line) {
            return i;
        }
    }
    *item = (Item){0};
    return -1;
}

static void move_comments(Saver *saver, ItemRows rows, CsvGap gap)
{
    for (int row = rows.top; row < rows.row; row++) {
        csv_edit_insert(saver->edit, gap, csv_row_read(saver->original, row), 0);
        csv_edit_drop(saver->edit, row);
    }
}

static void save_table(Saver *saver, int index)
{
    const TableType *type = &TABLES[index];
    const ItemRows *rows = saver->items[index];
    int old_count = type->count(saver->old);
    CsvGap gap = old_count > 0 ? (CsvGap){rows[0].top, index} : open_section(saver, index);
    bool *stays = memory_array((size_t)old_count + 1, sizeof *stays);
    save_header(saver, index, gap);
    for (int i = 0, last_to_stay = -1; i < type->count(saver->new); i++) {
        Item item;
        Item before;
        type->get(saver->new, i, &item);
        int old = find_old_item(saver, type, item.line, &before);
        CsvRow *row = csv_row_read(saver->original, old >= 0 ? rows[old].row : CSV_NO_ROW);
        for (int name = 0; name < type->column_count; name++) {
            if (!manifest_same_text(item.cells[name], before.cells[name])) {
                csv_row_set(row, saver->sections[index].columns[name],
                            item.cells[name] ? item.cells[name] : "", CSV_TEXT);
            }
        }
        if (old > last_to_stay) {
            stays[last_to_stay = old] = true;
            gap.row = rows[old].row + 1;
            csv_edit_replace(saver->edit, rows[old].row, row, 0);
        } else {
            move_comments(saver, old >= 0 ? rows[old] : (ItemRows){0}, gap);
            csv_edit_insert(saver->edit, gap, row, 0);
        }
    }
    for (int old = 0; old < old_count; old++) {
        if (!stays[old]) {
            csv_edit_drop(saver->edit, rows[old].row);
        }
    }
    free(stays);
}

/* It takes over the reader. */
static Bytes apply_changes(const Manifest *old, const Manifest *new, Csv *csv, Bytes bytes)
{
    Saver saver = {.old = old, .new = new};
    saver.items[SECTION_STAGES] = memory_array(PACK_MAX_STAGES, sizeof(ItemRows));
    saver.items[SECTION_STORY] = memory_array(PACK_MAX_PAGES, sizeof(ItemRows));
    find_rows(&saver, csv);
    saver.original = csv_original_make(csv, bytes, saver.model_row);
    saver.edit = csv_edit_start(saver.original);
    CsvGap gap = {.row = CSV_NO_ROW};
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (!manifest_same_text(get_setting(old, setting), get_setting(new, setting))) {
            save_setting(&saver, setting, &gap);
        }
    }
    for (int index = SECTION_STAGES; index <= SECTION_STORY; index++) {
        bool gains_header =
            index == SECTION_STAGES && new->has_stage_header && !old->has_stage_header;
        if (gains_header || !same_tables(&TABLES[index], old, new)) {
            save_table(&saver, index);
        }
        free(saver.items[index]);
    }
    CsvEdited edited = csv_edit_finish(saver.edit);
    csv_original_free(saver.original);
    free(edited.tags);
    return edited.bytes;
}

static bool reads_as(const char *path, Bytes bytes, const Manifest *wanted)
{
    Problems unseen = {0};
    Manifest read = {0};
    Csv *csv = csv_open_memory(path, bytes.data, bytes.size, &unseen);
    if (csv) {
        manifest_read(&read, csv);
    }
    bool same = csv_close(csv) && same_tables(&TABLES[SECTION_STAGES], &read, wanted) &&
                same_tables(&TABLES[SECTION_STORY], &read, wanted);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        same =
            same && manifest_same_text(get_setting(&read, setting), get_setting(wanted, setting));
    }
    manifest_free(&read);
    problems_free(&unseen);
    return same;
}

bool manifest_save(const Manifest *manifest, const char *path, FileStamp stamp, Problems *problems)
{
    Bytes bytes = {0};
    FileError error = file_read(path, CSV_MAX_BYTES, &bytes);
    if (error && error != ENOENT) {
        problems_file_error(problems, path, "open", error);
        return false;
    }
    bytes.data = bytes.data ? bytes.data : string_copy("");
    Problems told_on_loading = {0};
    Manifest old = {0};
    Bytes edited = {0};
    Csv *csv = csv_open_memory(path, bytes.data, bytes.size, &told_on_loading);
    if (csv) {
        manifest_read(&old, csv);
    }
    if (csv && !csv_has_errors(csv)) {
        edited = apply_changes(&old, manifest, csv, bytes);
    } else {
        csv_close(csv);
    }
    const char *refusal = !edited.data || !file_stamp_equal(stamp, file_stamp(path))
                              ? "another program has just saved the file"
                          : !reads_as(path, edited, manifest)
                              ? "the file would not read back with it; make it in a text editor"
                              : NULL;
    error = refusal || bytes_equal(edited, bytes) ? 0 : file_write(path, edited.data, edited.size);
    if (refusal) {
        problems_error(problems, (Place){.file = path}, "the change was not made: %s", refusal);
    } else if (error) {
        problems_file_error(problems, path, "write", error);
    }
    free(edited.data);
    free(bytes.data);
    manifest_free(&old);
    problems_free(&told_on_loading);
    return !refusal && !error;
}
