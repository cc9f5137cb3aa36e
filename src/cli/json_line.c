#include "json_line.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/memory.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DECIMALS = 3, HEX_DIGITS_IN_ESCAPE = 4, DIGITS_IN_REAL = 15 };

/* Some programs that read a line at a time would end the line at these. */
enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

json_t *json_of_text(const char *text)
{
    if (!text) {
        return json_null();
    }
    char *valid = memory_array(strlen(text) + 1, UTF8_MAX_BYTES);
    char *end = valid;
    while (*text) {
        end += utf8_encode(utf8_next(&text), end);
    }
    json_t *value = json_string(valid);
    free(valid);
    return value;
}

json_t *json_of_hash(uint64_t hash)
{
    char digits[sizeof "0123456789abcdef"];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    return json_string(digits);
}

json_t *json_of_cell(Cell cell)
{
    return json_pack("[i,i]", cell.x, cell.y);
}

/* Reads one character of a string as jansson wrote it. */
static uint32_t next_character(const char **json)
{
    static const char LETTERS[] = "bfnrt\"\\";
    static const char MEANINGS[] = "\b\f\n\r\t\"\\";
    const char *at = *json;
    if (at[0] != '\\') {
        return utf8_next(json);
    }
    *json += 2;
    if (at[1] != 'u') {
        return (uint32_t)MEANINGS[strchr(LETTERS, at[1]) - LETTERS];
    }
    char digits[HEX_DIGITS_IN_ESCAPE + 1] = "";
    memcpy(digits, *json, HEX_DIGITS_IN_ESCAPE);
    *json += HEX_DIGITS_IN_ESCAPE;
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* Each prints the part of a line that starts at `json`, and returns what follows it. */
static const char *print_string(const char *json)
{
    putchar(*json++);
    while (*json != '"') {
        const char *start = json;
        uint32_t c = next_character(&json);
        if (utf8_is_control(c) || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR) {
            printf("\\u%04" PRIx32, c);
        } else {
            fwrite(start, 1, (size_t)(json - start), stdout);
        }
    }
    putchar(*json++);
    return json;
}

static const char *print_decimals(const char *json)
{
    putchar(*json++);
    for (int i = 0; i < DECIMALS; i++) {
        putchar(isdigit((unsigned char)*json) ? *json++ : '0');
    }
    return json + strspn(json, "0123456789");
}

/* jansson has no option for two things that scripts rely on: every character that a terminal would
 * obey or that could end a line is written as \u and lower-case digits, and a real number has three
 * decimals. */
void json_print_line(json_t *value)
{
    char *line = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS_IN_REAL));
    for (const char *json = line; *json;) {
        size_t length = strcspn(json, "\".");
        fwrite(json, 1, length, stdout);
        json += length;
        json = *json == '"' ? print_string(json) : *json == '.' ? print_decimals(json) : json;
    }
    putchar('\n');
    free(line);
    json_decref(value);
}
