/* The [legend] section. */

#include "stage_reader.h"

#include <kodama/csv/sections.h>

enum { MAX_LEGEND_ROWS = 65536 };

/* Only what is built in, so that the order of the legend's rows never matters. */
static Meaning read_name(Csv *csv)
{
    const char *text = csv_cell(csv, 1);
    Meaning meaning = meaning_find(text);
    Suggestion suggestion = {.typed = text};
    if (!text[0]) {
        csv_error(csv, 1, "a name is missing here; write a row as in 17,thorns");
    } else if (meaning == NO_MEANING) {
        csv_error(csv, 1, "unknown name \"%s\"%s", text, suggest_meaning(&suggestion, 0));
    }
    return meaning;
}

/* `own_codes` has the codes of the rows above. */
static void read_row(StageReader *reader, WordMap *own_codes)
{
    Csv *csv = reader->csv;
    const char *text = csv_cell(csv, 0);
    Meaning meaning = read_name(csv);
    csv_expect_end(csv, 2);
    char code[WORD_SIZE];
    if (!text[0] || !word_fold(text, code)) {
        csv_error(csv, 0, text[0] ? "this code is too long" : "a code is missing here");
        return;
    }
    uint32_t id = 0;
    bool is_id = tile_id_read(text, &id);
    if (is_id) {
        tile_id_word(id, code);
    }
    const int *before = word_map_find(own_codes, code);
    if (before && *before != NO_MEANING && meaning != NO_MEANING && *before != meaning) {
        csv_error(csv, 0, "\"%s\" already stands for %s%s", text, meaning_name(*before),
                  is_id ? "" : " (letter case does not count)");
        return;
    }
    word_map_put(own_codes, code, meaning);
    /* A code whose name is wrong has had its error, and gets no more in the grid. */
    Meaning taken_as = meaning == NO_MEANING ? TILE_AIR : meaning;
    if (is_id) {
        word_map_put(&reader->legend.tile_ids, code, taken_as);
    } else {
        legend_put(&reader->legend, code, taken_as);
        legend_put(&reader->original_legend, code, taken_as);
    }
    if (meaning != NO_MEANING && reader->for_editing) {
        reader->layout.plain_codes[meaning] = design_intern(&reader->design, text);
    }
}

/* Where the legend has taken the game's code for something else, the name still says it. */
static void avoid_taken_codes(StageReader *reader)
{
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        TextId *code = &reader->layout.plain_codes[meaning];
        Meaning read = legend_find(&reader->legend, design_text(&reader->design, *code));
        if (read != NO_MEANING && read != meaning) {
            *code = design_intern(&reader->design, meaning_name(meaning));
        }
    }
}

void read_legend(StageReader *reader)
{
    Csv *csv = reader->csv;
    if (!enter_section(reader, SECTION_LEGEND)) {
        return;
    }
    WordMap own_codes = {0};
    for (int rows = 0; section_next(csv);) {
        if (rows == 0 && word_equals(csv_cell(csv, 0), "code") &&
            word_equals(csv_cell(csv, 1), "name")) {
            continue;
        }
        if (++rows > MAX_LEGEND_ROWS) {
            csv_error(csv, 0, "the legend is past the limit of 65,536 rows");
            csv_give_up(csv);
        }
        read_row(reader, &own_codes);
    }
    word_map_free(&own_codes);
    avoid_taken_codes(reader);
}
