/* A maker's pictures and tables, written into a test's folder. */
#pragma once

#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/view/image_file.h>

#include <stdlib.h>

static inline const char *write_picture(TempFolder *folder, const char *name, int width, int height,
                                        Color color)
{
    Image image = {width, height, memory_array((size_t)width * (size_t)height, sizeof color), 0,
                   NULL};
    for (int i = 0; i < width * height; i++) {
        image.pixels[i] = color;
    }
    const char *path = temp_write(folder, name, "");
    assert_true(image_file_save(&image, 1, path, &(Problems){0}));
    image_free(&image);
    return path;
}

static inline void write_huge_header(TempFolder *folder, const char *name)
{
    /* 8192 by 8192, with no pixels after its header. */
    static const char HEADER[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\0\0\0\x20\0\x08\x06\0\0\0"
                                 "\x72\xaa\xca\x59\0\0\0\1IDAT";
    temp_write_bytes(folder, name, HEADER, sizeof HEADER);
}

/* Fails unless the first problem is at this line of a file whose path ends so, and has these words.
 * It empties the list. */
static inline void expect_problem(Problems *problems, Severity severity, const char *file, int line,
                                  const char *words)
{
    const Problem *first = problems->count > 0 ? &problems->items[0] : NULL;
    bool matches = first && first->severity == severity && first->line == line &&
                   strstr(first->file, file) && strstr(first->message, words);
    if (!matches) {
        problems_print(problems, stderr);
        fail_msg("expected \"%s\" at %s:%d", words, file, line);
    }
    problems_free(problems);
}
