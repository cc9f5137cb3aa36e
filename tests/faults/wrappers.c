/* What the linker's --wrap puts between the game and the system. CMakeLists.txt has the list. */
#include "wrappers.h"

#include "faults.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/stat.h>

static atomic_long live_blocks;

long faults_live_blocks(void)
{
    return live_blocks;
}

static void *counted(void *block, bool is_new)
{
    live_blocks += block && is_new;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses,performance-no-int-to-ptr) */
/* Allocations never fail here. They are counted, to show a leak on the way out of a failure. */
#define WRAP_ALLOCATION(name, parameters, arguments, is_new) \
    void *__real_##name parameters;                          \
    void *__wrap_##name parameters                           \
    {                                                        \
        return counted(__real_##name arguments, is_new);     \
    }

#define WRAP(type, name, parameters, arguments, error, failure)                 \
    type __real_##name parameters;                                              \
    type __wrap_##name parameters                                               \
    {                                                                           \
        return fault_strikes(#name, error) ? failure : __real_##name arguments; \
    }

WRAP_ALLOCATION(malloc, (size_t size), (size), true)
WRAP_ALLOCATION(calloc, (size_t count, size_t size), (count, size), true)
WRAP_ALLOCATION(realloc, (void *old, size_t size), (old, size), !old)
WRAP_ALLOCATION(strdup, (const char *text), (text), true)
WRAP_ALLOCATION(strndup, (const char *text, size_t size), (text, size), true)
WRAP_ALLOCATION(realpath, (const char *path, char *into), (path, into), !into)

WRAP(DIR *, opendir, (const char *path), (path), EMFILE, NULL)
WRAP(ssize_t, read, (int file, void *data, size_t size), (file, data, size), EIO, -1)
WRAP(ssize_t, write, (int file, const void *data, size_t size), (file, data, size), ENOSPC, -1)
WRAP(int, fsync, (int file), (file), ENOSPC, -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), ENOSPC, -1)
WRAP(int, mkdir, (const char *path, mode_t mode), (path, mode), ENOSPC, -1)

void __real_free(void *block);
void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}

int __real_open(const char *path, int flags, ...);
int __wrap_open(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    int mode = flags & O_CREAT ? va_arg(arguments, int) : 0;
    va_end(arguments);
    return fault_strikes("open", EMFILE) ? -1 : __real_open(path, flags, mode);
}

/* A file on a network may tell of a full disk only now. It is closed either way. */
int __real_close(int file);
int __wrap_close(int file)
{
    bool was_written = (fcntl(file, F_GETFL) & O_ACCMODE) != O_RDONLY;
    int result = __real_close(file);
    return was_written && fault_strikes("close", ENOSPC) ? -1 : result;
}
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses,performance-no-int-to-ptr) */
