/* The desktop's own program for looking into folders. */
#pragma once

#include <kodama/csv/problems.h>

/* False, with the cause, if the desktop has none or it would not start. */
bool file_manager_show(const char *folder, Problems *problems);

/* The folder as a file: URL, from malloc. NULL if memory runs out. */
char *file_manager_url(const char *absolute_path);
