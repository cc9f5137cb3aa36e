#pragma once

#include <stddef.h>

/* Text that grows, with a zero after it. A zeroed Buffer is empty. */
typedef struct {
    char *text;
    int size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
