/* Runs a program to its end, and keeps what it printed. */
#pragma once

#include "temp_folder.h"

typedef struct {
    const char *const *words; /* the program, then its arguments, then NULL */
    const char *folder;       /* to run in; NULL for the test's own */
    const char *output;       /* a file to send standard output to; NULL to keep it */
    size_t memory_limit;      /* in bytes of address space; 0 for none */
} Program;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { EXIT_NOT_STARTED = 127, EXIT_BY_SIGNAL = 128 /* plus its number */ };

typedef struct {
    int code;
    char *out, *err;
} Outcome;

Outcome program_run(Program program);
void outcome_free(Outcome *outcome);

/* Builds a locale that writes 0,5 in the folder, and names it in the environment. Skips the test
 * if this system cannot. */
void use_comma_locale(TempFolder *folder);

/* Fails the test, showing both, unless the text holds the part. */
void assert_contains(const char *text, const char *part);
