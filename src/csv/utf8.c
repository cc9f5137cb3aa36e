#include <kodama/csv/utf8.h>

enum { LAST_CODE_POINT = 0x10FFFF, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

/* By length in bytes: the smallest code point that needs so many, and the first byte's marker. */
static const uint32_t SMALLEST[UTF8_MAX_BYTES + 1] = {0, 0, 0x80, 0x800, 0x10000};
static const uint32_t MARKER[UTF8_MAX_BYTES + 1] = {0, 0, 0xC0, 0xE0, 0xF0};

/* The length of the character, or 0 if the bytes are not UTF-8. */
static int decode(const char *text, uint32_t *code_point)
{
    uint32_t first = (unsigned char)text[0];
    if (first < 0x80) {
        *code_point = first;
        return 1;
    }
    if (first < MARKER[2]) {
        return 0;
    }
    int length = first < MARKER[3] ? 2 : first < MARKER[4] ? 3 : 4;
    uint32_t value = first - MARKER[length];
    for (int i = 1; i < length; i++) {
        if (!utf8_continues(text[i])) {
            return 0;
        }
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool surrogate = value >= FIRST_SURROGATE && value <= LAST_SURROGATE;
    *code_point = value;
    return value < SMALLEST[length] || value > LAST_CODE_POINT || surrogate ? 0 : length;
}

uint32_t utf8_next(const char **text)
{
    uint32_t code_point = 0;
    int length = decode(*text, &code_point);
    if (length == 0) {
        ++*text;
        return UTF8_REPLACEMENT;
    }
    *text += code_point == 0 ? 0 : length;
    return code_point;
}

int utf8_encode(uint32_t code_point, char *bytes)
{
    int length = UTF8_MAX_BYTES;
    while (code_point < SMALLEST[length]) {
        length--;
    }
    for (int i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    bytes[0] = (char)(MARKER[length] | code_point);
    return length;
}

size_t utf8_valid_length(const char *text)
{
    size_t valid = 0;
    for (;;) {
        uint32_t code_point = 0;
        int length = decode(text + valid, &code_point);
        if (length == 0 || code_point == 0) {
            return valid;
        }
        valid += (size_t)length;
    }
}

bool utf8_is_ascii(const char *text)
{
    while (text && *text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !text || !*text;
}
