#include <kodama/csv/problems.h>

#include <kodama/csv/utf8.h>

#include <stdlib.h>
#include <string.h>

/* A message that quotes a huge cell keeps only this many bytes of each of its ends. */
enum { MESSAGE_END = 240 };

static const char GAP[] = "...";

static void shorten(char *message)
{
    size_t length = strlen(message);
    if (length <= (size_t)MESSAGE_END * 2 + sizeof GAP) {
        return;
    }
    char *head = message + MESSAGE_END;
    const char *tail = message + length - MESSAGE_END;
    while (head > message && utf8_continues(*head)) {
        head--;
    }
    while (utf8_continues(*tail)) {
        tail++;
    }
    memcpy(head, GAP, sizeof GAP);
    memmove(head + strlen(GAP), tail, strlen(tail) + 1);
}

/* A file's text must not break the message's line, or give orders to a terminal. */
static void blank_controls(char *message)
{
    for (const char *next = message; *next;) {
        char *start = message + (next - message);
        if (utf8_is_control(utf8_next(&next))) {
            memset(start, ' ', (size_t)(next - start));
        }
    }
}

static char *make_message(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

static char *make_message(const char *format, va_list arguments)
{
    char *whole = string_format_list(format, arguments);
    shorten(whole);
    blank_controls(whole);
    char *message = string_copy(whole);
    free(whole);
    return message;
}

Problem *problems_add(Problems *problems, Severity severity, Place place, const char *format,
                      va_list arguments)
{
    int *count = severity == SEVERITY_ERROR ? &problems->error_count : &problems->warning_count;
    if (++*count > MAX_PROBLEMS) {
        return NULL;
    }
    problems->items =
        array_reserve(problems->items, &problems->capacity, problems->count + 1, sizeof(Problem));
    problems->items[problems->count] =
        (Problem){.severity = severity,
                  .file = string_copy(place.file ? place.file : "kodama"),
                  .line = place.line,
                  .column = place.column,
                  .message = make_message(format, arguments)};
    return &problems->items[problems->count++];
}

void problems_error(Problems *problems, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add(problems, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void problems_warn(Problems *problems, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add(problems, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void problems_file_error(Problems *problems, const char *path, const char *verb, FileError error)
{
    problems->file_failed = true;
    if (file_error_is_transient(error)) {
        problems->transient_error = error;
    }
    problems_error(problems, (Place){.file = path}, "cannot %s it: %s", verb,
                   file_error_text(error));
}

const Problem *problems_find_error(const Problems *problems, int number)
{
    for (int i = 0; i < problems->count; i++) {
        if (problems->items[i].severity == SEVERITY_ERROR && number-- == 0) {
            return &problems->items[i];
        }
    }
    return NULL;
}

bool file_is_regular_or_report(const char *path, Problems *problems)
{
    if (file_is_special(path)) {
        problems_error(problems, (Place){.file = path}, "this is a pipe or a device, not a file");
        problems->file_failed = true;
        return false;
    }
    return true;
}

bool folder_make_or_report(const char *folder, Problems *problems)
{
    FileError error = folder_make(folder);
    if (error) {
        problems_file_error(problems, folder, "make", error);
    }
    return !error;
}

bool problems_take_transient_error(Problems *problems, const Problems *own, const char *path)
{
    if (own->transient_error) {
        problems_file_error(problems, path, "read", own->transient_error);
    }
    return own->transient_error != 0;
}

static bool comes_before(const Problem *a, const Problem *b)
{
    if (strcmp(a->file, b->file) != 0) {
        return false;
    }
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

/* By insertion, which keeps equal places in their order; the list is short. */
void problems_sort(Problems *problems, int first)
{
    for (int i = first + 1; i < problems->count; i++) {
        Problem moved = problems->items[i];
        int to = i;
        for (; to > first && comes_before(&moved, &problems->items[to - 1]); to--) {
            problems->items[to] = problems->items[to - 1];
        }
        problems->items[to] = moved;
    }
}

const char *severity_name(Severity severity)
{
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

void problems_print(const Problems *problems, FILE *stream)
{
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        fprintf(stream, "%s:", problem->file);
        if (problem->line > 0) {
            fprintf(stream, "%d:", problem->line);
        }
        if (problem->column > 0) {
            fprintf(stream, "%d:", problem->column);
        }
        fprintf(stream, " %s: %s\n", severity_name(problem->severity), problem->message);
        if (problem->excerpt) {
            fprintf(stream, "%s\n", problem->excerpt);
        }
    }
    int unlisted = problems->error_count + problems->warning_count - problems->count;
    if (unlisted > 0) {
        fprintf(stream, "and at least %d more, not listed\n", unlisted);
    }
    fflush(stream);
}

void problems_free(Problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        free(problems->items[i].file);
        free(problems->items[i].message);
        free(problems->items[i].excerpt);
    }
    free(problems->items);
    *problems = (Problems){0};
}

void problems_flush(Problems *problems, FILE *stream)
{
    problems_print(problems, stream);
    problems_free(problems);
}
