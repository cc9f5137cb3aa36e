/* The one allocator. No function here returns NULL: when memory runs out, the program ends with a
 * message and exit code 2. Size limits on every input keep that rare, and files are only ever
 * replaced whole, so an ending loses no file. Give each result back with free(). */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#ifdef __MINGW32__ /* where "printf" means Microsoft's, which lacks some of C99 */
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

#define NEVER_NULL __attribute__((returns_nonnull))

/* Both are zeroed. A size of zero is fine. */
NEVER_NULL void *memory_alloc(size_t size);
NEVER_NULL void *memory_array(size_t count, size_t item_size);

/* Returns the block, moved if need be, with room for `count` items. New room is not zeroed. */
NEVER_NULL void *memory_resize(void *block, size_t count, size_t item_size);

NEVER_NULL void *memory_copy(const void *block, size_t size);

/* Ends the program in the same way, for when another library says that its memory ran out. */
_Noreturn void memory_exhausted(void);

NEVER_NULL char *string_copy(const char *text);
NEVER_NULL char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);
NEVER_NULL char *string_format_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* Returns the array, moved if need be, with room for `needed` items. New room is zeroed. */
NEVER_NULL void *array_reserve(void *items, int *capacity, int needed, size_t item_size);
