#include "codes.h"

#include <kodama/csv/sections.h>

#include <kodama/csv/utf8.h>

#include <inttypes.h>
#include <string.h>

enum {
    MAX_LEGEND_ROWS = 65536,
    MAX_REPORTS_OF_A_WORD = 20, /* so that a wall of one wrong code hides no other fault */
};

/* The kinds that a character list may give by number. */
static const Kind NUMBERED_KINDS[] = {KIND_PLAYER, KIND_WALKER};

const char *meaning_name(Meaning meaning)
{
    return meaning < TILE_COUNT ? tile_name(meaning_tile(meaning))
                                : kind_name(meaning_kind(meaning));
}

const char *meaning_code(Meaning meaning)
{
    return meaning < TILE_COUNT ? tile_code(meaning_tile(meaning))
                                : kind_info(meaning_kind(meaning))->code;
}

/* Stages of 0.1.0 have these for the slopes. In Excel, the first opens the menu. */
static const char *meaning_old_code(Meaning meaning)
{
    return meaning == TILE_SLOPE_UP ? "/" : meaning == TILE_SLOPE_DOWN ? "\\" : NULL;
}

Meaning meaning_find(const char *text)
{
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        const char *const spellings[] = {meaning_name(meaning), meaning_code(meaning),
                                         meaning_old_code(meaning)};
        for (int i = 0; i < COUNT_OF(spellings); i++) {
            if (spellings[i] && word_equals(text, spellings[i])) {
                return meaning;
            }
        }
    }
    return NO_MEANING;
}

Meaning meaning_next(Meaning meaning)
{
    meaning += meaning + 1 == TILE_COUNT + KIND_NONE ? 2 : 1;
    return meaning < TILE_COUNT + KIND_COUNT ? meaning : NO_MEANING;
}

static const char *suggest_name(Suggestion *suggestion, Meaning first)
{
    for (Meaning meaning = first; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        suggestion_offer(suggestion, meaning_name(meaning));
    }
    return suggestion_text(suggestion);
}

void codes_add_built_in(Loader *loader)
{
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        const char *const spellings[] = {meaning_name(meaning), meaning_code(meaning),
                                         meaning_old_code(meaning)};
        for (int i = 0; i < COUNT_OF(spellings); i++) {
            if (spellings[i]) {
                word_map_put(&loader->codes, spellings[i], meaning);
            }
        }
    }
}

bool tile_id_read(const char *text, uint32_t *id)
{
    int64_t number = 0;
    if (!word_integer(text, &number) || number < INT32_MIN || number > UINT32_MAX) {
        return false;
    }
    *id = (uint32_t)number;
    return true;
}

static const char *id_word(uint32_t id, char word[WORD_SIZE])
{
    snprintf(word, WORD_SIZE, "%" PRIu32, id == TILE_ID_NONE ? id : id & LAYER_INDEX_MASK);
    return word;
}

static Meaning meaning_in(const WordMap *map, const char *text)
{
    const int *found = word_map_find(map, text);
    return found ? *found : NO_MEANING;
}

Meaning codes_find(const Loader *loader, const char *text)
{
    return meaning_in(&loader->codes, text);
}

Meaning codes_find_id(const Loader *loader, uint32_t id)
{
    char word[WORD_SIZE];
    return name_table_count(&loader->tile_ids.words) == 0
               ? NO_MEANING
               : meaning_in(&loader->tile_ids, id_word(id, word));
}

bool codes_is_cell(const Loader *loader, const char *text)
{
    uint32_t id = 0;
    return codes_find(loader, text) != NO_MEANING || tile_id_read(text, &id);
}

Kind codes_read_kind(Loader *loader, int column, const char *text)
{
    uint32_t id = 0;
    bool numbered = tile_id_read(text, &id);
    if (numbered && id < (uint32_t)COUNT_OF(NUMBERED_KINDS)) {
        return NUMBERED_KINDS[id];
    }
    Meaning meaning = numbered ? codes_find_id(loader, id) : codes_find(loader, text);
    Suggestion suggestion = {.typed = text};
    if (!text[0]) {
        csv_error(loader->csv, column, "the kind is missing here");
    } else if (meaning == NO_MEANING) {
        csv_error(loader->csv, column, "unknown kind \"%s\"%s", text,
                  numbered ? "; only 0 (player) and 1 (walker) have numbers, so write its name"
                           : suggest_name(&suggestion, TILE_COUNT + KIND_PLAYER));
    } else if (meaning_kind(meaning) == KIND_NONE) {
        csv_error(loader->csv, column, "\"%s\" is a tile, not a character; it belongs in [tiles]",
                  text);
    }
    return meaning_kind(meaning);
}

const char *codes_count_unknown(Loader *loader, const char *text)
{
    int *count = word_map_find(&loader->unknown, text);
    if (!count) {
        /* One that cannot be counted is reported every time, until the reader gives up. */
        word_map_put(&loader->unknown, text, 1);
        return "";
    }
    if (++*count < MAX_REPORTS_OF_A_WORD) {
        return "";
    }
    return *count == MAX_REPORTS_OF_A_WORD ? " (later cells with it are not listed)" : NULL;
}

static const char *advise_on_code(Suggestion *suggestion)
{
    const char *text = suggestion->typed;
    char key[WORD_SIZE];
    double number = 0;
    if (word_equals(text, "#")) {
        return "; did you mean \"X\"?";
    }
    if (text[0] == '#' && text[1] != '#' && !strchr(text, ' ') && strpbrk(text, "?!")) {
        return "; the spreadsheet took what was typed here for a formula";
    }
    if (section_is_heading(text)) {
        return "; a section's heading belongs in column A";
    }
    if (word_number(text, &number)) {
        return "; a tile id is a whole number of up to 32 bits, written out in digits";
    }
    if (word_split(text, key) && key[0]) {
        return "; options belong in [characters]";
    }
    if (suggest_name(suggestion, 0)[0]) {
        return suggestion->text;
    }
    const char *rest = text;
    uint32_t first = utf8_next(&rest);
    if (!*rest && first >= 0x80) {
        /* It may look just like a Latin letter. */
        snprintf(suggestion->text, sizeof suggestion->text,
                 " (U+%04" PRIX32 "); type a plain code, or give this one a row in [legend]",
                 first);
        return suggestion->text;
    }
    return *rest ? "" : "; a row in [legend] can give it a meaning";
}

void codes_report_unknown(Loader *loader, int column)
{
    const char *text = csv_cell(loader->csv, column);
    const char *remark = codes_count_unknown(loader, text);
    if (remark && !csv_has_given_up(loader->csv)) {
        Suggestion suggestion = {.typed = text};
        csv_error(loader->csv, column, "unknown code \"%s\"%s%s", text, advise_on_code(&suggestion),
                  remark);
    }
}

/* Only what is built in, so that the order of the legend's rows never matters. */
static Meaning read_legend_name(Csv *csv)
{
    const char *text = csv_cell(csv, 1);
    Meaning meaning = meaning_find(text);
    if (meaning != NO_MEANING) {
        return meaning;
    }
    Suggestion suggestion = {.typed = text};
    if (text[0]) {
        csv_error(csv, 1, "unknown name \"%s\"%s", text, suggest_name(&suggestion, 0));
    } else {
        csv_error(csv, 1, "a name is missing here; write a row as in 17,thorns");
    }
    return NO_MEANING;
}

static void read_legend_row(Loader *loader, WordMap *own_codes)
{
    Csv *csv = loader->csv;
    const char *text = csv_cell(csv, 0);
    Meaning meaning = read_legend_name(csv);
    csv_expect_end(csv, 2);
    char code[WORD_SIZE];
    if (!text[0] || !word_fold(text, code)) {
        csv_error(csv, 0, text[0] ? "this code is too long" : "a code is missing here");
        return;
    }
    uint32_t id = 0;
    bool is_id = tile_id_read(text, &id);
    if (is_id) {
        id_word(id, code);
    }
    Meaning before = meaning_in(own_codes, code);
    if (before != NO_MEANING && meaning != NO_MEANING && before != meaning) {
        csv_error(csv, 0, "\"%s\" already stands for %s%s", text, meaning_name(before),
                  is_id ? "" : " (letter case does not count)");
    } else if (!word_map_put(own_codes, code, meaning) ||
               !word_map_put(is_id ? &loader->tile_ids : &loader->codes, code,
                             meaning == NO_MEANING ? TILE_AIR : meaning)) {
        csv_out_of_memory(loader->csv);
    }
}

void codes_read_legend(Loader *loader)
{
    Csv *csv = loader->csv;
    if (!outline_enter(loader, SECTION_LEGEND)) {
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
        read_legend_row(loader, &own_codes);
    }
    word_map_free(&own_codes);
}
