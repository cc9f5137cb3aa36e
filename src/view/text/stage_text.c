#include "stage_text.h"

#include <kodama/os/memory.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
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

char *stage_text_expand(const ButtonNames *names, Passage words)
{
    char *written = string_format("%.*s", (int)words.length, words.start);
    size_t size = words.length + 1;
    for (const char *brace = strchr(written, '{'); brace; brace = strchr(brace + 1, '{')) {
        size += BUTTON_NAME_SIZE;
    }
    char *text = memory_alloc(size);
    button_names_expand(names, written, text, size);
    free(written);
    return text;
}
