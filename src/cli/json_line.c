#include "json_line.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/memory.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DECIMALS = 3, HEX_DIGITS_IN_ESCAPE = 4, DIGITS_IN_REAL = 15 };

/* Some programs that read a line at a time would end the line at these. */
enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

static void *allocate(size_t size)
{
    return memory_resize(NULL, size, 1);
}

void json_use_allocator(void)
{
    json_set_alloc_funcs(allocate, free);
}

json_t *json_of_text(const char *text)
{
    if (!text) {
        return json_null();
    }
    char *valid = memory_array(strlen(text) + 1, UTF8_MAX_BYTES);
    char *end = valid;
    while (*text) {
        end += utf8_put(utf8_next(&text), end);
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

/* Reads one character of what jansson wrote, which may be an escape. */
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

/* jansson has no option for two things that scripts rely on: every character that a terminal would
 * obey or that could end a line is written as \u and lower-case digits, and a real number has three
 * decimals. */
void json_print_line(json_t *value)
{
    char *line = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS_IN_REAL));
    const char *printed = line; /* up to here */
    bool in_string = false;
    for (const char *next = line; *next;) {
        const char *at = next;
        uint32_t c = next_character(&next);
        in_string ^= *at == '"';
        if (utf8_is_control(c) || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR) {
            printf("%.*s\\u%04" PRIx32, (int)(at - printed), printed, c);
            printed = next;
        } else if (c == '.' && !in_string) {
            int decimals = (int)strspn(next, "0123456789");
            next += decimals;
            printf("%.*s%.*s", (int)(next - printed), printed, int_max(0, DECIMALS - decimals),
                   "000");
            printed = next;
        }
    }
    puts(printed);
    free(line);
    json_decref(value);
}
