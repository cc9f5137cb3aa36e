/* What the files of this folder need of posix/ or windows/, besides the public functions that those
 * define. A `char *` result is from malloc, and NULL if there is none. */
#pragma once

#include <kodama/os/file.h>

/* How much of the path's start is its root: 1 of "/a", 3 of "C:\a", and 0 of "a/b". */
size_t system_root_length(const char *path);
bool system_is_separator(char letter);

/* The value of an environment variable; NULL if it is empty, too. */
char *system_variable(const char *name);

char *system_executable_path(void);
char *system_user_folder(void);

FileError system_make_folder(const char *path); /* EEXIST if the name is taken */

/* Calls `visit` with each name in the folder, until one call fails. */
typedef FileError EntryVisit(void *context, const char *name);
FileError system_visit_folder(const char *folder, EntryVisit *visit, void *context);

/* A lock, with the signals that a team waits for while it lets go of the lock. */
typedef struct Monitor Monitor;
typedef enum { SIGNAL_POSTED, SIGNAL_FINISHED, SIGNAL_COUNT } Signal;

Monitor *monitor_create(void);
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
void monitor_wait(Monitor *monitor, Signal signal);
void monitor_wake_all(Monitor *monitor, Signal signal);

/* Some systems give a thread far less than the main one has. */
enum { THREAD_STACK_BYTES = 4 << 20 };
