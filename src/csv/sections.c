#include <kodama/csv/sections.h>

#include <string.h>

bool section_is_heading(const char *text)
{
    char word[WORD_SIZE];
    if ((text[0] != '[' && (unsigned char)text[0] < 0x80) || !word_fold(text, word)) {
        return false;
    }
    const char *closing = strchr(word, ']');
    return word[0] == '[' && (!closing || !closing[1]);
}

int section_find(const char *heading, const char *const *names, int count)
{
    char word[WORD_SIZE];
    word_fold(heading, word);
    char *kept = word;
    for (const char *c = word; *c; c++) {
        if (*c != ' ') {
            *kept++ = *c;
        }
    }
    *kept = '\0';
    return word_find(word, names, count);
}

int section_identify(Csv *csv, const char *const *names, int count)
{
    Suggestion suggestion = {.typed = csv_cell(csv, 0)};
    int index = section_find(suggestion.typed, names, count);
    if (index < 0) {
        csv_error(csv, 0, "unknown section \"%s\"%s", suggestion.typed,
                  suggestion_among(&suggestion, names, count));
    }
    return index;
}

bool section_next(Csv *csv)
{
    return csv_next(csv) && !section_is_heading(csv_cell(csv, 0));
}

bool section_next_any(Csv *csv)
{
    return csv_next_any(csv) && !section_is_heading(csv_cell(csv, 0));
}

void section_refuse_newer_format(Csv *csv, CsvValue value, int known)
{
    int64_t format = 0;
    if (word_integer(value.text, &format) && format > known) {
        csv_error(csv, value.column,
                  "format %s is newer than this Kodama reads (format %d); update the game",
                  value.text, known);
        csv_give_up(csv);
    }
}
