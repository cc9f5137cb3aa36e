#include <kodama/os/memory.h>

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16, EXIT_OUT_OF_MEMORY = 2 };

void memory_exhausted(void)
{
    fputs("kodama: out of memory. Close other programs, and try again.\n", stderr);
    fflush(stdout);
    fflush(stderr);
    _Exit(EXIT_OUT_OF_MEMORY); /* exit() would tear down what other threads are still using */
}

static void *checked(void *block)
{
    if (!block) {
        memory_exhausted();
    }
    return block;
}

/* At least 1, because the C library may answer a request for nothing with NULL. */
static size_t byte_count(size_t count, size_t item_size)
{
    if (item_size > 0 && count > PTRDIFF_MAX / item_size) {
        memory_exhausted();
    }
    return count * item_size > 0 ? count * item_size : 1;
}

void *memory_alloc(size_t size)
{
    return memory_array(1, size);
}

void *memory_array(size_t count, size_t item_size)
{
    return checked(calloc(1, byte_count(count, item_size)));
}

void *memory_resize(void *block, size_t count, size_t item_size)
{
    return checked(realloc(block, byte_count(count, item_size)));
}

void *memory_copy(const void *block, size_t size)
{
    void *copy = memory_resize(NULL, size, 1);
    return size > 0 ? memcpy(copy, block, size) : copy;
}

char *string_copy(const char *text)
{
    return memory_copy(text, strlen(text) + 1);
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
    size_t size = length < 0 ? SIZE_MAX : (size_t)length + 1; /* -1 is for text past INT_MAX */
    char *text = memory_alloc(size);
    vsnprintf(text, size, format, arguments);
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
    char *moved = memory_resize(items, (size_t)grown, item_size);
    memset(moved + (size_t)*capacity * item_size, 0, (size_t)(grown - *capacity) * item_size);
    *capacity = grown;
    return moved;
}
