#include <kodama/os/interruptible.h>

#ifdef __unix__

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void interruptible_call(void (*function)(const char *text), const char *text)
{
    sigset_t awaited;
    sigset_t before;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGINT);
    sigaddset(&awaited, SIGHUP);
    sigaddset(&awaited, SIGCHLD);
    signal(SIGCHLD, SIG_DFL); /* If it were ignored, the child's end would never be signalled. */
    sigprocmask(SIG_BLOCK, &awaited, &before);
    pid_t child = fork();
    if (child == 0) {
        setpgid(0, 0);
        sigprocmask(SIG_SETMASK, &before, NULL);
        function(text);
        _exit(EXIT_SUCCESS);
    }
    if (child > 0) {
        /* Both processes make the group, since either may run first. */
        setpgid(child, child);
        int received = 0;
        while (waitpid(child, NULL, WNOHANG) == 0 && sigwait(&awaited, &received) == 0) {
            if (received != SIGCHLD) {
                kill(-child, SIGKILL);
            }
        }
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

#else

/* Windows and macOS show the box from the game's own process. */
void interruptible_call(void (*function)(const char *text), const char *text)
{
    function(text);
}

#endif
