#include <kodama/os/encoding.h>

#include <iconv.h>
#include <stdint.h>

bool encoding_to_utf8(const char *encoding, const char *bytes, size_t size, char *text,
                      size_t *length)
{
    *length = 0;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *in = (char *)bytes;
    char *out = text;
    size_t room = size * ENCODING_MAX_GROWTH;
    bool whole = iconv(converter, &in, &size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *length = (size_t)(out - text);
    return whole;
}

bool encoding_from_utf8(const char *encoding, const char *text, size_t length, char *bytes,
                        size_t *size)
{
    *size = 0;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *in = (char *)text;
    char *out = bytes;
    size_t room = length * ENCODING_MAX_UNIT;
    bool exact = iconv(converter, &in, &length, &out, &room) == 0;
    iconv_close(converter);
    *size = (size_t)(out - bytes);
    return exact;
}
