#include "json.h"

#include <kodama/csv/utf8.h>

#include <inttypes.h>

/* Some readers of "one line a file" would split the line at these. */
enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

static void write_string(FILE *stream, const char *text)
{
    fputc('"', stream);
    for (uint32_t c = utf8_next(&text); c != 0; c = utf8_next(&text)) {
        char bytes[UTF8_MAX_BYTES];
        if (c == '"' || c == '\\') {
            fprintf(stream, "\\%c", (char)c);
        } else if (utf8_is_control(c) || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR) {
            fprintf(stream, "\\u%04" PRIx32, c);
        } else if (c < 0x80) {
            fputc((int)c, stream);
        } else {
            fwrite(bytes, 1, (size_t)utf8_encode(c, bytes), stream);
        }
    }
    fputc('"', stream);
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma) {
        fputc(',', json->stream);
    }
    if (key) {
        write_string(json->stream, key);
        fputc(':', json->stream);
    }
    json->needs_comma = true;
}

static void open_with(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    fputc(bracket, json->stream);
    json->depth++;
    json->needs_comma = false;
}

static void close_with(Json *json, char bracket)
{
    fputc(bracket, json->stream);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0) {
        fputc('\n', json->stream);
    }
}

void json_open_object(Json *json, const char *key)
{
    open_with(json, key, '{');
}

void json_close_object(Json *json)
{
    close_with(json, '}');
}

void json_open_array(Json *json, const char *key)
{
    open_with(json, key, '[');
}

void json_close_array(Json *json)
{
    close_with(json, ']');
}

void json_string(Json *json, const char *key, const char *text)
{
    if (!text) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    write_string(json->stream, text);
}

void json_int(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    fprintf(json->stream, "%" PRId64, value);
}

void json_decimal(Json *json, const char *key, double value)
{
    /* Not %f, whose decimal point follows the locale. */
    int64_t thousandths = (int64_t)(value * 1000);
    begin_value(json, key);
    fprintf(json->stream, "%" PRId64 ".%03" PRId64, thousandths / 1000, thousandths % 1000);
}

void json_ints(Json *json, const char *key, const int32_t *values, int count)
{
    json_open_array(json, key);
    for (int i = 0; i < count; i++) {
        json_int(json, NULL, values[i]);
    }
    json_close_array(json);
}

void json_hash(Json *json, const char *key, uint64_t hash)
{
    begin_value(json, key);
    fprintf(json->stream, "\"%016" PRIx64 "\"", hash);
}

void json_null(Json *json, const char *key)
{
    begin_value(json, key);
    fputs("null", json->stream);
}
