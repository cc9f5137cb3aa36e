/* Files whose rows are grouped under `[name]` headings. */
#pragma once

#include <kodama/csv/csv.h>

/* Whether the text opens a section. One that lacks its closing bracket does, to be reported. */
bool section_is_heading(const char *text);

/* The heading's index among the names, which are written with their brackets, or -1. */
int section_find(const char *heading, const char *const *names, int count);

/* The same for the present row, with an error for -1. */
int section_identify(Csv *csv, const char *const *names, int count);

/* As csv_next and csv_next_any, but false at the next heading too. */
bool section_next(Csv *csv);
bool section_next_any(Csv *csv);

/* Gives up, with an error, if the cell names a later format than the one that is `known`. */
void section_refuse_newer_format(Csv *csv, CsvValue value, int known);
