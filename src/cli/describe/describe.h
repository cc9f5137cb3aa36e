/* A tool of the build. It writes the man page and the shells' completion from the commands' own
 * tables, so that none of them can fall behind. */
#pragma once

#include "arguments.h"

void describe_manual(FILE *out);
void describe_bash(FILE *out);
void describe_fish(FILE *out);
void describe_zsh(FILE *out);

typedef struct {
    char letter;
    const char *spelling;
} Escape;

/* The table ends with a zero letter. */
void put_escaped(FILE *out, const char *text, const Escape *escapes);

/* Each with a space before it: the commands' names, and the names that a flag takes. */
void put_command_names(FILE *out);
void put_value_names(FILE *out, const Flag *flag);
