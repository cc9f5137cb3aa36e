#include "texts.h"

#include <kodama/csv/name_table.h>

#include <stdlib.h>
#include <string.h>

struct Texts {
    int users;
    NameTable ids;
    const NameEntry *last; /* of that table, which holds the one copy of each text */
    const char **items;    /* the one with id 1 is the first */
    int count, capacity;
};

Texts *texts_create(void)
{
    return texts_share(memory_alloc(sizeof(Texts)));
}

Texts *texts_share(Texts *texts)
{
    texts->users++;
    return texts;
}

void texts_release(Texts *texts)
{
    if (!texts || --texts->users > 0) {
        return;
    }
    name_table_free(&texts->ids, free);
    free((void *)texts->items);
    free(texts);
}

int texts_count(const Texts *texts)
{
    return texts->count;
}

TextId texts_add(Texts *texts, const char *text)
{
    TextId *id = name_table_find(&texts->ids, text);
    if (!id) {
        id = name_table_add(&texts->ids, text, sizeof *id);
        texts->last = texts->last ? name_table_next(texts->last) : name_table_first(&texts->ids);
        texts->items = array_reserve((void *)texts->items, &texts->capacity, texts->count + 1,
                                     sizeof *texts->items);
        texts->items[texts->count] = texts->last->name;
        *id = ++texts->count;
    }
    return *id;
}

const char *design_text(const Design *design, TextId id)
{
    return id > 0 ? design->texts->items[id - 1] : "";
}

TextId design_intern(Design *design, const char *text)
{
    const char *end = text + strlen(text);
    word_trim(&text, &end);
    char *shortened = *end ? string_format("%.*s", (int)(end - text), text) : NULL;
    TextId id = text == end ? 0 : texts_add(design->texts, shortened ? shortened : text);
    free(shortened);
    return id;
}

void design_add_comment(Design *design, TextId *comment, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = string_format_list(format, arguments);
    va_end(arguments);
    for (char *end = strpbrk(line, "\r\n"); end; end = strpbrk(end, "\r\n")) {
        *end = ' ';
    }
    const char *above = design_text(design, *comment);
    char *lines = string_format("%s%s%s", above, above[0] ? "\n" : "", line);
    *comment = texts_add(design->texts, lines);
    free(lines);
    free(line);
}
