#include "system.h"

#include <kodama/os/clock.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/os/terminal.h>

#include <ctype.h>
#include <io.h>
#include <shlobj.h>
#include <stdlib.h>

enum { NS_PER_TIMER_UNIT = 100, HIGH_RESOLUTION_TIMER = 2, CONSOLE_BUFFER_BYTES = 1 << 16 };

/* A handler of the exit can be given nothing, so this is global. */
static UINT shells_code_page;

/* What the C library would hand to wmain. It is documented, but in no header. */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand, int *new_mode);

static char *utf8_of(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = memory_alloc((size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

char *windows_full_path(const char *path)
{
    wchar_t wide[LONGEST_PATH];
    wchar_t full[LONGEST_PATH] = L"";
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH)) {
        GetFullPathNameW(wide, LONGEST_PATH, full, NULL);
    }
    return utf8_of(full);
}

/* After the prefix Windows takes `/` and `..` literally, so it is asked for the full path first. */
const char *windows_long_path(const char *path, char *buffer)
{
    char *full = windows_full_path(path);
    bool is_share = strspn(full, "\\") == 2 && !strchr("?.", full[2]);
    const char *prefix = is_share ? "\\\\?\\UNC" : full[0] == '\\' ? "" : "\\\\?\\";
    bool fits =
        full[0] && snprintf(buffer, LONGEST_PATH, "%s%s", prefix, full + is_share) < LONGEST_PATH;
    free(full);
    return fits ? buffer : path;
}

FILE *file_open_stream(const char *path)
{
    uv_fs_t request; /* libuv lets others rename and remove the file while it is open */
    errno = FS(&request, open, SYSTEM_PATH(path), UV_FS_O_RDONLY, 0);
    return errno ? NULL : _fdopen((int)request.result, "rb");
}

FileError system_error(int libuv_error)
{
    static const int ERRORS[][2] = {
        {UV_ENOENT, ENOENT},   {UV_EACCES, EACCES},   {UV_EPERM, EACCES},
        {UV_EBUSY, EBUSY},     {UV_EROFS, EROFS},     {UV_ENOSPC, ENOSPC},
        {UV_ENOMEM, ENOMEM},   {UV_EEXIST, EEXIST},   {UV_EISDIR, EISDIR},
        {UV_ENOTDIR, ENOTDIR}, {UV_EINVAL, EINVAL},   {UV_EMFILE, EMFILE},
        {UV_EPIPE, EPIPE},     {UV_ECHARSET, EILSEQ}, {UV_ENAMETOOLONG, ENAMETOOLONG}};
    for (size_t i = 0; i < ARRAYSIZE(ERRORS); i++) {
        if (ERRORS[i][0] == libuv_error) {
            return ERRORS[i][1];
        }
    }
    return EIO;
}

size_t system_root_length(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        return strspn(path + 2, SEPARATORS) > 0 ? 3 : 2;
    }
    size_t length = strspn(path, SEPARATORS);
    /* Two parts follow in \\server\share\, and in \\?\C:\ too. */
    for (int parts = length > 1 ? 2 : 0; parts > 0; parts--) {
        length += strcspn(path + length, SEPARATORS);
        length += path[length] != '\0';
    }
    return length;
}

char *system_player_folder(void)
{
    wchar_t wide[MAX_PATH];
    if (SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, wide) != S_OK) {
        return NULL;
    }
    char *roaming = utf8_of(wide);
    char *folder = path_use_slashes(path_join(roaming, "Kodama"));
    free(roaming);
    return folder;
}

bool system_hides(const char *path)
{
    wchar_t wide[LONGEST_PATH] = L"";
    MultiByteToWideChar(CP_UTF8, 0, SYSTEM_PATH(path), -1, wide, LONGEST_PATH);
    return path_name(path)[0] == '.' || (GetFileAttributesW(wide) & FILE_ATTRIBUTE_HIDDEN);
}

FileError system_try_lock(int descriptor)
{
    return LockFile(uv_get_osfhandle(descriptor), 0, 0, 1, 0)
               ? 0
               : system_error(uv_translate_sys_error((int)GetLastError()));
}

int system_named_descriptor(const char *path)
{
    (void)path;
    return -1;
}

/* The full path of a device or a pipe is such as \\.\NUL. */
bool file_is_stream(const char *path)
{
    return strncmp(SYSTEM_PATH(path), "\\\\.\\", strlen("\\\\.\\")) == 0;
}

/* Sleep may be a whole frame late, so it serves only where Windows has no fine timer. */
void clock_sleep_ns(int64_t duration_ns)
{
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION_TIMER, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -max(duration_ns, 0) / NS_PER_TIMER_UNIT};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else if (duration_ns > 0) {
        Sleep((DWORD)(duration_ns * 1000 / NS_PER_SECOND + 1));
    }
    CloseHandle(timer);
}

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(shells_code_page);
}

void terminal_start(int *argc, char ***argv)
{
    /* With no CR added, the output is byte for byte what other systems print. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, printf hands over single bytes, and a console shows half a letter as rubbish. */
    setvbuf(stdout, NULL, _IOFBF, CONSOLE_BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, CONSOLE_BUFFER_BYTES);
    shells_code_page = GetConsoleOutputCP();
    if (shells_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
    wchar_t **words = NULL;
    __wgetmainargs(argc, &words, &(wchar_t **){NULL}, true, &(int){0});
    *argv = memory_array((size_t)*argc + 1, sizeof **argv);
    for (int i = 0; i < *argc; i++) {
        (*argv)[i] = utf8_of(words[i]);
    }
}

void terminal_close_if_own(void)
{
    if (GetConsoleProcessList((DWORD[2]){0}, 2) == 1) {
        FreeConsole();
    }
}

/* A console takes the codes that erase a line only once it is asked to. */
bool terminal_shows(FILE *stream)
{
    HANDLE console = uv_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
