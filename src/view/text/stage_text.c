#include "stage_text.h"

#include <kodama/view/phrases.h>

#include <stdio.h>
#include <string.h>

Passage stage_text_translate(const Art *art, const char *text)
{
    Passage passage;
    const char *code = language_code(art, language_chosen(art));
    if (!script_in_language(text, code, &passage)) {
        script_in_language(phrase_translate(art, text), code, &passage);
    }
    return passage;
}

void stage_text_expand(const ButtonNames *names, Passage words, char *out, size_t size)
{
    char written[PAGE_TEXT_SIZE];
    (void)snprintf(written, sizeof written, "%.*s", (int)words.length, words.start);
    button_names_expand(names, written, out, size);
}
