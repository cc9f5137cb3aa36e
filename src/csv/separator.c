#include "separator.h"

#include "scan.h"

#include <string.h>

/* The guess looks at this much of a file, not counting its comments. */
enum { SAMPLE_BYTES = 128 * 1024 };

/* The first wins a tie. */
static const char CANDIDATES[] = ",;\t";

typedef struct {
    int known, cells;
} Score;

char separator_declared(const char *line)
{
    line += *line == '"';
    if (strspn(line, "sepSEP") != strlen("sep") || line[3] != '=' || !line[4] ||
        !strchr(",;\t|: ", line[4])) {
        return 0;
    }
    const char *rest = line + 5 + strspn(line + 5, "\",;\t ");
    if (*rest && *rest != '\n') {
        return 0;
    }
    return line[4];
}

static bool is_short_word(const void *context, const char *text)
{
    (void)context;
    return !strpbrk(text, ",;\t ");
}

static bool is_known(ScannedCell cell, CsvKnows knows, const void *context)
{
    char text[WORD_SIZE];
    double number = 0;
    return cell.end - cell.start < WORD_SIZE && scanned_cell_copy(cell, text) > 0 &&
           (word_number(text, &number) || knows(context, text));
}

static Score score_of(Scanner scanner, CsvKnows knows, const void *context)
{
    Score score = {0};
    const char *sample_start = scanner.next;
    bool starts_row = true;
    bool comment = false;
    while (scanner.next < scanner.end && scanner.next - sample_start < SAMPLE_BYTES) {
        const char *before = scanner.next;
        ScannedCell cell = scan_cell(&scanner);
        comment = starts_row ? scanned_cell_starts_comment(cell) : comment;
        starts_row = cell.ends_row;
        if (comment) {
            sample_start += scanner.next - before;
        } else {
            score.known += is_known(cell, knows, context);
            score.cells += !cell.ends_row;
        }
    }
    return score;
}

char separator_guess(const char *text, size_t length, CsvKnows knows, const void *context)
{
    char present[sizeof CANDIDATES] = {CANDIDATES[0]};
    int count = 0;
    for (const char *candidate = CANDIDATES; *candidate; candidate++) {
        if (memchr(text, *candidate, length)) {
            present[count++] = *candidate;
        }
    }
    char best = present[0];
    Score best_score = {0};
    for (int i = 0; count > 1 && i < count; i++) {
        Scanner scanner = {.next = text, .end = text + length, .separator = present[i]};
        Score score = score_of(scanner, knows ? knows : is_short_word, context);
        if (score.known != best_score.known ? score.known > best_score.known
                                            : score.cells > best_score.cells) {
            best = present[i];
            best_score = score;
        }
    }
    return best;
}
