#include <kodama/csv/utf8.h>

#include <utf8proc.h>

/* The length of the character, or a negative number if the bytes are not UTF-8. The text's zero is
 * not a byte of any longer character, so the library stops there. */
static utf8proc_ssize_t decode(const char *text, utf8proc_int32_t *code_point)
{
    return utf8proc_iterate((const utf8proc_uint8_t *)text, UTF8_MAX_BYTES, code_point);
}

uint32_t utf8_next(const char **text)
{
    utf8proc_int32_t code_point = 0;
    utf8proc_ssize_t length = decode(*text, &code_point);
    if (length < 0) {
        ++*text;
        return UTF8_REPLACEMENT;
    }
    *text += code_point == 0 ? 0 : length;
    return (uint32_t)code_point;
}

int utf8_put(uint32_t code_point, char *bytes)
{
    return (int)utf8proc_encode_char((utf8proc_int32_t)code_point, (utf8proc_uint8_t *)bytes);
}

bool utf8_is_space(uint32_t code_point)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code_point);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
           (code_point >= '\t' && code_point <= '\r');
}

bool utf8_is_visible(uint32_t code_point)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_SO;
}

int utf8_display_width(uint32_t code_point)
{
    return utf8proc_charwidth((utf8proc_int32_t)code_point);
}

size_t utf8_valid_length(const char *text)
{
    size_t valid = 0;
    utf8proc_int32_t code_point = 0;
    for (utf8proc_ssize_t length = 0;
         (length = decode(text + valid, &code_point)) > 0 && code_point != 0;) {
        valid += (size_t)length;
    }
    return valid;
}

bool utf8_is_ascii(const char *text)
{
    while (text && *text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !text || !*text;
}
