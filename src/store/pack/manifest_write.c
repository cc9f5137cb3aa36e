#include "manifest_tables.h"

static void write_header(CsvWriter *writer, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        csv_write_text(writer, names[i]);
    }
    csv_write_end_row(writer);
}

static void write_text(CsvWriter *writer, const char *text)
{
    csv_write_text(writer, text ? text : "");
}

static void write_stage(const ManifestStage *stage, CsvWriter *writer)
{
    write_text(writer, stage->file);
    write_text(writer, stage->place);
    if (stage->bells > 0) {
        csv_write_int(writer, stage->bells);
    } else {
        write_text(writer, NULL);
    }
    if (stage->difficulty != NOT_RATED) {
        csv_write_number(writer, (double)stage->difficulty / TENTHS);
    }
    csv_write_end_row(writer);
}

static void write_page(const ManifestPage *page, CsvWriter *writer)
{
    const char *cells[PAGE_COLUMNS] = {STORY_TIME_NAMES[page->when],
                                       page->place,
                                       page->text,
                                       page->picture,
                                       page->file,
                                       page->music};
    for (int i = 0; i < PAGE_COLUMNS; i++) {
        write_text(writer, cells[i]);
    }
    csv_write_end_row(writer);
}

void manifest_write(const Manifest *manifest, CsvWriter *writer)
{
    csv_write_heading(writer, SECTIONS[SECTION_PACK]);
    csv_write_int_row(writer, FORMAT_KEY, MANIFEST_FORMAT_VERSION);
    for (int i = 0; i < PACK_FIELD_COUNT; i++) {
        if (manifest->fields[i]) {
            csv_write_text_row(writer, PACK_FIELD_NAMES[i], manifest->fields[i]);
        }
    }
    if (manifest->in_order) {
        csv_write_text_row(writer, OPEN_KEY, OPENINGS[true]);
    }
    if (manifest->stage_count > 0) {
        csv_write_heading(writer, SECTIONS[SECTION_STAGES]);
        write_header(writer, STAGE_HEADER, STAGE_COLUMNS);
    }
    for (int i = 0; i < manifest->stage_count; i++) {
        write_stage(&manifest->stages[i], writer);
    }
    if (manifest->page_count > 0) {
        csv_write_heading(writer, SECTIONS[SECTION_STORY]);
        write_header(writer, PAGE_HEADER, PAGE_COLUMNS);
    }
    for (int i = 0; i < manifest->page_count; i++) {
        write_page(&manifest->pages[i], writer);
    }
}
