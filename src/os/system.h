/* libuv, and the little that it leaves to posix.c and windows.c. */
#pragma once

#include <kodama/os/file.h>

#include <uv.h>

enum { LONGEST_PATH = 32768 };

/* macOS and Windows would give a thread far less stack than the main one has. */
static const uv_thread_options_t THREAD_OPTIONS = {UV_THREAD_HAS_STACK_SIZE, 4 << 20};

/* Calls uv_fs_NAME at once, and gives a FileError. The request keeps its result and statbuf. */
#define FS(request, name, ...) fs_finish(request, uv_fs_##name(NULL, request, __VA_ARGS__, NULL))
FileError fs_finish(uv_fs_t *request, int result);

#ifdef _WIN32
/* The path in the form that has no limit of 260 letters. It lasts to the end of the block. */
#define SYSTEM_PATH(path) windows_long_path(path, (char[LONGEST_PATH]){0})
const char *windows_long_path(const char *path, char *buffer);
char *windows_full_path(const char *path); /* "" if it is not a path */
#define SEPARATORS "/\\"
#define FOLDER_SYNC_ACCESS UV_FS_O_WRONLY
#else
#define SYSTEM_PATH(path) (path)
#define SEPARATORS "/"
#define FOLDER_SYNC_ACCESS UV_FS_O_RDONLY
#endif

/* All zero if nothing is there. Links are followed. */
uv_stat_t file_status(const char *path);

char *path_use_slashes(char *path); /* changes it in place, and returns it */

FileError system_error(int libuv_error);
size_t system_root_length(const char *path); /* 1 of "/a", 3 of "C:\a", and 0 of "a/b" */
char *system_player_folder(void);            /* NULL if the system names none */
bool system_hides(const char *path);
FileError system_try_lock(int descriptor);     /* EBUSY if another holds the lock */
int system_named_descriptor(const char *path); /* 1 for /dev/stdout; -1 for an ordinary path */
