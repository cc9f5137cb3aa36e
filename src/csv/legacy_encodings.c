/* Tells CP932 from Windows-1252, in which Excel saves "CSV" in Japan and in the West. Release 0.1.0
 * opened and saved such stages, so they must keep opening. No library does this well on short
 * texts: of 30 Japanese stage names, uchardet got 1 right, libchardet 17, ICU none, and this all.
 * The guess stays as it is and never grows. Every new kind of file is UTF-8. */
#include "convert.h"

#include <kodama/csv/utf8.h>

#include <stdlib.h>
#include <string.h>

enum { MIN_HALF_WIDTH_RUN = 3 }; /* fewer may be accented capitals of Windows-1252 */

/* For a byte that a code page leaves undefined, Windows makes up a control or a private letter
 * where other systems refuse it. The guess counts on the refusal. */
static Converted convert(const RawFile *source, const char *code_page)
{
    Converted result = convert_to_utf8(source, code_page);
    for (const char *next = result.text; *next;) {
        size_t offset = (size_t)(next - result.text);
        uint32_t c = utf8_next(&next);
        if ((c >= 0x80 && c <= 0x9F) || (c >= 0xF8F0 && c <= 0xF8F3)) {
            result.text[offset] = '\0';
            return (Converted){result.text, offset, false, code_page};
        }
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

Converted guess_legacy(const RawFile *source, int line)
{
    const char *name = "CP932 (Japanese Shift-JIS)";
    Converted result = convert(source, "CP932");
    if (!result.whole || !looks_japanese(result.text)) {
        Converted western = convert(source, "WINDOWS-1252");
        /* Windows-1252 leaves five bytes undefined, and many kanji start with one of them. */
        if (result.whole && !western.whole) {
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
