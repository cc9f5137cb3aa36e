#include "mounted.h"

#include <kodama/os/clock.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>

enum { FIRST_READ_BYTES = 4096, LARGEST_TRANSFER = 1 << 24, LOCK_PAUSE_MS = 5 };
enum { NEW_FILE_MODE = 0666, PRIVATE_MODE = 0600, MODE_BITS = 0777, GROUP_BITS = 0070 };
enum { RENAME_TRIES = 10, RENAME_PAUSE_MS = 20 };

FileError fs_finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result < 0 ? system_error(result) : 0;
}

static FileError open_file(const char *path, int flags, int mode, uv_file *file)
{
    uv_fs_t request;
    FileError error = FS(&request, open, SYSTEM_PATH(path), flags, mode);
    *file = error ? -1 : (uv_file)request.result;
    return error;
}

static FileError close_file(uv_file file)
{
    uv_fs_t request;
    return file < 0 ? 0 : FS(&request, close, file);
}

static bool is_regular(const uv_stat_t *status)
{
    return (status->st_mode & S_IFMT) == S_IFREG;
}

static uv_buf_t piece_of(const char *data, size_t size)
{
    return uv_buf_init((char *)data, size < LARGEST_TRANSFER ? (unsigned)size : LARGEST_TRANSFER);
}

/* The size is only a hint: a pipe has none, and a file may grow as it is read. */
static FileError read_all(uv_file file, size_t limit, Bytes *bytes)
{
    uv_fs_t request;
    bool has_size = !FS(&request, fstat, file) && is_regular(&request.statbuf);
    uint64_t hint = has_size ? request.statbuf.st_size : 0;
    for (size_t capacity = 0; hint <= limit && bytes->size <= limit;) {
        if (bytes->size == capacity) {
            capacity = capacity > 0 ? 2 * capacity : (size_t)hint + FIRST_READ_BYTES;
            bytes->data = memory_resize(bytes->data, capacity + 1, 1);
        }
        uv_buf_t piece = piece_of(bytes->data + bytes->size, capacity - bytes->size);
        FileError error = FS(&request, read, file, &piece, 1, -1);
        if (request.result <= 0) {
            bytes->data[bytes->size] = '\0';
            return request.result == UV_EOF ? 0 : error; /* on Windows, a pipe ends with that */
        }
        bytes->size += (size_t)request.result;
    }
    return EFBIG;
}

FileError file_read(const char *path, size_t limit, Bytes *bytes)
{
    *bytes = (Bytes){0};
    FileError error = 0;
    if (mounted_read(path, limit, true, bytes, &error)) {
        return error;
    }
    uv_file file = -1;
    error = open_file(path, UV_FS_O_RDONLY, 0, &file);
    error = error ? error : read_all(file, limit, bytes);
    close_file(file);
    if (error) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return error;
}

FileError file_read_start(const char *path, size_t most, Bytes *bytes)
{
    *bytes = (Bytes){0};
    FileError error = 0;
    if (mounted_read(path, most, false, bytes, &error)) {
        return error;
    }
    FILE *stream = file_open_stream(path);
    if (!stream) {
        return errno;
    }
    bytes->data = memory_alloc(most + 1);
    bytes->size = fread(bytes->data, 1, most, stream);
    error = ferror(stream) ? EIO : 0;
    (void)fclose(stream);
    return error;
}

static FileError write_all(uv_file file, const char *data, size_t size)
{
    FileError error = 0;
    uv_fs_t request;
    for (size_t done = 0; !error && done < size; done += (size_t)request.result) {
        uv_buf_t piece = piece_of(data + done, size - done);
        error = FS(&request, write, file, &piece, 1, -1);
    }
    return error;
}

/* Only root may give a file away, and others may choose only among their own groups. A group that
 * takes the old one's place gets the rights that everybody had, and no more. */
static void copy_permissions(uv_file file, const uv_stat_t *old)
{
    uv_fs_t request;
    int mode = (int)(old->st_mode & MODE_BITS);
    if (FS(&request, fchown, file, (uv_uid_t)old->st_uid, (uv_gid_t)old->st_gid) &&
        FS(&request, fchown, file, (uv_uid_t)-1, (uv_gid_t)old->st_gid)) {
        mode = (mode & ~GROUP_BITS) | (mode << 3 & GROUP_BITS);
    }
    FS(&request, fchmod, file, mode);
}

/* `old` is NULL if there is no file at the path yet. */
static FileError replace(const char *path, const uv_stat_t *old, const void *data, size_t size)
{
    char *beside = string_format("%.*s.kodama-%ld-%lld.tmp", (int)(path_name(path) - path), path,
                                 (long)uv_os_getpid(), (long long)clock_now_ns());
    uv_file file = -1;
    uv_fs_t request;
    FileError error = open_file(beside, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL,
                                old ? PRIVATE_MODE : NEW_FILE_MODE, &file);
    if (!error && old) {
        copy_permissions(file, old);
    }
    error = error ? error : write_all(file, data, size);
    error = error ? error : FS(&request, fsync, file);
    FileError closing = close_file(file); /* a network disk may say only now that it is full */
    error = error ? error : closing;
    error = error ? error : file_rename(beside, path);
    if (error) {
        file_remove(beside);
    }
    free(beside);
    return error;
}

FileError file_write(const char *path, const void *data, size_t size)
{
    uv_file file = system_named_descriptor(path);
    if (file >= 0) {
        fflush(NULL); /* what was printed before comes first */
        return write_all(file, data, size);
    }
    /* It is opened first, as a rename would get round a read-only file or a spreadsheet's lock. */
    FileError error = folder_exists(path) ? EISDIR : open_file(path, UV_FS_O_WRONLY, 0, &file);
    if (error) {
        return error == ENOENT ? replace(path, NULL, data, size) : error;
    }
    uv_fs_t old;
    bool is_stream = FS(&old, fstat, file) || !is_regular(&old.statbuf);
    error = is_stream ? write_all(file, data, size) : 0;
    close_file(file);
    if (!is_stream) {
        char *target = path_resolve(path); /* or the rename would replace a link, not its file */
        error = replace(target ? target : path, &old.statbuf, data, size);
        free(target);
    }
    return error;
}

FileError file_check_write(const char *path)
{
    if (folder_exists(path) || file_is_stream(path)) {
        return folder_exists(path) ? EISDIR : 0;
    }
    uv_fs_t request;
    FileError error = FS(&request, access, SYSTEM_PATH(path), W_OK);
    char *target = path_resolve(path);
    char *folder = path_folder(target ? target : path);
    error = error && error != ENOENT ? error : FS(&request, access, SYSTEM_PATH(folder), W_OK);
    free(target);
    free(folder);
    return error;
}

FileError file_remove(const char *path)
{
    uv_fs_t request;
    FileError error = FS(&request, unlink, SYSTEM_PATH(path));
    return error == ENOENT ? 0 : error;
}

/* Until this is done, a power cut can undo a rename. Some file systems cannot do it, and the file
 * is in place either way, so a failure is not reported. */
static void sync_folder_of(const char *path)
{
    char *folder = path_folder(path);
    uv_file file = -1;
    uv_fs_t request;
    if (open_file(folder, FOLDER_SYNC_ACCESS, 0, &file) == 0) {
        FS(&request, fsync, file);
    }
    close_file(file);
    free(folder);
}

FileError file_rename(const char *path, const char *new_path)
{
    uv_fs_t request;
    FileError error = FS(&request, rename, SYSTEM_PATH(path), SYSTEM_PATH(new_path));
    /* On Windows, a virus scanner or an indexer holds each new file open for a moment. */
    for (int tries = 1; (error == EBUSY || error == EACCES) && tries < RENAME_TRIES; tries++) {
        uv_sleep(RENAME_PAUSE_MS);
        error = FS(&request, rename, SYSTEM_PATH(path), SYSTEM_PATH(new_path));
    }
    if (!error) {
        sync_folder_of(new_path);
    }
    return error;
}

struct FileLock {
    uv_file file;
};

FileError file_lock(const char *path, int wait_ms, FileLock **lock)
{
    uv_file file = -1;
    FileError error = open_file(path, UV_FS_O_RDWR | UV_FS_O_CREAT, NEW_FILE_MODE, &file);
    error = error ? error : system_try_lock(file);
    for (int waited = 0; error == EBUSY && waited < wait_ms; waited += LOCK_PAUSE_MS) {
        uv_sleep(LOCK_PAUSE_MS);
        error = system_try_lock(file);
    }
    *lock = error ? NULL : memory_copy(&(FileLock){file}, sizeof **lock);
    if (error) {
        close_file(file);
    }
    return error;
}

void file_unlock(FileLock *lock)
{
    close_file(lock ? lock->file : -1);
    free(lock);
}
