/* On X11 and Wayland, SDL shows a message box from a child process. If a signal ended only the
 * game, the box would stay on the screen. */
#pragma once

/* Calls the function and waits for it. SIGTERM, SIGINT or SIGHUP ends it, together with every
 * process that it started. It may run in a copy of this process, so it can hand nothing back. */
void interruptible_call(void (*function)(const char *text), const char *text);
