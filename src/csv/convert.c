#include "convert.h"

#include "decode.h"
#include <kodama/os/memory.h>

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>

enum { MAX_GROWTH = 4 }; /* bytes out for one byte in, between any two encodings here */

static Converted run_iconv(const char *to, const char *from, const char *bytes, size_t size)
{
    size_t space_left = size * MAX_GROWTH;
    Converted result = {.text = memory_alloc(space_left + 1), .encoding = from};
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter != -1) {
        char *in = (char *)bytes;
        char *out = result.text;
        /* Above 0, it is the number of letters that were replaced by similar ones. */
        result.whole = iconv(converter, &in, &size, &out, &space_left) == 0;
        result.length = (size_t)(out - result.text);
        iconv_close(converter);
    }
    result.text = memory_resize(result.text, result.length + 1, 1);
    result.text[result.length] = '\0';
    return result;
}

Converted convert_to_utf8(const RawFile *source, const char *encoding)
{
    return run_iconv("UTF-8", encoding, source->bytes, source->size);
}

Bytes encode_text(const char *text, size_t size, const char *encoding)
{
    Converted result = run_iconv(encoding, "UTF-8", text, size);
    if (!result.whole) {
        free(result.text);
        return (Bytes){0};
    }
    return (Bytes){result.text, result.length};
}
