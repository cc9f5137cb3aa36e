#include <kodama/os/encoding.h>

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { CODE_PAGE_JAPANESE = 932, CODE_PAGE_WESTERN = 1252, MOST_UTF8_BYTES = 4 };
enum { FIRST_PAIRED = 0x10000, LAST_LETTER = 0x10FFFF, SURROGATE_BITS = 10 };

typedef struct {
    const char *name;
    size_t unit_bytes;
    UINT code_page; /* 0 for Unicode */
    bool big_endian;
} Encoding;

static const Encoding ENCODINGS[] = {
    {"CP932", 1, CODE_PAGE_JAPANESE, false},
    {"WINDOWS-1252", 1, CODE_PAGE_WESTERN, false},
    {"UTF-16LE", 2, 0, false},
    {"UTF-16BE", 2, 0, true},
    {"UTF-32LE", 4, 0, false},
    {"UTF-32BE", 4, 0, true},
};

/* One letter in UTF-16. */
typedef struct {
    wchar_t units[2];
    int count;          /* 0 if the bytes are no letter */
    size_t bytes_taken; /* of the source */
} Letter;

/* For a byte that a code page leaves undefined Windows makes up a control or a private letter,
 * where other systems refuse it. The guess at a file's encoding counts on the refusal. */
static bool is_made_up(wchar_t unit)
{
    return (unit >= 0x80 && unit <= 0x9F) || (unit >= 0xF8F0 && unit <= 0xF8F3);
}

static Letter read_legacy(UINT code_page, const char *bytes, size_t size)
{
    Letter letter = {.bytes_taken = IsDBCSLeadByteEx(code_page, (BYTE)bytes[0]) ? 2 : 1};
    letter.count = letter.bytes_taken <= size &&
                   MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes,
                                       (int)letter.bytes_taken, letter.units, 1) == 1 &&
                   !is_made_up(letter.units[0]);
    return letter;
}

static uint32_t read_unit(const Encoding *encoding, const char *bytes)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding->unit_bytes; i++) {
        unit = unit << 8 | (BYTE)bytes[encoding->big_endian ? i : encoding->unit_bytes - 1 - i];
    }
    return unit;
}

/* A surrogate with no partner is let through, for the conversion to refuse. */
static Letter read_unicode(const Encoding *encoding, const char *bytes, size_t size)
{
    uint32_t unit = size >= encoding->unit_bytes ? read_unit(encoding, bytes) : UINT32_MAX;
    if (unit > LAST_LETTER) {
        return (Letter){0};
    }
    if (unit >= FIRST_PAIRED) {
        unit -= FIRST_PAIRED;
        return (Letter){{(wchar_t)(HIGH_SURROGATE_START + (unit >> SURROGATE_BITS)),
                         (wchar_t)(LOW_SURROGATE_START + unit % (1 << SURROGATE_BITS))},
                        2,
                        encoding->unit_bytes};
    }
    if (encoding->unit_bytes == 2 && size >= 4 && IS_HIGH_SURROGATE(unit)) {
        return (Letter){{(wchar_t)unit, (wchar_t)read_unit(encoding, bytes + 2)}, 2, 4};
    }
    return (Letter){{(wchar_t)unit}, 1, encoding->unit_bytes};
}

/* A letter at a time, since Windows does not say where a conversion failed. */
static bool convert(const Encoding *encoding, const char *bytes, size_t size, char *text,
                    size_t *length)
{
    while (size > 0) {
        Letter letter = encoding->code_page ? read_legacy(encoding->code_page, bytes, size)
                                            : read_unicode(encoding, bytes, size);
        char utf8[MOST_UTF8_BYTES];
        int written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, letter.units, letter.count,
                                          utf8, sizeof utf8, NULL, NULL);
        if (written == 0) {
            return false;
        }
        memcpy(text + *length, utf8, (size_t)written);
        *length += (size_t)written;
        bytes += letter.bytes_taken;
        size -= letter.bytes_taken;
    }
    return true;
}

bool encoding_to_utf8(const char *encoding, const char *bytes, size_t size, char *text,
                      size_t *length)
{
    *length = 0;
    for (size_t i = 0; i < ARRAYSIZE(ENCODINGS); i++) {
        if (strcmp(ENCODINGS[i].name, encoding) == 0) {
            return convert(&ENCODINGS[i], bytes, size, text, length);
        }
    }
    return false;
}

static size_t write_unicode(const Encoding *encoding, const wchar_t *units, int count, char *bytes)
{
    size_t size = 0;
    for (int i = 0; i < count; i++) {
        uint32_t unit = units[i];
        if (encoding->unit_bytes > 2 && IS_HIGH_SURROGATE(unit) && i + 1 < count) {
            unit = FIRST_PAIRED + ((unit - HIGH_SURROGATE_START) << SURROGATE_BITS) +
                   (uint32_t)(units[++i] - LOW_SURROGATE_START);
        }
        for (size_t n = 0; n < encoding->unit_bytes; n++) {
            size_t place = encoding->big_endian ? encoding->unit_bytes - 1 - n : n;
            bytes[size++] = (char)(unit >> 8 * place);
        }
    }
    return size;
}

bool encoding_from_utf8(const char *encoding, const char *text, size_t length, char *bytes,
                        size_t *size)
{
    const Encoding *to = NULL;
    for (size_t i = 0; i < ARRAYSIZE(ENCODINGS); i++) {
        to = strcmp(ENCODINGS[i].name, encoding) == 0 ? &ENCODINGS[i] : to;
    }
    wchar_t *units = to ? calloc(length + 1, sizeof *units) : NULL;
    int count = units ? MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, (int)length, units,
                                            (int)length)
                      : 0;
    BOOL lacks_a_letter = FALSE;
    *size = 0;
    if (count > 0 && to->code_page) {
        *size =
            (size_t)WideCharToMultiByte(to->code_page, WC_NO_BEST_FIT_CHARS, units, count, bytes,
                                        (int)length * ENCODING_MAX_UNIT, NULL, &lacks_a_letter);
    } else if (count > 0) {
        *size = write_unicode(to, units, count, bytes);
    }
    free(units);
    return !lacks_a_letter && (*size > 0 || length == 0);
}
