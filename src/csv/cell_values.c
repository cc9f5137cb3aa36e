/* Cells as numbers, choices and headers. */

#include <kodama/csv/csv.h>

#include <limits.h>

static bool expect_filled(Csv *csv, CsvValue value, const char *wanted)
{
    if (!value.text[0]) {
        csv_error(csv, value.column, "%s is missing here", wanted);
    }
    return value.text[0];
}

bool csv_value_int(Csv *csv, CsvValue value, int min, int max, int *result)
{
    int64_t whole = 0;
    double number = 0;
    if (!expect_filled(csv, value, "a whole number")) {
        return false;
    }
    if (!word_integer(value.text, &whole)) {
        csv_error(csv, value.column, "\"%s\" is not a whole number%s", value.text,
                  word_number(value.text, &number) ? "; write digits only, with no point or comma"
                                                   : "");
    } else if (whole >= min && whole <= max) {
        *result = (int)whole;
        return true;
    } else if (whole < min && max == INT_MAX) {
        csv_error(csv, value.column, "%s is too small; the least is %d", value.text, min);
    } else {
        csv_error(csv, value.column, "%s is out of range; write a number from %d to %d", value.text,
                  min, max);
    }
    return false;
}

bool csv_value_number(Csv *csv, CsvValue value, double min, double max, double *result)
{
    double number = 0;
    if (!expect_filled(csv, value, "a number")) {
        return false;
    }
    if (!word_number(value.text, &number)) {
        csv_error(csv, value.column, "\"%s\" is not a number", value.text);
        return false;
    }
    if (number < min || number > max) {
        csv_error(csv, value.column, "%s is out of range; write a number from %g to %g", value.text,
                  min, max);
        return false;
    }
    *result = number;
    return true;
}

bool csv_value_choice(Csv *csv, CsvValue value, const char *const *names, int count, int *index)
{
    int found = word_find(value.text, names, count);
    if (found >= 0) {
        *index = found;
        return true;
    }
    Suggestion suggestion = {.typed = value.text};
    const char *advice = suggestion_among(&suggestion, names, count);
    if (value.text[0]) {
        csv_error(csv, value.column, "unknown value \"%s\"%s", value.text, advice);
    } else {
        csv_error(csv, value.column, "a value is missing here%s", advice);
    }
    return false;
}

bool csv_int(Csv *csv, int column, int min, int max, int *value)
{
    return csv_value_int(csv, csv_value(csv, column), min, max, value);
}

bool csv_number(Csv *csv, int column, double min, double max, double *value)
{
    return csv_value_number(csv, csv_value(csv, column), min, max, value);
}

bool csv_choice(Csv *csv, int column, const char *const *names, int count, int *index)
{
    return csv_value_choice(csv, csv_value(csv, column), names, count, index);
}

void csv_expect_end(Csv *csv, int column)
{
    for (; column < csv_count(csv); column++) {
        if (csv_cell(csv, column)[0]) {
            csv_error(csv, column,
                      "nothing reads \"%s\"; remove it, or if it is part of the text before it, "
                      "put that whole text in quotes",
                      csv_cell(csv, column));
            return;
        }
    }
}

static bool skip_titles(Csv *csv, const char *const *names, int count)
{
    while (csv_next(csv)) {
        if (csv_count(csv) > 1 || word_find(csv_cell(csv, 0), names, count) >= 0) {
            return true;
        }
    }
    return false;
}

bool csv_header(Csv *csv, const char *const *names, int count, int required, int *columns)
{
    for (int i = 0; i < count; i++) {
        columns[i] = CSV_NO_COLUMN;
    }
    if (!skip_titles(csv, names, count)) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN,
                   "there is no header row with a column \"%s\"", names[0]);
        return false;
    }
    bool valid = true;
    for (int column = 0; column < csv_count(csv); column++) {
        int name = word_find(csv_cell(csv, column), names, count);
        if (name >= 0 && columns[name] != CSV_NO_COLUMN) {
            csv_error(csv, column, "a second column \"%s\"", names[name]);
            valid = false;
        } else if (name >= 0) {
            columns[name] = column;
        }
    }
    for (int i = 0; i < required; i++) {
        if (columns[i] == CSV_NO_COLUMN) {
            csv_error(csv, CSV_NO_COLUMN, "the header row has no column \"%s\"", names[i]);
            valid = false;
        }
    }
    return valid;
}
