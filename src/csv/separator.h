/* Which character parts a file's cells. */
#pragma once

#include <kodama/csv/csv.h>

/* The character that a `sep=;` line at the start of the text names, or 0 if it is no such line. */
char separator_declared(const char *line);

/* The one that yields the most numbers and known words. `knows` may be NULL. */
char separator_guess(const char *text, size_t length, CsvKnows knows, const void *context);
