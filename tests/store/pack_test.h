/* What the suites on packs share. */
#pragma once

#include <support/program.h>
#include <support/raw_zip.h>
#include <support/unit.h>

#include <kodama/store/pack.h>

#include <stdlib.h>

#define STAGE "[tiles]\n.,.,.\nP,.,G\nX,X,X\n"

/* Defines a test with a fresh `folder`. */
#define FOLDER_TEST(name)                       \
    static void name##_(TempFolder *folder);    \
    TEST(name)                                  \
    {                                           \
        TempFolder folder = temp_folder_make(); \
        name##_(&folder);                       \
        temp_folder_remove(&folder);            \
    }                                           \
    static void name##_(TempFolder *folder)

static inline Pack *open_sound(const char *path)
{
    Problems problems = {0};
    Pack *pack = pack_open(path, &problems);
    problems_print(&problems, stderr);
    assert_true(pack && pack_verify(pack, &problems) && problems.count == 0);
    return pack;
}

/* `names` are those of its stages' files, in order, each with a space after it. */
static inline void assert_stages(const char *path, const char *names)
{
    Pack *pack = open_sound(path);
    char found[1024] = "";
    for (int i = 0, used = 0; i < pack->campaign->place_count; i++) {
        assert_true(file_is_regular(pack->places[i].path));
        used += snprintf(found + used, sizeof found - (size_t)used, "%s ",
                         pack_files_name(&pack->files, pack->places[i].path));
    }
    assert_string_equal(found, names);
    pack_close(pack);
}

static inline void assert_refused(const char *path, int line, const char *cause)
{
    Problems problems = {0};
    Pack *pack = pack_open(path, &problems);
    assert_false(pack && pack_verify(pack, &problems));
    const Problem *error = problems_find_error(&problems, 0);
    assert_contains(error->message, cause);
    assert_contains(error->file, path);
    assert_int_equal(error->line, line);
    pack_close(pack);
    problems_free(&problems);
}
