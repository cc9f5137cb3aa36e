/* What the linker's --wrap puts between the game and the system. CMakeLists.txt has the list. */
#include "wrappers.h"

#include "faults.h"

#include <uv.h>

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>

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

static int fail_request(uv_fs_t *request, int error)
{
    *request = (uv_fs_t){.result = -error};
    return -error;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses) */
/* Allocations never fail here. They are counted, to show a leak on the way out of a failure. */
#define WRAP_ALLOCATION(name, parameters, arguments, is_new) \
    void *__real_##name parameters;                          \
    void *__wrap_##name parameters                           \
    {                                                        \
        return counted(__real_##name arguments, is_new);     \
    }

/* The game reaches files only through libuv, whose calls leave their result in a request. */
#define WRAP(name, error, parameters, ...)                                                       \
    __typeof__(uv_fs_##name) __real_uv_fs_##name;                                                \
    int __wrap_uv_fs_##name(uv_loop_t *loop, uv_fs_t *request, UNPACK parameters, uv_fs_cb done) \
    {                                                                                            \
        return faults_should_fail(#name, error)                                                  \
                   ? fail_request(request, error)                                                \
                   : __real_uv_fs_##name(loop, request, __VA_ARGS__, done);                      \
    }
#define UNPACK(...) __VA_ARGS__

WRAP_ALLOCATION(malloc, (size_t size), (size), true)
WRAP_ALLOCATION(calloc, (size_t count, size_t size), (count, size), true)
WRAP_ALLOCATION(realloc, (void *old, size_t size), (old, size), !old)
WRAP_ALLOCATION(strdup, (const char *text), (text), true)
WRAP_ALLOCATION(strndup, (const char *text, size_t size), (text, size), true)

WRAP(open, EMFILE, (const char *path, int flags, int mode), path, flags, mode)
WRAP(scandir, EMFILE, (const char *path, int flags), path, flags)
WRAP(read, EIO, (uv_file file, const uv_buf_t *pieces, unsigned count, int64_t at), file, pieces,
     count, at)
WRAP(write, ENOSPC, (uv_file file, const uv_buf_t *pieces, unsigned count, int64_t at), file,
     pieces, count, at)
WRAP(fsync, ENOSPC, (uv_file file), file)
WRAP(rename, ENOSPC, (const char *from, const char *to), from, to)
WRAP(mkdir, ENOSPC, (const char *path, int mode), path, mode)

void __real_free(void *block);
void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}

/* A file on a network may tell of a full disk only now. It is closed either way. */
__typeof__(uv_fs_close) __real_uv_fs_close;
int __wrap_uv_fs_close(uv_loop_t *loop, uv_fs_t *request, uv_file file, uv_fs_cb done)
{
    bool was_written = (fcntl(file, F_GETFL) & O_ACCMODE) != O_RDONLY;
    int result = __real_uv_fs_close(loop, request, file, done);
    return was_written && faults_should_fail("close", ENOSPC) ? fail_request(request, ENOSPC)
                                                              : result;
}
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses) */
