#include "buffer.h"

#include <kodama/os/memory.h>

#include <string.h>

void buffer_add(Buffer *buffer, const char *bytes, size_t size)
{
    buffer->text = array_reserve(buffer->text, &buffer->capacity, buffer->size + (int)size + 1, 1);
    memcpy(buffer->text + buffer->size, bytes, size);
    buffer->size += (int)size;
    buffer->text[buffer->size] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}
