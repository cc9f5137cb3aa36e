#include <kodama/os/memory.h>

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

char *string_copy(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *string_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = string_format_list(format, arguments);
    va_end(arguments);
    return text;
}

char *string_format_list(const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text) {
        vsnprintf(text, (size_t)length + 1, format, arguments);
    }
    return text;
}

void *array_reserve(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    int grown = *capacity > 0 ? *capacity : FIRST_CAPACITY;
    while (grown < needed) {
        grown = grown > INT_MAX / 2 ? INT_MAX : grown * 2;
    }
    char *moved =
        (size_t)grown > SIZE_MAX / item_size ? NULL : realloc(items, (size_t)grown * item_size);
    if (moved) {
        memset(moved + (size_t)*capacity * item_size, 0, (size_t)(grown - *capacity) * item_size);
        *capacity = grown;
    }
    return moved;
}
