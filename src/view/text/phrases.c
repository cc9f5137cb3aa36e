#include <kodama/view/phrases.h>

#include "art/art_set.h"

#include <kodama/csv/utf8.h>

#include <string.h>

static const char KEY_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789_";

static const char *find(const Art *art, int language, const char *key)
{
    return key && language < art->languages.count
               ? name_table_find(&art->languages.items[language].phrases, key)
               : NULL;
}

/* A pack's file for "pt" also serves "pt-BR". */
static const char *find_in_pack(const Art *art, int language, const char *key)
{
    if (!art->game || art->languages.count == 0) {
        return NULL;
    }
    int own = languages_find(&art->languages, language_code(art, language));
    return own >= 0 ? find(art, own, key) : NULL;
}

/* The game's words come first, so a pack can add a key but never reword one. */
const char *phrase(const Art *art, const char *key)
{
    const char *text = find(art_game(art), language_chosen(art), key);
    text = text ? text : find(art_game(art), 0, key);
    if (!text && art->game && key && phrase_is_key(key)) {
        text = find_in_pack(art, language_chosen(art), key);
        text = text ? text : find_in_pack(art, 0, key);
    }
    return text ? text : key;
}

const char *phrase_translate(const Art *art, const char *english)
{
    const char *text = find_in_pack(art, language_chosen(art), english);
    text = text ? text : find(art_game(art), language_chosen(art), english);
    return text && !phrase_is_key(english) ? text : english;
}

bool phrase_is_key(const char *text)
{
    const char *colon = text + strspn(text, KEY_LETTERS);
    return *text >= 'a' && *text <= 'z' && *colon == ':' && colon[1] &&
           colon[1 + strspn(colon + 1, KEY_LETTERS)] == '\0';
}

/* If `*pattern` starts with {1} to {9}, moves past that and returns its value. Otherwise returns
 * NULL. */
static const char *take_value(const char **pattern, const char *const *values)
{
    const char *at = *pattern;
    if (at[0] != '{' || at[1] < '1' || at[1] > '9' || at[2] != '}') {
        return NULL;
    }
    for (int skipped = at[1] - '1'; skipped > 0 && *values; skipped--) {
        values++;
    }
    *pattern += *values ? strlen("{1}") : 0;
    return *values;
}

PhraseText phrase_fill_list(const Art *art, const char *key, const char *const *values)
{
    PhraseText filled = {0};
    size_t length = 0;
    for (const char *pattern = phrase(art, key); *pattern && length + 1 < PHRASE_SIZE;) {
        const char *value = take_value(&pattern, values);
        if (!value) {
            filled.text[length++] = *pattern++;
        }
        while (value && *value && length + 1 < PHRASE_SIZE) {
            filled.text[length++] = *value++;
        }
    }
    if (length + 1 == PHRASE_SIZE) {
        filled.text[utf8_valid_length(filled.text)] = '\0';
    }
    return filled;
}

NumberText tenths_text(int tenths)
{
    NumberText text;
    (void)snprintf(text.text, sizeof text.text, "%d.%d", tenths / 10 % 100, tenths % 10);
    return text;
}

NumberText number_text(int number)
{
    NumberText digits;
    (void)snprintf(digits.text, sizeof digits.text, "%d", number);
    return digits;
}
