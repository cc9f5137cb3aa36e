#include "legend.h"

#include <kodama/stage/stage_file.h>

#include <inttypes.h>

/* The kinds that a character list may give by number. */
static const Kind NUMBERED_KINDS[] = {KIND_PLAYER, KIND_WALKER};

static bool is_one_letter(const char *text)
{
    return text[0] && (unsigned char)text[0] < ASCII_COUNT && !text[1];
}

void legend_put(Legend *legend, const char *code, Meaning meaning)
{
    char word[WORD_SIZE];
    word_fold(code, word);
    word_map_put(&legend->codes, word, meaning);
    if (is_one_letter(word)) {
        int small = (unsigned char)word[0];
        legend->letters[small] = meaning;
        legend->letters[small >= 'a' && small <= 'z' ? small - 'a' + 'A' : small] = meaning;
    }
}

static Legend legend_up_to(Tile last_tile, Kind last_kind)
{
    Legend legend = {0};
    for (int letter = 0; letter < ASCII_COUNT; letter++) {
        legend.letters[letter] = NO_MEANING;
    }
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        if (meaning_tile(meaning) > last_tile || meaning_kind(meaning) > last_kind) {
            continue;
        }
        Spellings spellings = meaning_spellings(meaning);
        for (const char **word = spellings.words; *word; word++) {
            legend_put(&legend, *word, meaning);
        }
    }
    return legend;
}

Legend legend_make(void)
{
    return legend_up_to(TILE_COUNT, KIND_COUNT);
}

Legend legend_make_original(void)
{
    return legend_up_to(TILE_WATER, KIND_BOULDER);
}

void legend_free(Legend *legend)
{
    word_map_free(&legend->codes);
    word_map_free(&legend->tile_ids);
}

const char *tile_id_word(uint32_t id, char word[WORD_SIZE])
{
    snprintf(word, WORD_SIZE, "%" PRIu32, id == TILE_ID_NONE ? id : id & LAYER_INDEX_MASK);
    return word;
}

static Meaning meaning_in(const WordMap *map, const char *text)
{
    const int *found = word_map_find(map, text);
    return found ? *found : NO_MEANING;
}

Meaning legend_find(const Legend *legend, const char *text)
{
    return is_one_letter(text) ? legend->letters[(unsigned char)text[0]]
                               : meaning_in(&legend->codes, text);
}

Meaning legend_find_id(const Legend *legend, uint32_t id)
{
    char word[WORD_SIZE];
    return name_table_count(&legend->tile_ids.words) == 0
               ? NO_MEANING
               : meaning_in(&legend->tile_ids, tile_id_word(id, word));
}

bool legend_is_cell(const Legend *legend, const char *text)
{
    uint32_t id = 0;
    return legend_find(legend, text) != NO_MEANING || tile_id_read(text, &id);
}

const char *suggest_meaning(Suggestion *suggestion, Meaning first)
{
    for (Meaning meaning = first; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        suggestion_offer(suggestion, meaning_name(meaning));
    }
    return suggestion_text(suggestion);
}

Kind legend_read_kind(const Legend *legend, Csv *csv, CsvValue value)
{
    uint32_t id = 0;
    bool numbered = tile_id_read(value.text, &id);
    if (numbered && id < (uint32_t)COUNT_OF(NUMBERED_KINDS)) {
        return NUMBERED_KINDS[id];
    }
    Meaning meaning = numbered ? legend_find_id(legend, id) : legend_find(legend, value.text);
    Suggestion suggestion = {.typed = value.text};
    if (!value.text[0]) {
        csv_error(csv, value.column, "the kind is missing here");
    } else if (meaning == NO_MEANING) {
        csv_error(csv, value.column, "unknown kind \"%s\"%s", value.text,
                  numbered ? "; only 0 (player) and 1 (walker) have numbers, so write its name"
                           : suggest_meaning(&suggestion, meaning_of_kind(KIND_PLAYER)));
    } else if (meaning_kind(meaning) == KIND_NONE) {
        csv_error(csv, value.column, "\"%s\" is a tile, not a character; it belongs in [tiles]",
                  value.text);
    }
    return meaning_kind(meaning);
}
