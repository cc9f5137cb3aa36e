/* Reading a whole file, with whatever the system reads a piece with. */
#pragma once

#include <kodama/os/file.h>

/* Leaves `count` at 0 at the file's end, and after an error. */
typedef FileError ReadSome(void *file, char *data, size_t size, size_t *count);

/* The expected size is only a hint: a pipe has none, and a file may grow as it is read. */
FileError file_read_all(ReadSome *read_some, void *file, uint64_t expected, size_t limit,
                        Bytes *bytes);
