/* Between this program's UTF-8 and errno values, and Windows's UTF-16 and error codes. A result is
 * from malloc; after NULL, last_file_error says why. */
#pragma once

#include <kodama/os/file.h>

#include <windows.h>

wchar_t *wide_from_text(const char *text);
char *wide_to_text(const wchar_t *wide);

/* The path in the form that has no limit of 260 letters. */
wchar_t *wide_from_path(const char *path);

/* What GetLastError says. It is never 0. */
FileError last_file_error(void);

/* Opens a file or a folder, and keeps no other program from reading, writing or replacing it. */
HANDLE open_shared(const char *path, DWORD access, DWORD disposition);

/* INVALID_FILE_ATTRIBUTES if nothing is there. */
DWORD attributes_of(const char *path);
