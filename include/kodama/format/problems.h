/* Errors and warnings about files, as values. Library code collects them; only the command line
 * and the app show them. A zeroed Problems is an empty list. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Lines and columns count from 1, and a column is a cell of the row. 0 means the whole. */
typedef struct {
    const char *file;
    int line, column;
} Place;

typedef struct {
    Severity severity;
    char *file;
    int line, column;
    char *message;
} Problem;

typedef struct {
    Problem *items;
    int count, capacity;
    int error_count; /* right even if memory ran out for an item */
} Problems;

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

void problems_error(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void problems_warn(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* One line each: `file:line:column: error: message`. */
void problems_print(const Problems *problems, FILE *stream);

void problems_free(Problems *problems);
