/* A spreadsheet takes a name such as 1-2 for a date, and saves it as 2-Jan, 01. Feb or 1月2日. */
#pragma once

#include <kodama/csv/words.h>

/* Whether a spreadsheet would take the text for a date, or has made it from one. */
bool date_could_be(const char *text);

/* What was typed where a spreadsheet has saved a date, the likeliest first. Returns how many texts
 * it may have been: 0 if this is no such date, and 2 if it does not tell which number came first.
 */
int date_origins(const char *text, char origins[2][WORD_SIZE]);
