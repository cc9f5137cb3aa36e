/* Strings and arrays on the heap. Each result is from malloc, and NULL if memory runs out. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#ifdef __MINGW32__ /* where "printf" means Microsoft's, which lacks some of C99 */
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

char *string_copy(const char *text);
char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *string_format_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* Returns the array, moved if need be, with room for `needed` items; new room is zeroed. After
 * NULL the old array and its capacity are as they were. */
void *array_reserve(void *items, int *capacity, int needed, size_t item_size);
