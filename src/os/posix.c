#include "system.h"

#include <kodama/os/clock.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/os/terminal.h>

#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

#ifdef __APPLE__
static const char USER_FOLDER_IN_HOME[] = "Library/Application Support/Kodama";
#else
static const char USER_FOLDER_IN_HOME[] = ".local/share/kodama";
#endif

FileError system_error(int libuv_error)
{
    return -libuv_error;
}

FILE *file_open_stream(const char *path)
{
    return fopen(path, "rb");
}

size_t system_root_length(const char *path)
{
    return path[0] == '/';
}

char *system_player_folder(void)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/') {
        return path_join(data_home, "kodama");
    }
    const char *home = getenv("HOME");
    return home && home[0] ? path_join(home, USER_FOLDER_IN_HOME) : NULL;
}

bool system_hides(const char *path)
{
    return path_name(path)[0] == '.';
}

FileError system_try_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno == EWOULDBLOCK ? EBUSY : errno;
}

/* /dev/stdout is a link into the folder of descriptors, so links are followed one at a time. */
int system_named_descriptor(const char *path)
{
    int descriptor = -1;
    char *name = string_copy(path);
    for (int links = 0; name && descriptor < 0 && links < MAX_LINKS; links++) {
        char *folder = path_folder(name);
        if (path_same_file(folder, "/dev/fd") || path_same_file(folder, "/proc/self/fd")) {
            sscanf(path_name(name), "%9d", &descriptor);
        }
        char target[PATH_MAX] = "";
        bool is_link = readlink(name, target, sizeof target - 1) > 0;
        free(name);
        name = is_link ? path_join(target[0] == '/' ? "" : folder, target) : NULL;
        free(folder);
    }
    free(name);
    return descriptor;
}

bool file_is_stream(const char *path)
{
    return system_named_descriptor(path) >= 0 || file_is_special(path);
}

void clock_sleep_ns(int64_t duration_ns)
{
    struct timespec left = {duration_ns / NS_PER_SECOND, duration_ns % NS_PER_SECOND};
    while (duration_ns > 0 && nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

void terminal_start(int *argc, char ***argv)
{
    (void)argc, (void)argv; /* the shell has done it all */
}

void terminal_close_if_own(void)
{
}

bool terminal_shows(FILE *stream)
{
    const char *type = getenv("TERM");
    return isatty(fileno(stream)) && !(type && strcmp(type, "dumb") == 0);
}
