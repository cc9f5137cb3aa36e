/* Opens a folder in the desktop's file manager. */
#pragma once

#include <kodama/csv/problems.h>

/* Returns false, with the cause, if the desktop has no file manager or it would not start. */
bool file_manager_show(const char *folder, Problems *problems);

/* What the desktop is asked to open: a file: URL for a POSIX path, and for a path on a Windows
 * drive or share, that path with backslashes. The caller frees it. */
char *file_manager_address(const char *absolute_path);
