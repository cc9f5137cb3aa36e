#include <kodama/os/file.h>

#include <string.h>

const char *file_error_text(FileError error)
{
    return strerror(error);
}

bool file_stamp_equal(FileStamp a, FileStamp b)
{
    return a.changed_ns == b.changed_ns && a.size == b.size && a.identity == b.identity;
}
