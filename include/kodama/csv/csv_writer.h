/* Builds a CSV file in memory, cell by cell. A zeroed CsvWriter is empty. */
#pragma once

#include <kodama/csv/problems.h>

#include <stdint.h>

typedef struct {
    char *text; /* so far, with a zero after it; NULL while empty */
    int size, capacity;
    bool row_started;
} CsvWriter;

/* Text that a spreadsheet would take for a formula or a date, or that would start a comment, gets
 * an apostrophe in front, which the reader takes off again. */
void csv_write_text(CsvWriter *writer, const char *text);
void csv_write_int(CsvWriter *writer, int64_t value);
void csv_write_number(CsvWriter *writer, double value); /* to six decimal places */
void csv_write_end_row(CsvWriter *writer);

/* A whole row of one cell, such as "[stage]". */
void csv_write_heading(CsvWriter *writer, const char *heading);

/* A whole row of a key and its value. */
void csv_write_text_row(CsvWriter *writer, const char *key, const char *text);
void csv_write_int_row(CsvWriter *writer, const char *key, int64_t value);

/* A whole row, of one line and one cell, that the reader skips. */
void csv_write_comment(CsvWriter *writer, const char *text);

/* One cell that lists the names of the bits that are set, with spaces between them. */
void csv_write_names(CsvWriter *writer, int32_t bits, const char *(*name)(int index), int count);

/* Replaces the file in one step, or reports why not. Text beyond ASCII gets the byte order mark
 * that Excel needs. */
bool csv_writer_save(const CsvWriter *writer, const char *path, Problems *problems);

void csv_writer_free(CsvWriter *writer);
