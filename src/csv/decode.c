#include <kodama/csv/decode.h>

#include <kodama/csv/utf8.h>
#include <kodama/os/encoding.h>
#include <kodama/sim/geometry.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_HALF_WIDTH_RUN = 3 }; /* fewer may be accented capitals of Windows-1252 */

typedef struct {
    const char *start;
    size_t length;
    const char *meaning;
} Signature;

#define SIGNATURE(start, meaning)         \
    {                                     \
        start, sizeof(start) - 1, meaning \
    }

#define SAVE_AS_CSV "use File > Save As (in Google Sheets, File > Download) and choose CSV"

static const Signature OTHER_FORMATS[] = {
    SIGNATURE("PK\3\4", "this is a workbook (.xlsx, .ods) or a zip file, not CSV; in the "
                        "spreadsheet, " SAVE_AS_CSV),
    SIGNATURE("\xD0\xCF\x11\xE0", "this is an Excel workbook (.xls), not CSV; " SAVE_AS_CSV),
    SIGNATURE("{\\rtf", "this is rich text, not CSV; save it as plain text"),
    SIGNATURE("\x89PNG", "this is a picture, not CSV"),
    SIGNATURE("<?xml",
              "this is XML, not CSV; make a stage of a Tiled map with: kodama import MAP -o STAGE"),
    SIGNATURE("{\n", "this is JSON, not CSV; export the map from its editor as CSV"),
    SIGNATURE("{\r", "this is JSON, not CSV; export the map from its editor as CSV"),
};

/* UTF-32's little-endian mark starts with UTF-16's, so it comes first. */
static const Signature BYTE_ORDER_MARKS[] = {
    SIGNATURE("\xEF\xBB\xBF", "UTF-8"),    SIGNATURE("\xFF\xFE\0\0", "UTF-32LE"),
    SIGNATURE("\0\0\xFE\xFF", "UTF-32BE"), SIGNATURE("\xFF\xFE", "UTF-16LE"),
    SIGNATURE("\xFE\xFF", "UTF-16BE"),
};

typedef struct {
    const char *path, *bytes;
    size_t size;
    Problems *problems;
} Source;

static const Signature *find_signature(const Source *source, const Signature *list, int count)
{
    for (int i = 0; i < count; i++) {
        if (source->size >= list[i].length &&
            memcmp(source->bytes, list[i].start, list[i].length) == 0) {
            return &list[i];
        }
    }
    return NULL;
}

/* The mark that a file without one should have had, going by its first two characters. */
static const char *unmarked_utf16(const Source *source)
{
    const char *b = source->bytes;
    if (source->size < 4 || source->size % 2 != 0) {
        return NULL;
    }
    if (b[0] && !b[1] && b[2] && !b[3]) {
        return "UTF-16LE";
    }
    return !b[0] && b[1] && !b[2] && b[3] ? "UTF-16BE" : NULL;
}

static int line_at(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    }
    return line;
}

typedef struct {
    char *text; /* as far as it could be converted; NULL if memory ran out */
    size_t length;
    bool whole;
    const char *encoding;
} Converted;

static Converted convert(const Source *source, const char *encoding)
{
    Converted result = {.text = malloc(source->size * ENCODING_MAX_GROWTH + 1),
                        .encoding = encoding};
    if (!result.text) {
        return result;
    }
    errno = 0;
    result.whole =
        encoding_to_utf8(encoding, source->bytes, source->size, result.text, &result.length);
    if (!result.whole && file_error_is_the_machines(errno)) {
        /* Going on would have the text read as the next encoding that is tried. */
        free(result.text);
        return (Converted){0};
    }
    result.text[result.length] = '\0';
    char *fitted = realloc(result.text, result.length + 1);
    result.text = fitted ? fitted : result.text;
    return result;
}

static Converted copy_as_utf8(const Source *source)
{
    Converted result = {.text = malloc(source->size + 1), .encoding = "UTF-8"};
    if (result.text) {
        memcpy(result.text, source->bytes, source->size);
        result.text[source->size] = '\0';
        size_t valid = utf8_valid_length(result.text);
        result.whole = result.text[valid] == '\0';
        result.length = result.whole ? source->size : valid;
    }
    return result;
}

static bool is_ascii_letter(uint32_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Western text often decodes as CP932 too, but then as lone kanji in the middle of words. */
static bool looks_japanese(const char *text)
{
    bool found = false;
    bool after_letter = false;
    int run = 0; /* how much speaks for the present run of characters beyond ASCII */
    for (uint32_t c = 1; c != 0;) {
        c = utf8_next(&text);
        if (c >= 0xE000 && c <= 0xF8FF) { /* private use */
            return false;
        }
        if (c >= 0x80) {
            found |= c >= 0x3041 && c <= 0x30FF;                        /* kana */
            run += c >= 0xFF61 && c <= 0xFF9F ? 1 : MIN_HALF_WIDTH_RUN; /* half-width kana */
            continue;
        }
        found |= run >= MIN_HALF_WIDTH_RUN && !after_letter && !is_ascii_letter(c);
        after_letter = is_ascii_letter(c);
        run = 0;
    }
    return found;
}

static Converted guess_legacy(const Source *source, int line)
{
    const char *name = "CP932 (Japanese Shift-JIS)";
    Converted result = convert(source, "CP932");
    if (result.text && (!result.whole || !looks_japanese(result.text))) {
        Converted western = convert(source, "WINDOWS-1252");
        /* Windows-1252 leaves five bytes undefined, and many kanji start with one of them. */
        if (result.whole && western.text && !western.whole) {
            free(western.text);
        } else {
            free(result.text);
            name = "Windows-1252 (Western European)";
            result = western;
        }
    }
    if (result.whole && strlen(result.text) == result.length) {
        problems_warn(source->problems, (Place){source->path, line, 0},
                      "the text is not UTF-8, so it was read as %s; if letters look wrong, save "
                      "the file as CSV UTF-8",
                      name);
    }
    return result;
}

static Converted convert_any(Source source)
{
    const Signature *mark = find_signature(&source, BYTE_ORDER_MARKS, COUNT_OF(BYTE_ORDER_MARKS));
    const char *encoding = mark ? mark->meaning : unmarked_utf16(&source);
    if (mark) {
        source.bytes += mark->length;
        source.size -= mark->length;
    }
    if (encoding && strcmp(encoding, "UTF-8") != 0) {
        return convert(&source, encoding);
    }
    Converted result = copy_as_utf8(&source);
    if (encoding || result.whole || !result.text) {
        return result;
    }
    int line = line_at(result.text, result.length);
    free(result.text);
    return guess_legacy(&source, line);
}

TextLayout decode_layout(const char *bytes, size_t size)
{
    Source source = {.bytes = bytes, .size = size};
    const Signature *mark = find_signature(&source, BYTE_ORDER_MARKS, COUNT_OF(BYTE_ORDER_MARKS));
    const char *encoding = mark ? mark->meaning : unmarked_utf16(&source);
    TextLayout layout = {.mark_bytes = mark ? mark->length : 0, .unit_bytes = 1};
    if (encoding && strcmp(encoding, "UTF-8") != 0) {
        layout.unit_bytes = strstr(encoding, "32") ? MAX_UNIT_BYTES : 2;
        layout.big_endian = strstr(encoding, "BE") != NULL;
    }
    return layout;
}

const char *decode_encoding(const char *bytes, size_t size)
{
    Problems ignored = {0};
    Converted result = convert_any((Source){"", bytes, size, &ignored});
    free(result.text);
    problems_free(&ignored);
    return result.encoding;
}

Bytes encode_text(const char *text, size_t size, const char *encoding)
{
    Bytes bytes = {.data = calloc(size * ENCODING_MAX_UNIT + 1, 1)};
    if (bytes.data && !encoding_from_utf8(encoding, text, size, bytes.data, &bytes.size)) {
        free(bytes.data);
        return (Bytes){0};
    }
    return bytes;
}

static void tidy_line_ends(char *text, size_t length)
{
    char *out = text;
    length -= length > 0 && text[length - 1] == DOS_END_OF_FILE;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '\r') {
            *out++ = text[i];
            continue;
        }
        /* Python on Windows often writes CR CR LF. */
        i += text[i + 1] == '\n' ? 1 : text[i + 1] == '\r' && text[i + 2] == '\n' ? 2 : 0;
        *out++ = '\n';
    }
    *out = '\0';
}

char *decode_text(const char *path, const char *bytes, size_t size, Problems *problems)
{
    Source source = {path, bytes, size, problems};
    const Signature *other = find_signature(&source, OTHER_FORMATS, COUNT_OF(OTHER_FORMATS));
    if (other) {
        problems_error(problems, (Place){.file = path}, "%s", other->meaning);
        return NULL;
    }
    Converted result = convert_any(source);
    if (!result.text) {
        problems_out_of_memory(problems, path);
        return NULL;
    }
    size_t before_zero = strlen(result.text);
    if (before_zero < result.length) {
        problems_error(problems, (Place){path, line_at(result.text, before_zero), 0},
                       "this is not a text file, or it is damaged: it holds a zero byte");
    } else if (!result.whole) {
        problems_error(problems, (Place){path, line_at(result.text, result.length), 0},
                       "the text here is damaged, or in an unknown encoding; save the file as "
                       "CSV UTF-8");
    } else {
        tidy_line_ends(result.text, result.length);
        return result.text;
    }
    free(result.text);
    return NULL;
}
