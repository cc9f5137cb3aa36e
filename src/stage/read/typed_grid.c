#include "typed_grid.h"

#include <kodama/csv/sections.h>
#include <kodama/csv/utf8.h>

#include <limits.h>
#include <string.h>

/* With more, it is past the limit whatever it is. */
enum { ROWS_TO_JUDGE = 2 * STAGE_MAX_SIDE };

/* The letters of some rows, by the sort of word that they are in. */
typedef struct {
    int single; /* one code */
    int named;  /* a name or a tile id */
    int joined; /* several codes */
    int other;
    int separators; /* letters that may have been meant to part the cells */
    int most_words; /* in one row */
    int indent;     /* the least */
    int first_at;   /* the position of the first word in its row, or -1 */
    int pitch;      /* divides the distance between any two words */
} Tally;

static const Tally NO_LETTERS = {.indent = INT_MAX, .first_at = -1};

static int common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Copies the next letter and moves past it. False, and still moves, for a blank. */
static bool take_letter(const char **text, char letter[WORD_SIZE])
{
    char plain[UTF8_MAX_BYTES + 1] = {0};
    utf8_put(utf8_next(text), plain);
    word_fold(plain, letter);
    return letter[0] != ' ' && letter[0] != '\0';
}

static bool is_tile(const StageReader *reader, const char *letter)
{
    return legend_is_cell(&reader->legend, letter) &&
           meaning_kind(legend_find(&reader->legend, letter)) == KIND_NONE;
}

/* Moves past the word and the blank after it, and returns the word's length in letters. */
static int tally_word(const StageReader *reader, Tally *tally, const char **text)
{
    const char *start = *text;
    char letter[WORD_SIZE];
    int length = 0;
    int tiles = 0;
    bool has_air_or_ground = false;
    size_t size = 0;
    for (; length <= CSV_MAX_COLUMNS && take_letter(text, letter); length++) {
        tiles += is_tile(reader, letter);
        has_air_or_ground |= letter[0] == '.' || letter[0] == 'x';
        tally->separators += strchr("|,;:", letter[0]) != NULL;
        size = (size_t)(*text - start);
    }
    char word[WORD_SIZE] = "";
    memcpy(word, start, size < sizeof word ? size : 0);
    if (legend_is_cell(&reader->legend, word)) {
        *(length == 1 ? &tally->single : &tally->named) += length;
    } else {
        *(has_air_or_ground || tiles * 2 >= length ? &tally->joined : &tally->other) += length;
    }
    return length;
}

static void tally_row(const StageReader *reader, Tally *tally)
{
    const char *text = csv_cell(reader->csv, 0);
    int at = csv_indent(reader->csv);
    int words = 0;
    tally->indent = int_min(tally->indent, at);
    while (*text && words <= CSV_MAX_COLUMNS) {
        int length = tally_word(reader, tally, &text);
        if (length > 0) {
            words++;
            tally->first_at = tally->first_at < 0 ? at : tally->first_at;
            tally->pitch =
                common_divisor(tally->pitch, length > 1 ? 1 : int_abs(at - tally->first_at));
        }
        at += length + 1;
    }
    tally->most_words = int_max(tally->most_words, words);
}

/* Whether the text is nothing but codes of one letter, and what they are like. */
typedef struct {
    bool only_codes;
    bool has_sign;  /* one that is no letter or digit, as most rows have and few titles */
    bool all_alike; /* as in XXXX */
} Letters;

static Letters look_at_letters(const StageReader *reader, const char *text)
{
    Letters letters = {.only_codes = true, .all_alike = true};
    char first[WORD_SIZE] = "";
    for (char letter[WORD_SIZE]; *text && letters.only_codes;) {
        if (take_letter(&text, letter)) {
            letters.only_codes = legend_is_cell(&reader->legend, letter);
            letters.has_sign |= strchr(".~^", letter[0]) && *text;
            letters.all_alike &= !first[0] || strcmp(first, letter) == 0;
            memcpy(first, letter, sizeof first);
        }
    }
    return letters;
}

/* "Boss", "Ice Gate" and "1-1" are titles. A row with one slip in it is not. */
static bool is_title(const StageReader *reader, size_t last_row_size)
{
    const char *text = csv_cell(reader->csv, 0);
    Tally row = NO_LETTERS;
    tally_row(reader, &row);
    Letters letters = look_at_letters(reader, text);
    bool fits_the_grid = strlen(text) == last_row_size;
    bool is_cells = row.joined + row.other == 0 && (row.single > 0 || strpbrk(text, "0123456789"));
    bool is_joined = letters.only_codes && (letters.has_sign || letters.all_alike || fits_the_grid);
    return row.single < 2 && !is_cells && !is_joined && !(fits_the_grid && row.joined > 0) &&
           !looks_like_typed_row(reader, text);
}

static CsvSpacing spacing_of(const Tally *tally)
{
    if (tally->most_words == 1 || tally->joined > tally->single + tally->named) {
        return (CsvSpacing){1, tally->indent};
    }
    /* Where the codes stand in columns, a gap between them is air. */
    return (CsvSpacing){tally->pitch > 1 ? tally->pitch : CSV_PITCH_WORDS, tally->indent};
}

/* A section whose every row is one line in one cell. */
typedef struct {
    CsvMark first, last; /* all zero if it is no such section */
    size_t last_size;
    bool has_spaces;
} Lines;

static Lines find_lines(Csv *csv)
{
    Lines lines = {0};
    for (int rows = 0; rows < ROWS_TO_JUDGE && section_next(csv); rows++) {
        const char *text = csv_cell(csv, 0);
        if (csv_count(csv) > 1 || strchr(text, '\n')) {
            return (Lines){0};
        }
        lines.first = rows == 0 ? csv_mark(csv) : lines.first;
        lines.last = csv_mark(csv);
        lines.last_size = strlen(text);
        lines.has_spaces = lines.has_spaces || strchr(text, ' ');
    }
    return lines;
}

bool typed_grid_detect(StageReader *reader, CsvMark *title)
{
    Csv *csv = reader->csv;
    Lines lines = find_lines(csv);
    if (lines.first.line == 0) {
        return false;
    }
    Tally tally = NO_LETTERS;
    CsvMark last_title = {0};
    CsvMark first = {0};
    csv_seek(csv, lines.first);
    for (int rows = 0; rows < ROWS_TO_JUDGE && section_next(csv); rows++) {
        if (first.line == 0 && is_title(reader, lines.last_size)) {
            last_title = csv_mark(csv);
        } else {
            first = first.line > 0 ? first : csv_mark(csv);
            tally_row(reader, &tally);
        }
    }
    /* A bar is the gate's code, but so many of them, or of commas, were meant as separators. */
    int cells = tally.single + tally.named + tally.joined;
    if (first.offset == lines.last.offset || cells <= tally.other ||
        tally.separators * 3 >= cells + tally.other) {
        return false;
    }
    csv_set_spacing(csv, first, lines.last, spacing_of(&tally));
    *title = last_title;
    return true;
}

void typed_grid_detect_layer(Csv *csv)
{
    Lines lines = find_lines(csv);
    if (lines.has_spaces) {
        csv_set_spacing(csv, lines.first, lines.last, (CsvSpacing){.pitch = CSV_PITCH_WORDS});
    }
}

bool typed_grid_is_hash_wall(const StageReader *reader, const char *text)
{
    int cells = 0;
    int walls_and_air = 0;
    for (char letter[WORD_SIZE]; *text;) {
        if (!take_letter(&text, letter)) {
            continue;
        }
        if (letter[0] != '#' && !legend_is_cell(&reader->legend, letter)) {
            return false;
        }
        cells++;
        walls_and_air += letter[0] == '#' || legend_find(&reader->legend, letter) == TILE_AIR;
    }
    return cells > 1 && walls_and_air * 2 > cells;
}
