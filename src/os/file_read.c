#include "file_read.h"

#include <errno.h>
#include <stdlib.h>

enum { SMALLEST_READ = 4096 };

static FileError read_on(ReadSome *read_some, void *file, size_t capacity, size_t limit,
                         Bytes *bytes)
{
    for (;; capacity *= 2) {
        char *grown = realloc(bytes->data, capacity + 1);
        if (!grown) {
            return ENOMEM;
        }
        bytes->data = grown;
        while (bytes->size < capacity) {
            size_t count = 0;
            FileError error = read_some(file, grown + bytes->size, capacity - bytes->size, &count);
            bytes->size += count;
            if (error || count == 0 || bytes->size > limit) {
                grown[bytes->size] = '\0';
                return count > 0 ? EFBIG : error;
            }
        }
    }
}

FileError file_read_all(ReadSome *read_some, void *file, uint64_t expected, size_t limit,
                        Bytes *bytes)
{
    *bytes = (Bytes){0};
    if (expected > limit) {
        return EFBIG;
    }
    FileError error = read_on(read_some, file, (size_t)expected + SMALLEST_READ, limit, bytes);
    if (error) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return error;
}
