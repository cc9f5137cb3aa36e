#include "decode.h"

#include "convert.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/memory.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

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

static const Signature *find_signature(const RawFile *source, const Signature *list, int count)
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
static const char *unmarked_utf16(const RawFile *source)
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

static Converted copy_as_utf8(const RawFile *source)
{
    Converted result = {.text = memory_alloc(source->size + 1), .encoding = "UTF-8"};
    memcpy(result.text, source->bytes, source->size);
    size_t valid = utf8_valid_length(result.text);
    result.whole = result.text[valid] == '\0';
    result.length = result.whole ? source->size : valid;
    return result;
}

static Converted convert_any(RawFile source)
{
    const Signature *mark = find_signature(&source, BYTE_ORDER_MARKS, COUNT_OF(BYTE_ORDER_MARKS));
    const char *encoding = mark ? mark->meaning : unmarked_utf16(&source);
    if (mark) {
        source.bytes += mark->length;
        source.size -= mark->length;
    }
    if (encoding && strcmp(encoding, "UTF-8") != 0) {
        return convert_to_utf8(&source, encoding);
    }
    Converted result = copy_as_utf8(&source);
    if (encoding || result.whole) {
        return result;
    }
    int line = line_at(result.text, result.length);
    free(result.text);
    return guess_legacy(&source, line);
}

TextLayout decode_layout(const char *bytes, size_t size)
{
    RawFile source = {.bytes = bytes, .size = size};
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
    Converted result = convert_any((RawFile){"", bytes, size, &ignored});
    free(result.text);
    problems_free(&ignored);
    return result.encoding;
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
    RawFile source = {path, bytes, size, problems};
    const Signature *other = find_signature(&source, OTHER_FORMATS, COUNT_OF(OTHER_FORMATS));
    if (other) {
        problems_error(problems, (Place){.file = path}, "%s", other->meaning);
        return NULL;
    }
    Converted result = convert_any(source);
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
