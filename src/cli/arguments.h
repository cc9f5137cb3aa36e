/* From the words on the command line to a command's Arguments. */
#pragma once

#include "command.h"

typedef enum { PARSED_RUN, PARSED_HELP, PARSED_WRONG } Parsed;

/* Flags and files may come in any order; after `--` every word is a file. The files are moved to
 * the front of `words`. Wrong usage is explained on standard error. */
Parsed arguments_parse(Arguments *arguments, const Command *command, char **words, int count);

/* Whether a FLAG_COUNT is left out or within the range. If not, it says so. */
bool arguments_in_range(const Arguments *arguments, const char *flag, int32_t low, int32_t high);

int flag_count(const Command *command);

static inline bool flag_takes_name(const Flag *flag)
{
    return flag->type == FLAG_NAME || flag->type == FLAG_NAMES;
}

/* What stands for the flag's value in help, such as " FILE"; "" for a switch. */
const char *flag_placeholder(const Flag *flag);

/* Prints `kodama: MESSAGE` and the command's usage on standard error. */
void usage_error(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* `kodama NAME USAGE`, with no line end. */
void usage_print(const Command *command, FILE *stream);
