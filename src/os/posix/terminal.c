#include <kodama/os/terminal.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A signal handler can be given nothing, so this one variable has to be global. */
static atomic_bool interrupted;

/* The shell has done it all. */
bool terminal_start(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    return true;
}

/* No terminal is opened unasked here. */
void terminal_close_if_own(void)
{
}

bool terminal_shows(FILE *stream)
{
    const char *type = getenv("TERM");
    return isatty(fileno(stream)) && !(type && strcmp(type, "dumb") == 0);
}

static void note_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

const atomic_bool *terminal_catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    return &interrupted;
}
