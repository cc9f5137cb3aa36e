/* The CSV reader: any bytes give UTF-8 cells, and the writer's copy of them reads the same. */

#include "fuzz.h"

#include <kodama/csv/csv.h>
#include <kodama/csv/csv_writer.h>

static void copy_rows(Csv *csv, CsvWriter *writer)
{
    while (csv_next(csv)) {
        for (int column = 0; column < csv_count(csv); column++) {
            const char *text = csv_cell(csv, column);
            require(is_utf8(text), "a cell is UTF-8");
            word_integer(text, &(int64_t){0});
            word_number(text, &(double){0});
            csv_write_text(writer, text);
        }
        csv_write_end_row(writer);
    }
}

static void require_same_rows(Csv *csv, const CsvWriter *writer)
{
    Problems problems = {0};
    char *text = string_format("sep=,\n%s", writer->text ? writer->text : "");
    Csv *copy = csv_open_memory("copy.csv", text, strlen(text), &problems);
    require(copy, "the copy can be opened");
    csv_seek(csv, (CsvMark){0});
    while (csv_next(csv)) {
        require(csv_next(copy) && csv_count(copy) == csv_count(csv), "the copy has the same rows");
        for (int column = 0; column < csv_count(csv); column++) {
            require(strcmp(csv_cell(csv, column), csv_cell(copy, column)) == 0,
                    "the copy has the same cells");
        }
    }
    require(!csv_next(copy), "the copy has no more rows");
    require_sound_report(&problems, csv_close(copy));
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problems problems = {0};
    CsvWriter writer = {0};
    Csv *csv = csv_open_memory("fuzz.csv", (const char *)data, size, &problems);
    if (csv) {
        copy_rows(csv, &writer);
    }
    if (csv && !csv_has_errors(csv)) {
        require_same_rows(csv, &writer);
    }
    csv_writer_free(&writer);
    require_sound_report(&problems, csv_close(csv));
    return 0;
}
