#include <kodama/os/terminal.h>

#include "wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

enum { CONSOLE_BUFFER_BYTES = 1 << 16 };

/* Neither a handler of Ctrl-C nor one of the exit can be given anything, so these are global. */
static atomic_bool interrupted;
static UINT shells_code_page;

/* What the C library would hand to wmain. It is documented, but in no header. */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand, int *new_mode);

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(shells_code_page);
}

/* With no CR added, the output is byte for byte what other systems print. */
static void print_in_utf8(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, printf hands over single bytes, and a console shows half a letter as rubbish. */
    setvbuf(stdout, NULL, _IOFBF, CONSOLE_BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, CONSOLE_BUFFER_BYTES);
    shells_code_page = GetConsoleOutputCP();
    if (shells_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}

/* The words last as long as the program, as main's own do. */
bool terminal_start(int *argc, char ***argv)
{
    print_in_utf8();
    int count = 0;
    int new_mode = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&count, &wide, &environment, true, &new_mode);
    char **words = wide ? calloc((size_t)count + 1, sizeof *words) : NULL;
    bool whole = words != NULL;
    for (int i = 0; whole && i < count; i++) {
        words[i] = wide_to_text(wide[i]);
        whole = words[i] != NULL;
    }
    *argc = count;
    *argv = words;
    return whole;
}

void terminal_close_if_own(void)
{
    DWORD users[2];
    if (GetConsoleProcessList(users, ARRAYSIZE(users)) == 1) {
        FreeConsole();
    }
}

/* A console takes the codes that erase a line only once it is asked to. */
bool terminal_shows(FILE *stream)
{
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static BOOL WINAPI note_interrupt(DWORD event)
{
    if (event != CTRL_C_EVENT) {
        return FALSE;
    }
    interrupted = true;
    return TRUE;
}

const atomic_bool *terminal_catch_interrupt(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
    return &interrupted;
}
