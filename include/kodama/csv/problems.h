/* Errors and warnings about files, as values. Library code collects them; only the command line
 * and the app show them. A zeroed Problems is an empty list. */
#pragma once

#include <kodama/os/file.h>
#include <kodama/os/memory.h>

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
    char *excerpt; /* the line of the file, and under it a mark at the cell; or NULL */
} Problem;

/* Errors and warnings past this many of each are only counted. */
enum { MAX_PROBLEMS = 200 };

typedef struct {
    Problem *items;
    int count, capacity;
    int error_count, warning_count; /* right even if an item was not kept */
    bool file_failed;               /* a file could not be opened or written */
    /* The last error that may pass, such as a misread, or 0. It says nothing against the file,
     * which must not be taken for damaged. */
    FileError transient_error;
} Problems;

void problems_error(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void problems_warn(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* What those two are built on. Returns the new item, or NULL if it was only counted. */
Problem *problems_add(Problems *problems, Severity severity, Place place, const char *format,
                      va_list arguments) PRINTF_LIKE(4, 0);

/* `path: error: cannot VERB it: cause`. Sets file_failed. */
void problems_file_error(Problems *problems, const char *path, const char *verb, FileError error);

/* As folder_make, but a failure is one of the problems. */
bool folder_make_or_report(const char *folder, Problems *problems);

/* False, with an error, for a pipe or a device: reading one may never end, and would freeze the
 * window. A missing file passes. */
bool file_is_regular_or_report(const char *path, Problems *problems);

/* For work that had a list of its own: if that met a transient error, reports it and is true. */
bool problems_take_transient_error(Problems *problems, const Problems *own, const char *path);

/* The error with this number, from 0, or NULL. */
const Problem *problems_find_error(const Problems *problems, int number);

/* Puts the items from index `first` on in the order of their places. */
void problems_sort(Problems *problems, int first);

const char *severity_name(Severity severity);

/* Each as `file:line:column: error: message`, then its excerpt. */
void problems_print(const Problems *problems, FILE *stream);

void problems_free(Problems *problems);

/* Prints the list, and leaves it empty. */
void problems_flush(Problems *problems, FILE *stream);
