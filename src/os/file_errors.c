#include <kodama/os/file.h>

#include <errno.h>

bool file_error_is_the_machines(FileError error)
{
    return error == ENOMEM || error == EMFILE || error == ENFILE || error == EIO;
}
