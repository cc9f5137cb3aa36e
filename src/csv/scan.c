#include "scan.h"

#include <kodama/csv/dates.h>
#include <kodama/csv/utf8.h>
#include <kodama/csv/words.h>
#include <kodama/sim/geometry.h>

#include <string.h>

/* What a spreadsheet leaves in place of a broken formula. A row must not vanish for one. */
static const char *const FORMULA_ERRORS[] = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A",
                                             "#NUM!",  "#NV",   "#WERT!",  "#BEZUG!", "#ERROR!"};

static bool ends_cell(const Scanner *scanner, const char *at)
{
    return at == scanner->end || *at == scanner->separator || *at == '\n';
}

static const char *skip_blanks(const Scanner *scanner, const char *at)
{
    while (!ends_cell(scanner, at) && (*at == ' ' || *at == '\t')) {
        at++;
    }
    return at;
}

/* Returns where the cell ends, or NULL if it is not a quoted cell after all. */
static const char *scan_quoted(const Scanner *scanner, const char *quote, ScannedCell *cell)
{
    int line_breaks = 0;
    const char *at = quote + 1;
    for (; at < scanner->end; at++) {
        line_breaks += *at == '\n';
        if (*at == '"') {
            if (at + 1 == scanner->end || at[1] != '"') {
                break;
            }
            at++;
        }
    }
    const char *after = at < scanner->end ? skip_blanks(scanner, at + 1) : NULL;
    if (after && ends_cell(scanner, after)) {
        *cell = (ScannedCell){quote + 1, at, .quoted = true, .line_breaks = line_breaks};
        return after;
    }
    /* `"Boo" said the ghost` is plain text. */
    cell->unclosed = !after || line_breaks > 0;
    return NULL;
}

static const char *next_letter(const char *at)
{
    utf8_next(&at);
    return at;
}

static bool is_blank(const char *at)
{
    const char *end = next_letter(at);
    word_trim(&at, &end);
    return at == end;
}

static const char *skip_while_blank(const char *at, const char *end, bool blank)
{
    while (at < end && is_blank(at) == blank) {
        at = next_letter(at);
    }
    return at;
}

static const char *skip_letters(const char *at, const char *end, int count)
{
    for (; at < end && count > 0; count--) {
        at = next_letter(at);
    }
    return at;
}

static ScannedCell scan_typed(Scanner *scanner)
{
    const char *end = scanner->typed_end;
    ScannedCell cell = {.start = scanner->next};
    if (scanner->pitch == CSV_PITCH_WORDS) {
        cell.start = skip_while_blank(cell.start, end, true);
        cell.end = scanner->next = skip_while_blank(cell.start, end, false);
    } else {
        cell.end = skip_letters(cell.start, end, 1);
        scanner->next = skip_letters(cell.start, end, scanner->pitch);
        word_trim(&cell.start, &cell.end);
    }
    cell.ends_row = scanner->next == end;
    if (cell.ends_row) {
        const char *line_end = memchr(end, '\n', (size_t)(scanner->end - end));
        scanner->next = line_end ? line_end + 1 : scanner->end;
    }
    return cell;
}

/* A spreadsheet may have put quotes round a typed row. */
static const char *typed_start(Scanner scanner, ScannedCell whole)
{
    return whole.quoted ? strchr(scanner.next, '"') + 1 : scanner.next;
}

Scanner scanner_with_spacing(Scanner scanner, CsvSpacing spacing)
{
    Scanner plain = scanner;
    ScannedCell whole = spacing.pitch ? scan_cell(&plain) : (ScannedCell){0};
    if (whole.start != whole.end && !scanned_cell_starts_comment(whole)) {
        scanner.next = skip_letters(typed_start(scanner, whole), whole.end, spacing.indent);
        scanner.pitch = spacing.pitch;
        scanner.typed_end = whole.end;
    }
    return scanner;
}

int scanner_indent(Scanner scanner)
{
    Scanner plain = scanner;
    ScannedCell whole = scan_cell(&plain);
    int indent = 0;
    for (const char *at = typed_start(scanner, whole); at < whole.start; at = next_letter(at)) {
        indent++;
    }
    return indent;
}

ScannedCell scan_cell(Scanner *scanner)
{
    if (scanner->pitch) {
        return scan_typed(scanner);
    }
    const char *start = skip_blanks(scanner, scanner->next);
    ScannedCell cell = {.start = start};
    const char *after =
        start < scanner->end && *start == '"' ? scan_quoted(scanner, start, &cell) : NULL;
    if (!after) {
        for (after = start; !ends_cell(scanner, after);) {
            after++;
        }
        cell.end = after;
    }
    if (cell.start < cell.end) {
        word_trim(&cell.start, &cell.end);
    }
    cell.ends_row = after == scanner->end || *after == '\n';
    scanner->next = after == scanner->end ? after : after + 1;
    return cell;
}

bool scan_needs_apostrophe(const char *text)
{
    /* A Japanese spreadsheet takes the full-width signs for a formula too. */
    static const char *const WIDE_SIGNS[] = {"＝", "＋", "－", "＠"};
    text += strspn(text, "'");
    for (int i = 0; (unsigned char)*text >= 0x80 && i < COUNT_OF(WIDE_SIGNS); i++) {
        if (strncmp(text, WIDE_SIGNS[i], strlen(WIDE_SIGNS[i])) == 0) {
            return true;
        }
    }
    return *text && (strchr("=+-@#`", *text) || date_could_be(text));
}

size_t scanned_cell_copy(ScannedCell cell, char *text)
{
    size_t length = 0;
    for (const char *at = cell.start; at < cell.end; at++) {
        text[length++] = *at;
        at += cell.quoted && *at == '"';
    }
    text[length] = '\0';
    if (text[0] == '\'' && scan_needs_apostrophe(text)) {
        memmove(text, text + 1, length--);
    }
    return length;
}

static bool starts_with(ScannedCell cell, const char *text)
{
    size_t length = strlen(text);
    return (size_t)(cell.end - cell.start) >= length && memcmp(cell.start, text, length) == 0;
}

bool scanned_cell_starts_fence(ScannedCell cell)
{
    return starts_with(cell, "```");
}

bool scanned_cell_starts_comment(ScannedCell cell)
{
    if (!starts_with(cell, "#")) {
        return starts_with(cell, "＃") || scanned_cell_starts_fence(cell);
    }
    for (int i = 0; i < COUNT_OF(FORMULA_ERRORS); i++) {
        if (cell.start + strlen(FORMULA_ERRORS[i]) == cell.end &&
            starts_with(cell, FORMULA_ERRORS[i])) {
            return false;
        }
    }
    return true;
}
