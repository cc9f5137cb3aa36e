/* The person at the terminal: what they typed, and what they see. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>

/* Called first, with main's own arguments. From then on those, and all that is printed, are UTF-8,
 * and a pattern such as `*.csv` has been expanded.
 * Windows buffers both streams, so flush what must be seen before the program ends. */
void terminal_start(int *argc, char ***argv);

/* Closes a console that the system opened for this program alone, as on a double click. */
void terminal_close_if_own(void);

/* Whether the stream is one on which a line can be written over. */
bool terminal_shows(FILE *stream);

/* From now on Ctrl-C only sets this flag. */
const atomic_bool *terminal_catch_interrupt(void);

/* From now on Ctrl-C ends the program again. The flag keeps its value. */
void terminal_release_interrupt(void);
