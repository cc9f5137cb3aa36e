/* Problems that name their cell and show their line. */

#include "reader.h"

#include "scan.h"

#include <kodama/csv/utf8.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

enum {
    LETTERS = 26,
    SHOWN_BEFORE = 56, /* bytes of the line that an excerpt shows before the cell */
    SHOWN_FROM = 40,   /* and from its start */
    MAX_SEARCHED = 256 * 1024,
    MAX_WARNINGS = 10 * MAX_PROBLEMS,
};

CellName csv_cell_name(CsvMark mark, int column)
{
    char letters[8] = {0};
    size_t first = sizeof letters - 1;
    for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
        letters[--first] = (char)('A' + rest % LETTERS);
    }
    CellName name;
    snprintf(name.text, sizeof name.text, "%s%d", letters + first, mark.row);
    return name;
}

/* False if the cell is too far into a huge row to be worth finding. */
static bool find_cell(const Csv *csv, CsvMark mark, int column, ScannedCell *cell)
{
    size_t left = csv->length - mark.offset;
    const char *row = csv->text + mark.offset;
    Scanner scanner = {.next = row,
                       .end = row + (left < MAX_SEARCHED ? left : MAX_SEARCHED),
                       .separator = csv->separator};
    scanner = scanner_with_spacing(scanner, csv_spacing_at(csv, mark.offset));
    *cell = scan_cell(&scanner);
    for (int i = 0; i < column; i++) {
        if (cell->ends_row) {
            cell->start = cell->end;
            return left <= MAX_SEARCHED || scanner.next < scanner.end;
        }
        *cell = scan_cell(&scanner);
    }
    return true;
}

static char *make_excerpt(const Csv *csv, CsvMark mark, int column)
{
    ScannedCell cell;
    if (!find_cell(csv, mark, column, &cell)) {
        return NULL;
    }
    const char *row = csv->text + mark.offset;
    const char *at = cell.start;
    while (at > row && at[-1] != '\n' && (cell.start - at < SHOWN_BEFORE || utf8_continues(*at))) {
        at--;
    }
    const char *cut_before = at > row && at[-1] != '\n' ? "..." : "";
    char shown[SHOWN_BEFORE + SHOWN_FROM + 3 * UTF8_MAX_BYTES];
    char pointer[SHOWN_FROM + 2 * UTF8_MAX_BYTES] = "^";
    int length = 0;
    int indent = (int)strlen(cut_before);
    int cell_width = 0;
    while (*at && *at != '\n' && at - cell.start < SHOWN_FROM) {
        const char *start = at;
        uint32_t c = utf8_next(&at);
        c = utf8_is_control(c) ? ' ' : c;
        length += utf8_put(c, shown + length);
        indent += start < cell.start ? utf8_display_width(c) : 0;
        cell_width += start >= cell.start && start < cell.end ? utf8_display_width(c) : 0;
    }
    memset(pointer + 1, '~', (size_t)int_max(cell_width - 1, 0));
    const char *cut_after = *at && *at != '\n' ? "..." : "";
    if (column == CSV_NO_COLUMN) {
        return string_format("    %.*s%s", length, shown, cut_after);
    }
    return string_format("    %s%.*s%s\n    %*s%s", cut_before, length, shown, cut_after, indent,
                         "", pointer);
}

static void give_up_if_too_many(Csv *csv)
{
    if (csv->problems->warning_count - csv->warnings_before > MAX_WARNINGS) {
        problems_error(csv->problems, (Place){.file = csv->path},
                       "too many warnings; the rest of the file was not read");
        csv_give_up(csv);
    } else if (csv->problems->error_count - csv->errors_before > MAX_PROBLEMS) {
        csv_give_up(csv);
    }
}

static void report(Csv *csv, Severity severity, CsvMark mark, int column, const char *format,
                   va_list arguments) PRINTF_LIKE(5, 0);

static void report(Csv *csv, Severity severity, CsvMark mark, int column, const char *format,
                   va_list arguments)
{
    if (csv->given_up) {
        return;
    }
    severity = csv->softens_errors ? SEVERITY_WARNING : severity;
    Place place = {csv->path, mark.line, column + 1};
    Problem *problem = problems_add(csv->problems, severity, place, format, arguments);
    if (!csv->never_gives_up) {
        give_up_if_too_many(csv);
    }
    if (!problem || csv->given_up || mark.line == 0) {
        return;
    }
    problem->excerpt = make_excerpt(csv, mark, column);
    if (column != CSV_NO_COLUMN) {
        char *named =
            string_format("cell %s: %s", csv_cell_name(mark, column).text, problem->message);
        free(problem->message);
        problem->message = named;
    }
}

void csv_report(Csv *csv, Severity severity, CsvMark mark, int column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(csv, severity, mark, column, format, arguments);
    va_end(arguments);
}

void csv_error(Csv *csv, int column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(csv, SEVERITY_ERROR, csv->mark, column, format, arguments);
    va_end(arguments);
}

void csv_warn(Csv *csv, int column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(csv, SEVERITY_WARNING, csv->mark, column, format, arguments);
    va_end(arguments);
}
