/* Rows of `ticks,buttons`, wherever they are found. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/csv/csv_writer.h>
#include <kodama/stage/input.h>

/* Reads from the next row to the end of the section. A row that cannot be read is a problem of
 * this severity, and makes the result false. */
bool input_rows_read(Input *input, Csv *csv, Severity severity);

/* The header row, then the rows. */
void input_rows_write(const Input *input, CsvWriter *writer);
