#include <kodama/os/terminal.h>

#include <signal.h>

/* A signal handler can be given nothing, so this one variable has to be global. */
static atomic_bool interrupted;

static void note_interrupt(int number)
{
    signal(number, note_interrupt); /* Windows forgets a handler once it has run */
    interrupted = true;
}

const atomic_bool *terminal_catch_interrupt(void)
{
    signal(SIGINT, note_interrupt);
    return &interrupted;
}

void terminal_release_interrupt(void)
{
    signal(SIGINT, SIG_DFL);
}
