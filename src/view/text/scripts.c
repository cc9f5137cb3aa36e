#include "scripts.h"

#include <kodama/csv/utf8.h>
#include <kodama/sim/geometry.h>

#include <string.h>

/* Every table of ranges is in rising order. */
typedef struct {
    uint32_t first, last;
} Range;

static const struct {
    Range range;
    Script script;
} SCRIPTS[] = {
    {{0x0590, 0x05FF}, {"Hebr", .joined = true, .right_to_left = true}},
    {{0x0600, 0x065F}, {"Arab", .joined = true, .right_to_left = true}},
    {{0x066E, 0x06EF}, {"Arab", .joined = true, .right_to_left = true}}, /* between its digits */
    {{0x0900, 0x097F}, {"Deva", .joined = true}},
    {{0x0980, 0x09FF}, {"Beng", .joined = true}},
    {{0x0A00, 0x0A7F}, {"Guru", .joined = true}},
    {{0x0A80, 0x0AFF}, {"Gujr", .joined = true}},
    {{0x0B80, 0x0BFF}, {"Taml", .joined = true}},
    {{0x0C00, 0x0C7F}, {"Telu", .joined = true}},
    {{0x0C80, 0x0CFF}, {"Knda", .joined = true}},
    {{0x0D00, 0x0D7F}, {"Mlym", .joined = true}},
    {{0x0E00, 0x0E7F}, {"Thai", .joined = true}},
    {{0x1100, 0x11FF}, {"Hang", .square = true}},
    {{0x2460, 0x24FF}, {"Hani", .square = true}}, /* numbers in circles */
    {{0x2E80, 0x9FFF}, {"Hani", .square = true}}, /* with kana and their punctuation */
    {{0xAC00, 0xD7FF}, {"Hang", .square = true}},
    {{0xF900, 0xFAFF}, {"Hani", .square = true}},
    {{0xFF00, 0xFFEF}, {"Hani", .square = true}},   /* full-width forms */
    {{0x1F300, 0x3FFFF}, {"Hani", .square = true}}, /* emoji, and rare ideographs */
};

static const Range MARKS[] = {{0x0300, 0x036F}, {0x0E31, 0x0E31}, {0x0E33, 0x0E3A},
                              {0x0E47, 0x0E4E}, {0x1160, 0x11FF}, {0x3099, 0x309A}};
static const Range UNSEEN[] = {{0x200B, 0x200F}, {0x202A, 0x202E}, {0x2060, 0x2069},
                               {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE01EF}};

static const char NEVER_FIRST[] = "\"”.,!?:;)]…、。，．！？：；）」』】〉》・ー〜々"
                                  "ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
static const char NEVER_LAST[] = "\"“([（「『【〈《";

static bool is_within(uint32_t letter, const Range *ranges, int count)
{
    for (int i = 0; i < count && letter >= ranges[i].first; i++) {
        if (letter <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

static bool is_among(uint32_t letter, const char *letters)
{
    while (*letters) {
        if (utf8_next(&letters) == letter) {
            return true;
        }
    }
    return false;
}

Script script_of(uint32_t letter)
{
    for (int i = 0; i < COUNT_OF(SCRIPTS) && letter >= SCRIPTS[i].range.first; i++) {
        if (is_within(letter, &SCRIPTS[i].range, 1)) {
            return SCRIPTS[i].script;
        }
    }
    return (Script){.code = "Zyyy"};
}

bool letter_is_mark(uint32_t letter)
{
    return is_within(letter, MARKS, COUNT_OF(MARKS));
}

bool letter_is_unseen(uint32_t letter)
{
    return is_within(letter, UNSEEN, COUNT_OF(UNSEEN));
}

/* Korean is square too, but has spaces between its words. */
static bool needs_no_spaces(uint32_t letter)
{
    Script script = script_of(letter);
    return script.square && strcmp(script.code, "Hang") != 0;
}

bool letters_may_part(uint32_t before, uint32_t after)
{
    return (needs_no_spaces(before) || needs_no_spaces(after)) && !is_among(before, NEVER_LAST) &&
           !is_among(after, NEVER_FIRST);
}
