#include "inspect_grid.h"

#include "typed_grid.h"

#include <kodama/csv/sections.h>
#include <kodama/stage/stage_file.h>

#include <string.h>

enum {
    MIN_RULER = 3,
    MIN_RULER_AMONG_IDS = 8, /* a few rising ids are common: the parts of one big picture */
};

/* Whether cells, offered in order, count from 0 or 1. The first may be an empty corner. */
typedef struct {
    int offered, counted;
    int64_t last;
    bool broken;
    bool has_corner;
} Ruler;

typedef struct {
    CsvMark mark;
    int column;
} CellMark;

typedef struct {
    bool letters, minus_one, ids_above_one;
    CellMark zero;   /* the first that the legend does not explain */
    CellMark number; /* likewise */
    Ruler top, side;
    bool alphabet; /* in the first row */
} CellTally;

static void ruler_offer(Ruler *ruler, const char *text)
{
    int64_t number = 0;
    bool first = ruler->offered++ == 0;
    if (!word_integer(text, &number)) {
        ruler->has_corner |= first;
        ruler->broken |= !first;
        return;
    }
    /* A corner may hold a 0 of its own. */
    bool starts = ruler->counted == 0 || (ruler->offered == 2 && ruler->last == 0);
    ruler->broken |= starts ? number != 0 && number != 1 : number != ruler->last + 1;
    ruler->last = number;
    ruler->counted++;
}

/* `#,#,#` or `#,.,.,#`, but not a line of `#####`, `#,a note` or the ruler `#,1,2,3`. */
static bool is_wall_of_hashes(const StageReader *reader)
{
    const Csv *csv = reader->csv;
    Ruler ruler = {0};
    int codes = 0;
    int others = 0;
    for (int column = 0; column < csv_count(csv); column++) {
        const char *text = csv_cell(csv, column);
        char word[WORD_SIZE];
        word_fold(text, word);
        bool hashes = word[0] && !word[strspn(word, "#")];
        if (column == 0 && !hashes) {
            return false;
        }
        bool code = hashes || legend_is_cell(&reader->original_legend, text);
        codes += column > 0 && code;
        others += text[0] && !code;
        ruler_offer(&ruler, text);
    }
    return codes > others && (ruler.broken || ruler.counted < MIN_RULER);
}

static void check_comment(StageReader *reader)
{
    Csv *csv = reader->csv;
    const char *text = csv_cell(csv, 0);
    bool sure = is_wall_of_hashes(reader) ||
                (reader->is_typed_grid && typed_grid_is_hash_wall(reader, text));
    bool likely = csv_count(csv) == 1 && text[strlen(text) - 1] == '#' && strchr(text, '.') &&
                  looks_like_typed_row(reader, text);
    const char *remark = sure || likely ? stage_reader_count_unknown(reader, "#") : NULL;
    if (remark) {
        csv_report(csv, sure ? SEVERITY_ERROR : SEVERITY_WARNING, csv_mark(csv), 0,
                   "# starts a comment, so it cannot be a wall; did you mean \"X\"?%s", remark);
    }
}

/* A spreadsheet's own column heads, copied with the cells. Many of them are codes too. */
static bool is_alphabet(const Csv *csv)
{
    int first = csv_cell(csv, 0)[0] ? 0 : 1;
    for (int column = first; column < csv_count(csv); column++) {
        CellName name = csv_cell_name((CsvMark){0}, column - first);
        name.text[strcspn(name.text, "0")] = '\0';
        if (!word_equals(csv_cell(csv, column), name.text)) {
            return false;
        }
    }
    return csv_count(csv) - first > MIN_RULER;
}

static void note_cell(const StageReader *reader, CellTally *found, int column)
{
    const char *text = csv_cell(reader->csv, column);
    uint32_t id = 0;
    bool is_code = legend_find(&reader->legend, text) != NO_MEANING;
    found->letters |= is_code;
    if (is_code || !tile_id_read(text, &id)) {
        return;
    }
    bool none = id == TILE_ID_NONE;
    found->minus_one |= none;
    found->ids_above_one |= !none && (id & LAYER_INDEX_MASK) > 1;
    if (none) {
        return; /* it is air wherever it stands, as between the names that Tiled exports */
    }
    bool first_zero = found->zero.mark.line == 0 && (id & LAYER_INDEX_MASK) == 0;
    if ((first_zero || found->number.mark.line == 0) &&
        legend_find_id(&reader->legend, id) == NO_MEANING) {
        CellMark here = {csv_mark(reader->csv), column};
        found->zero = first_zero ? here : found->zero;
        found->number = found->number.mark.line == 0 ? here : found->number;
    }
}

static CellTally tally_cells(StageReader *reader, const Grid *grid)
{
    Csv *csv = reader->csv;
    CellTally found = {0};
    enter_section(reader, SECTION_TILES);
    while (section_next_any(csv)) {
        if (csv_is_comment(csv)) {
            check_comment(reader);
            continue;
        }
        bool top = csv_mark(csv).offset == grid->first.offset;
        found.alphabet = found.alphabet || (top && is_alphabet(csv));
        for (int column = 0; column < csv_count(csv); column++) {
            if (top) {
                ruler_offer(&found.top, csv_cell(csv, column));
            }
            if (csv_cell(csv, column)[0]) {
                note_cell(reader, &found, column);
            }
        }
        if (csv_count(csv) > 0) {
            ruler_offer(&found.side, csv_cell(csv, 0));
        }
    }
    return found;
}

static bool report_ruler(StageReader *reader, const Grid *grid, const CellTally *found,
                         const Ruler *ruler)
{
    if (ruler->broken || ruler->counted < MIN_RULER) {
        return false;
    }
    bool is_row = ruler == &found->top;
    const char *which = is_row ? "row" : "column";
    bool both = !found->top.broken && !found->side.broken && found->top.has_corner;
    bool stands_out = found->letters || both;
    bool all_in_legend = found->number.mark.line == 0;
    if (stands_out && !all_in_legend) {
        csv_report(reader->csv, SEVERITY_ERROR, grid->first, ruler->has_corner && is_row,
                   "the first %s counts like a ruler, and would become tiles; delete it%s", which,
                   is_row ? ", or start it with #" : "");
        return true;
    }
    if (stands_out || ruler->counted >= MIN_RULER_AMONG_IDS) {
        csv_report(reader->csv, SEVERITY_WARNING, grid->first, 0,
                   "the first %s counts like a ruler, but was read as tiles", which);
    }
    return false;
}

static void warn_of_numbers(StageReader *reader, const CellTally *found)
{
    if (found->letters && found->number.mark.line > 0) {
        csv_report(reader->csv, SEVERITY_WARNING, found->number.mark, found->number.column,
                   "a number among letter codes was read as another editor's tile id, so as air or "
                   "solid; if it is a 0 typed for an O, type the letter, and otherwise give it a "
                   "row in [legend]");
    } else if (found->zero.mark.line > 0 && found->ids_above_one && !found->minus_one) {
        csv_report(reader->csv, SEVERITY_WARNING, found->zero.mark, found->zero.column,
                   "the grid has no -1, so 0 was read as air, though it may be a tile; say which "
                   "in [legend], with 0,air or 0,solid");
    }
}

GridFacts inspect_grid(StageReader *reader, const Grid *grid)
{
    CellTally found = tally_cells(reader, grid);
    GridFacts facts = {.zero_is_air = !found.minus_one};
    facts.ruler_row = report_ruler(reader, grid, &found, &found.top);
    if (found.alphabet) {
        csv_report(reader->csv, SEVERITY_ERROR, grid->first, 0,
                   "the first row is the alphabet, like a ruler, and would become tiles; delete "
                   "it, or start it with #");
        facts.ruler_row = true;
    }
    facts.ruler_column = report_ruler(reader, grid, &found, &found.side);
    if (!facts.ruler_row && !facts.ruler_column) {
        warn_of_numbers(reader, &found);
    }
    return facts;
}

void inspect_comments(StageReader *reader)
{
    while (!reader->is_bare_list && section_next_any(reader->csv)) {
        if (csv_is_comment(reader->csv)) {
            check_comment(reader);
        }
    }
}
