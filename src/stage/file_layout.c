#include "file_layout.h"

#include <stdlib.h>

FileLayout file_layout_make(Design *design)
{
    const SectionRows none = section_rows_under((CsvMark){0});
    FileLayout layout = {.settings = none,
                         .list = none,
                         .proof = none,
                         .list_header = CSV_NO_ROW,
                         .list_columns = list_columns_in_plain_order()};
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        layout.setting_rows[setting] = CSV_NO_ROW;
    }
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        layout.grids[plane].rows = none;
    }
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        const char *code = meaning_code(meaning);
        layout.plain_codes[meaning] = design_intern(design, code ? code : meaning_name(meaning));
    }
    return layout;
}

void file_layout_free(FileLayout *layout)
{
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        free(layout->grids[plane].rows.rows);
    }
    free(layout->settings.rows);
    free(layout->list.rows);
    free(layout->proof.rows);
    list_columns_free(&layout->list_columns);
}

SectionRows section_rows_under(CsvMark heading)
{
    int row = csv_row_number(heading);
    return (SectionRows){.heading = row, .end = row == CSV_NO_ROW ? CSV_NO_ROW : row + 1};
}

void section_rows_add(SectionRows *rows, CsvMark mark)
{
    rows->rows = array_reserve(rows->rows, &rows->capacity, rows->count + 1, sizeof *rows->rows);
    rows->rows[rows->count++] = csv_row_number(mark);
    rows->end = csv_row_number(mark) + 1;
}

void source_free(Source *source)
{
    design_free(&source->design);
    file_layout_free(&source->layout);
    csv_original_free(source->original);
}
