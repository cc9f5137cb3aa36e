#include <kodama/csv/words.h>

#include <kodama/csv/utf8.h>

#include <string.h>

enum {
    NO_BREAK_SPACE = 0xA0,
    YEN_SIGN = 0xA5, /* what the backslash key types on a Japanese keyboard */
    FIRST_WIDE_SPACE = 0x2000,
    LAST_WIDE_SPACE = 0x200F, /* with the zero-width ones and the marks of direction */
    FIRST_DASH = 0x2010,
    LAST_DASH = 0x2015,
    NARROW_SPACE = 0x202F,
    MINUS_SIGN = 0x2212,
    IDEOGRAPHIC_SPACE = 0x3000,
    IDEOGRAPHIC_COMMA = 0x3001,
    IDEOGRAPHIC_STOP = 0x3002,
    WAVE_DASH = 0x301C,
    LONG_VOWEL_MARK = 0x30FC, /* what the minus key types through an input method */
    BYTE_ORDER_MARK = 0xFEFF,
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    FULL_WIDTH_YEN = 0xFFE5,
};

static uint32_t plain_form(uint32_t c)
{
    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST) {
        return c - FULL_WIDTH_FIRST + '!';
    }
    if (c >= FIRST_WIDE_SPACE && c <= LAST_WIDE_SPACE) {
        return ' ';
    }
    if (c >= FIRST_DASH && c <= LAST_DASH) {
        return '-';
    }
    switch (c) {
    case NO_BREAK_SPACE:
    case NARROW_SPACE:
    case IDEOGRAPHIC_SPACE:
    case BYTE_ORDER_MARK:
        return ' ';
    case MINUS_SIGN:
    case LONG_VOWEL_MARK:
        return '-';
    case IDEOGRAPHIC_STOP:
        return '.';
    case WAVE_DASH:
        return '~';
    case YEN_SIGN:
    case FULL_WIDTH_YEN:
        return '\\';
    default:
        return c;
    }
}

static uint32_t next_folded(const char **text)
{
    uint32_t c = (unsigned char)**text;
    if (c >= 0x80) {
        c = plain_form(utf8_next(text));
    } else if (c != 0) {
        ++*text;
    }
    if (c >= '\t' && c <= '\r') {
        return ' ';
    }
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool fold_span(const char *text, const char *end, char word[WORD_SIZE])
{
    int length = 0;
    while (*text && text != end && length < WORD_SIZE - UTF8_MAX_BYTES) {
        length += utf8_put(next_folded(&text), word + length);
    }
    word[length] = '\0';
    return !*text || text == end;
}

bool word_fold(const char *text, char word[WORD_SIZE])
{
    return fold_span(text, NULL, word);
}

bool word_equals(const char *a, const char *b)
{
    while (*a && *b) {
        if (next_folded(&a) != next_folded(&b)) {
            return false;
        }
    }
    return *a == *b;
}

void word_trim(const char **start, const char **end)
{
    for (const char *next = *start; *start < *end && next_folded(&next) == ' ';) {
        *start = next;
    }
    while (*start < *end) {
        const char *last = *end - 1;
        while (last > *start && utf8_continues(*last)) {
            last--;
        }
        const char *next = last;
        if (next_folded(&next) != ' ') {
            return;
        }
        *end = last;
    }
}

/* Skips the delimiters between the words of a list, or else skips one word. */
static const char *skip_while(const char *text, bool is_delimiter)
{
    for (const char *next = text; *text; text = next) {
        uint32_t c = next_folded(&next);
        if ((c == ' ' || c == ',' || c == ';' || c == '+' || c == IDEOGRAPHIC_COMMA) !=
            is_delimiter) {
            break;
        }
    }
    return text;
}

bool word_next(const char **text, char word[WORD_SIZE])
{
    const char *start = skip_while(*text, true);
    *text = skip_while(start, false);
    fold_span(start, *text, word);
    return *text > start;
}

const char *word_split(const char *text, char key[WORD_SIZE])
{
    for (const char *value = text; *value;) {
        const char *key_end = value;
        if (next_folded(&value) == '=') {
            const char *value_end = value + strlen(value);
            word_trim(&text, &key_end);
            word_trim(&value, &value_end);
            fold_span(text, key_end, key);
            return value;
        }
    }
    return NULL;
}

int word_find(const char *text, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (word_equals(text, names[i])) {
            return i;
        }
    }
    return -1;
}
