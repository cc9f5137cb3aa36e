#include "button_names.h"

#include <kodama/csv/utf8.h>
#include <kodama/csv/words.h>
#include <kodama/view/text.h>

#include <stdio.h>
#include <string.h>

void button_names_init(ButtonNames *names)
{
    /* In the order of the buttons' bits. */
    *names = (ButtonNames){{TEXT_KEY("←"), TEXT_KEY("→"), TEXT_KEY("↑"), TEXT_KEY("↓"),
                            TEXT_KEY("X"), TEXT_KEY("Z"), TEXT_KEY("S"), TEXT_KEY("A"),
                            TEXT_KEY("C"), "Retry", "No damage"}};
}

/* A cut may fall inside a character. */
static void drop_broken_end(char *text)
{
    text[utf8_valid_length(text)] = '\0';
}

void button_names_set(ButtonNames *names, Buttons button, const char *name)
{
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (button == 1 << i) {
            (void)snprintf(names->names[i], BUTTON_NAME_SIZE, "%s", name);
            drop_broken_end(names->names[i]);
        }
    }
}

/* If `*text` starts with a button in braces, moves past it and returns its name. Otherwise returns
 * NULL. */
static const char *take_mention(const ButtonNames *names, const char **text)
{
    const char *close = **text == '{' ? strchr(*text, '}') : NULL;
    if (!close) {
        return NULL;
    }
    char word[WORD_SIZE];
    (void)snprintf(word, sizeof word, "%.*s", (int)(close - *text - 1), *text + 1);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (word_equals(word, button_name(i))) {
            *text = close + 1;
            return names->names[i];
        }
    }
    return NULL;
}

void button_names_expand(const ButtonNames *names, const char *text, char *out, size_t size)
{
    size_t length = 0;
    while (*text && length + 1 < size) {
        const char *name = take_mention(names, &text);
        if (!name) {
            out[length++] = *text++;
        }
        while (name && *name && length + 1 < size) {
            out[length++] = *name++;
        }
    }
    out[length] = '\0';
    drop_broken_end(out);
}
