/* Slips with quotes that leave a file valid CSV, but not what was meant. */
#pragma once

#include <kodama/csv/csv.h>

/* A quote left open takes in every row up to the next quote. Warns of each cell of the file, in
 * comments and notes too, with a line that looks like a row: one of numbers, or of words that the
 * caller knows. `knows` may be NULL. Afterwards the first row is the next to be read. */
void quotes_warn_of_swallowed_rows(Csv *csv, CsvKnows knows, const void *context);

/* Whether the cell reads as the rest of the one before it: neither is quoted, and a space follows
 * the separator between them, as in a sentence, but not the separator before. */
bool quotes_seem_missing(const Csv *csv, int column);
