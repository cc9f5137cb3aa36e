#include <kodama/csv/splice.h>

#include <limits.h>
#include <string.h>

/* In the order that the reader tries them. */
static const char *const LINE_ENDS[] = {"\r\n", "\r\r\n", "\r", "\n", NULL};

static void spell(TextLayout layout, char ascii, char unit[MAX_UNIT_BYTES])
{
    memset(unit, 0, MAX_UNIT_BYTES);
    unit[layout.big_endian ? layout.unit_bytes - 1 : 0] = ascii;
}

static bool holds_at(const Splice *splice, size_t at, const char *ascii)
{
    for (size_t width = splice->layout.unit_bytes; *ascii; ascii++, at += width) {
        char unit[MAX_UNIT_BYTES];
        spell(splice->layout, *ascii, unit);
        if (at + width > splice->end || memcmp(splice->source.data + at, unit, width) != 0) {
            return false;
        }
    }
    return true;
}

/* Moves past the line, and returns what ended it: NULL for the end of the text. */
static const char *pass_line(const Splice *splice, size_t *at)
{
    for (; *at < splice->end; *at += splice->layout.unit_bytes) {
        for (const char *const *end = LINE_ENDS; *end; end++) {
            if (holds_at(splice, *at, *end)) {
                *at += strlen(*end) * splice->layout.unit_bytes;
                return *end;
            }
        }
    }
    *at = splice->end;
    return NULL;
}

static void append(Splice *splice, const char *bytes, size_t size)
{
    char *result = size < (size_t)(INT_MAX - splice->size)
                       ? array_reserve(splice->result, &splice->capacity,
                                       splice->size + (int)size + 1, sizeof *result)
                       : NULL;
    if (!result) {
        splice->failed = true;
        return;
    }
    memcpy(result + splice->size, bytes, size);
    splice->result = result;
    splice->size += (int)size;
}

static void append_ascii(Splice *splice, const char *ascii)
{
    for (; *ascii; ascii++) {
        char unit[MAX_UNIT_BYTES];
        spell(splice->layout, *ascii, unit);
        append(splice, unit, splice->layout.unit_bytes);
    }
}

Splice splice_start(Bytes source)
{
    TextLayout layout = decode_layout(source.data, source.size);
    Splice splice = {
        .source = source, .layout = layout, .at = layout.mark_bytes, .line = 1, .end = source.size};
    const char end_of_file[] = {DOS_END_OF_FILE, '\0'};
    if (splice.end >= splice.at + layout.unit_bytes &&
        holds_at(&splice, splice.end - layout.unit_bytes, end_of_file)) {
        splice.end -= layout.unit_bytes;
    }
    const char *first = pass_line(&splice, &(size_t){splice.at});
    splice.line_end = first ? first : "\n";
    append(&splice, source.data, layout.mark_bytes);
    return splice;
}

void splice_keep_until(Splice *splice, int line)
{
    for (; splice->line < line && splice->at < splice->end; splice->line++) {
        size_t start = splice->at;
        splice->line_open = !pass_line(splice, &splice->at);
        append(splice, splice->source.data + start, splice->at - start);
    }
}

void splice_drop_until(Splice *splice, int line)
{
    for (; splice->line < line && splice->at < splice->end; splice->line++) {
        pass_line(splice, &splice->at);
    }
}

void splice_add_rows(Splice *splice, const char *rows, char separator)
{
    if (splice->line_open) {
        append_ascii(splice, splice->line_end);
        splice->line_open = false;
    }
    for (; *rows; rows++) {
        char one[] = {*rows, '\0'};
        if (*rows == ',') {
            one[0] = separator;
        }
        append_ascii(splice, *rows == '\n' ? splice->line_end : one);
    }
}

void splice_keep_the_rest(Splice *splice)
{
    append(splice, splice->source.data + splice->at, splice->source.size - splice->at);
}
