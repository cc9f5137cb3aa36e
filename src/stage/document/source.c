#include "source.h"

#include "parts.h"
#include <kodama/csv/reader.h>
#include <kodama/csv/sections.h>
#include <kodama/csv/splice.h>

#include <stdlib.h>
#include <string.h>

const char *const SETTING_ROW_KEYS[SETTING_ROW_COUNT] = {"name", "author", "theme", "abilities",
                                                         "wake"};

/* NO_ROW for a mark that is all zero. */
static int source_row_at(CsvMark mark)
{
    return mark.row - 1;
}

SourceRows source_rows_under(CsvMark heading)
{
    int row = source_row_at(heading);
    return (SourceRows){.heading = row, .end = row == NO_ROW ? NO_ROW : row + 1};
}

void source_note_row(Source *source, SourceRows *rows, CsvMark mark)
{
    int *grown = array_reserve(rows->rows, &rows->capacity, rows->count + 1, sizeof *grown);
    source->design.failed |= !grown;
    if (grown) {
        rows->rows = grown;
        grown[rows->count++] = source_row_at(mark);
        rows->end = source_row_at(mark) + 1;
    }
}

static void add_row(Source *source, SourceRow row)
{
    SourceRow *rows =
        array_reserve(source->rows, &source->row_capacity, source->row_count + 1, sizeof *rows);
    source->design.failed |= !rows;
    if (rows) {
        source->rows = rows;
        rows[source->row_count++] = row;
    }
}

static void find_rows(Source *source, Csv *csv)
{
    Splice splice = splice_start(source->bytes);
    source->line_end = splice.line_end;
    source->mark_bytes = splice.layout.mark_bytes;
    /* The reader starts after a `sep=` line, and any fence above that. */
    for (uint32_t at = 0; at < csv->first.offset;
         at += (uint32_t)strcspn(csv->text + at, "\n") + 1) {
        splice_drop_until(&splice, source->row_count + 1);
        add_row(source, (SourceRow){at, splice.at, 0, true});
    }
    int fence = NO_ROW;
    for (csv_seek(csv, (CsvMark){0}); csv_next_any(csv);) {
        bool is_remark = csv_count(csv) == 0 || csv_is_comment(csv);
        fence = csv_is_fence(csv) ? source->row_count : is_remark ? fence : NO_ROW;
        splice_drop_until(&splice, csv_mark(csv).line);
        add_row(source, (SourceRow){csv_mark(csv).offset, splice.at, csv_count(csv), is_remark});
    }
    source->end = fence == NO_ROW ? source->row_count : fence;
    add_row(source, (SourceRow){(uint32_t)csv->length, splice.end, 0, true});
    source->row_count--;
    free(splice.result);
}

static void read_settings(Source *source, Loader *loader)
{
    Design *design = &source->design;
    Csv *csv = loader->csv;
    source->settings = source_rows_under(loader->sections[SECTION_STAGE].heading);
    for (int key = 0; key < SETTING_ROW_COUNT; key++) {
        source->setting_rows[key] = NO_ROW;
    }
    bool has_value[SETTING_ROW_COUNT] = {0};
    for (bool present = outline_enter(loader, SECTION_STAGE); present && section_next(csv);) {
        source_note_row(source, &source->settings, csv_mark(csv));
        char name[WORD_SIZE];
        CsvValue value = settings_split(csv, name);
        int key = word_find(name, SETTING_ROW_KEYS, SETTING_ROW_COUNT);
        if (key >= 0 && !has_value[key]) {
            source->setting_rows[key] = source_row_at(csv_mark(csv));
            has_value[key] = csv_count(csv) > value.column;
        }
    }
    design->head.name = has_value[SETTING_ROW_NAME] ? design_intern(design, loader->file->name) : 0;
    design->head.author = design_intern(design, loader->file->author);
    design->head.theme = design_intern(design, loader->file->theme);
    design->head.abilities = loader->abilities;
    design->head.wake_cells = loader->wake_cells;

    source->proof = source_rows_under(loader->sections[SECTION_PROOF].heading);
    for (bool present = outline_enter(loader, SECTION_PROOF); present && section_next(csv);) {
        source_note_row(source, &source->proof, csv_mark(csv));
    }
}

static void read_list(Source *source, Loader *loader)
{
    Csv *csv = loader->csv;
    source->list = source_rows_under(loader->sections[SECTION_CHARACTERS].heading);
    source->list_header = NO_ROW;
    source->layout = calloc(1, sizeof *source->layout);
    if (!source->layout) {
        source->design.failed = true;
        return;
    }
    bool more = outline_enter(loader, SECTION_CHARACTERS) && section_next(csv);
    if (more && characters_is_header(csv)) {
        source->list_header = source_row_at(csv_mark(csv));
        source->list.end = source->list_header + 1;
        if (!list_layout_read_header(source->layout, csv)) {
            csv_give_up(csv);
        }
        more = section_next(csv);
    } else {
        list_layout_use_plain_order(source->layout);
    }
    for (; more; more = section_next(csv)) {
        source_note_row(source, &source->list, csv_mark(csv));
    }
}

/* A row with no kind or no place is left to the file. */
static bool is_readable(const Member *member)
{
    return member->placement.kind != KIND_NONE && !member->has_no_place;
}

static void read_actors(Source *source, const Loader *loader)
{
    Design *design = &source->design;
    design->actors = calloc((size_t)loader->member_count + 1, sizeof *design->actors);
    design->failed |= !design->actors;
    for (int i = 0; design->actors && i < loader->member_count; i++) {
        const Member *member = &loader->members[i];
        if (!is_readable(member)) {
            continue;
        }
        const char *text = member->slot >= 0 ? loader->file->stage.placements[member->slot].text
                                             : member->placement.text;
        bool has_parent = member->parent_member != NO_PARENT &&
                          is_readable(&loader->members[member->parent_member]);
        Actor *actor = &design->actors[design->head.actor_count++];
        *actor = (Actor){
            .key = i + 1,
            .kind = (int32_t)member->placement.kind,
            .cell = member->placement.cell,
            .facing = member->placement.facing,
            .parent = has_parent          ? member->parent_member + 1
                      : member->parent[0] ? PARENT_LOST
                                          : 0,
            .text = text ? design_intern(design, text) : 0,
            .id = design_intern(design, member->id),
            .listed = int_max(0, i + 1 - loader->first_listed),
        };
        memcpy(actor->options, member->placement.options, sizeof actor->options);
    }
}

static bool take_from(Loader *loader, void *context)
{
    Source *source = context;
    source->separator = loader->csv->separator;
    source->text = string_copy(loader->csv->text);
    source->design.failed |= !source->text;
    find_rows(source, loader->csv);
    if (!source->design.failed) {
        read_settings(source, loader);
        read_list(source, loader);
        read_actors(source, loader);
        source_read_grids(source, loader);
    }
    if (source->design.failed) {
        csv_out_of_memory(loader->csv);
    }
    return !csv_has_given_up(loader->csv);
}

Source *source_read(const char *path, Bytes bytes, const char *assets, Texts *texts,
                    Problems *problems)
{
    Source *source = calloc(1, sizeof *source);
    char *copy = calloc(bytes.size + 1, 1);
    if (!source || !copy) {
        free(source);
        free(copy);
        problems_out_of_memory(problems, path);
        return NULL;
    }
    source->bytes = (Bytes){memcpy(copy, bytes.data, bytes.size), bytes.size};
    source->design.texts = texts;
    source->encoding = decode_encoding(bytes.data, bytes.size);
    if (loader_inspect(path, source->bytes, assets, take_from, source, problems)) {
        return source;
    }
    source_free(source);
    /* The plain reading says why, in its usual words. */
    StageFile file;
    if (!problems->machine_error &&
        stage_file_parse(&file, path, bytes.data, bytes.size, assets, problems)) {
        stage_file_free(&file);
        problems_out_of_memory(problems, path);
    }
    return NULL;
}

void source_free(Source *source)
{
    if (!source) {
        return;
    }
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        free(source->grids[plane].rows.rows);
    }
    free(source->settings.rows);
    free(source->list.rows);
    free(source->proof.rows);
    free(source->layout);
    free(source->meanings);
    design_free(&source->design);
    free(source->rows);
    free(source->text);
    free(source->bytes.data);
    free(source);
}
