/* The person at the terminal, during a long command. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>

/* Whether the stream is one on which a line can be written over. */
bool terminal_shows(FILE *stream);

/* From now on Ctrl-C only sets this flag. */
const atomic_bool *terminal_catch_interrupt(void);
