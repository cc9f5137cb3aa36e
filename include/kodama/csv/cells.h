/* csv_int and csv_choice, for a value that is only a part of its cell, as in `key=value`. */
#pragma once

#include <kodama/csv/csv.h>

typedef struct {
    int column;
    const char *text;
} CsvValue;

bool csv_value_int(Csv *csv, CsvValue value, int min, int max, int *result);
bool csv_value_number(Csv *csv, CsvValue value, double min, double max, double *result);
bool csv_value_choice(Csv *csv, CsvValue value, const char *const *names, int count, int *index);

static inline CsvValue csv_value(const Csv *csv, int column)
{
    return (CsvValue){column, csv_cell(csv, column)};
}
