#include <kodama/os/file.h>

#include <errno.h>
#include <string.h>

const char *file_error_text(FileError error)
{
    return strerror(error);
}

bool file_error_is_the_machines(FileError error)
{
    return error == ENOMEM || error == EMFILE || error == ENFILE || error == EIO;
}

bool file_stamp_equal(FileStamp a, FileStamp b)
{
    return a.changed_ns == b.changed_ns && a.size == b.size && a.identity == b.identity;
}
