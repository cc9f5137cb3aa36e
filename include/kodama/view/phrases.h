/* Every word of the interface, by key, from one file for each language in assets/text.
 *
 *     phrase(art, "pause:title")                                    "Paused"
 *     phrase_fill(art, "replay:tick", number_text(12).text).text    "Tick 12", from "Tick {1}"
 *     phrase_translate(art, stage_file->name)                       by its English words
 *
 * A key is `section:name`, in lower case, digits and underscores. A test finds the keys in the
 * code by that shape, so write each out in full, or end it in a printf field: "story:line_%d".
 * What the chosen language lacks is shown in English. Results last as long as the Art. */
#pragma once

#include <kodama/view/art.h>

enum { PHRASE_SIZE = 1024 };

typedef struct {
    char text[PHRASE_SIZE];
} PhraseText;

typedef struct {
    char text[12];
} NumberText;

/* Returns the key's text. Anything else, even NULL, is returned unchanged. */
const char *phrase(const Art *art, const char *key);

/* Puts strings in place of {1} to {9}. They are never read as patterns themselves. Other braces,
 * such as {jump}, stay; what does not fit is cut between two letters. */
#define phrase_fill(art, key, ...) \
    phrase_fill_list(art, key, (const char *const[]){__VA_ARGS__, NULL})
PhraseText phrase_fill_list(const Art *art, const char *key, const char *const *values);

NumberText number_text(int number);
NumberText tenths_text(int tenths); /* such as "2.4"; from 0 to 999 */

/* Translates words from a data file, such as a sign's, by the language's row that has those very
 * words for its key. With no such row, or for NULL, it returns its argument. */
const char *phrase_translate(const Art *art, const char *english);

bool phrase_is_key(const char *text);

/* Languages are numbered from 0, which is English and is chosen at first. */
int language_count(const Art *art);
const char *language_code(const Art *art, int language); /* its file's name: "ja", "pt-BR" */
const char *language_name(const Art *art, int language); /* in its own words */

/* Whether there is a font for it. */
bool language_can_show(const Art *art, int language);

/* Returns the language for a code or a locale ("ja", "pt_BR"), or -1 if there is none with a
 * font. */
int language_find(const Art *art, const char *locale);

void language_choose(Art *art, int language);
int language_chosen(const Art *art);
