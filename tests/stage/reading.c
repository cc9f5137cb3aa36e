#include "reading.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_text(char **text, size_t *size)
{
    FILE *stream = open_memstream(text, size);
    assert_non_null(stream);
    return stream;
}

char *take_problems(Problems *problems)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_text(&text, &size);
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        fprintf(stream, "%d:%d: %s: %s\n", problem->line, problem->column,
                severity_name(problem->severity), problem->message);
    }
    fclose(stream);
    problems_free(problems);
    return text;
}

StageFile read_stage_bytes(const char *bytes, size_t size, char **warnings)
{
    Problems problems = {0};
    StageFile file;
    bool read = stage_file_parse(&file, "test.csv", bytes, size, ASSETS, &problems);
    *warnings = take_problems(&problems);
    if (!read) {
        fail_msg("%.1000s\nwas refused:\n%s", bytes, *warnings);
    }
    return file;
}

StageFile read_stage(const char *text)
{
    char *warnings = NULL;
    StageFile file = read_stage_bytes(text, strlen(text), &warnings);
    free(warnings);
    return file;
}

void assert_only_problem(const char *text, const char *expected)
{
    Problems problems = {0};
    StageFile file;
    bool read = stage_file_parse(&file, "test.csv", text, strlen(text), ASSETS, &problems);
    assert_int_equal(read, problems.error_count == 0);
    int count = problems.count;
    char *found = take_problems(&problems);
    if (count != 1 || !strstr(found, expected)) {
        fail_msg("%.1000s\nshould give only\n%s\nbut gave\n%s", text, expected, found);
    }
    free(found);
    stage_file_free(&file);
}

Bytes encode(const char *text, const char *encoding)
{
    size_t left = strlen(text);
    size_t room = left * 4;
    Bytes bytes = {calloc(room + 1, 1), room};
    char *in = (char *)text;
    char *out = bytes.data;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_not_equal(iconv(converter, &in, &left, &out, &room), (size_t)-1);
    iconv_close(converter);
    bytes.size -= room;
    return bytes;
}

char *replace_all(const char *text, const char *from, const char *to)
{
    assert_contains(text, from);
    char *result = NULL;
    size_t size = 0;
    FILE *stream = open_text(&result, &size);
    for (const char *found = strstr(text, from); found; found = strstr(text, from)) {
        fprintf(stream, "%.*s%s", (int)(found - text), text, to);
        text = found + strlen(from);
    }
    fputs(text, stream);
    fclose(stream);
    return result;
}
