/* What the fuzz targets share. Each defines LLVMFuzzerTestOneInput, and aborts on a broken rule. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/csv/utf8.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *rule)
{
    if (!holds) {
        fprintf(stderr, "broken rule: %s\n", rule);
        abort();
    }
}

typedef struct {
    const char *bytes;
    size_t size;
} Span;

/* A form feed divides an input into parts. This takes the first part off the span. */
static inline Span take_part(Span *rest)
{
    const char *end = rest->size > 0 ? memchr(rest->bytes, '\f', rest->size) : NULL;
    Span part = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->size};
    *rest = end ? (Span){end + 1, rest->size - part.size - 1} : (Span){"", 0};
    return part;
}

static inline bool is_utf8(const char *text)
{
    return !text[utf8_valid_length(text)];
}

/* Frees the list. */
static inline void require_sound_report(Problems *problems, bool accepted)
{
    require(accepted == (problems->error_count == 0),
            "a file is refused if and only if it has an error");
    for (int i = 0; i < problems->count; i++) {
        const char *message = problems->items[i].message;
        require(message[0] && is_utf8(message), "a message is UTF-8");
        while (*message) {
            require(!utf8_is_control(utf8_next(&message)), "a message has no control characters");
        }
    }
    problems_free(problems);
}
