/* Loading and importing, with each allocation failing in turn. The linker sends the game's calls
 * through here. Under AddressSanitizer this also finds what a failure leaks. */

#include "reading.h"

#include <kodama/format/import.h>

/* Counts down to the allocation that fails. A wrapper has no other place to keep it. */
static int allocations_left = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names */
#define WRAP(type, name, parameters, arguments)                          \
    type *__real_##name parameters;                                      \
    type *__wrap_##name parameters                                       \
    {                                                                    \
        return allocations_left-- == 0 ? NULL : __real_##name arguments; \
    }

WRAP(void, malloc, (size_t size), (size))
WRAP(void, calloc, (size_t count, size_t size), (count, size))
WRAP(void, realloc, (void *old, size_t size), (old, size))
WRAP(char, strdup, (const char *text), (text))
WRAP(char, strndup, (const char *text, size_t size), (text, size))
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses) */

static const char STAGE[] = PROJECT_DIR "/tests/format/format1/stage.csv";

TEST(with_no_memory_a_stage_is_whole_or_refused)
{
    Problems problems = {0};
    StageFile whole;
    assert_true(stage_file_load(&whole, STAGE, ASSETS, &problems));
    int refusals = 0;
    bool one_failed = true;
    for (int failing = 0; one_failed; failing++) {
        StageFile file;
        allocations_left = failing;
        bool loaded = stage_file_load(&file, STAGE, ASSETS, &problems);
        one_failed = allocations_left < 0;
        allocations_left = -1;
        if (loaded) {
            assert_int_equal(file.stage.hash, whole.stage.hash);
            assert_string_equal(file.name, whole.name);
            assert_int_equal(file.decoration_count, whole.decoration_count);
            assert_true(input_ticks(&file.proof) == input_ticks(&whole.proof) ||
                        problems.count > 0);
        } else {
            assert_true(problems.error_count > 0);
            refusals++;
        }
        problems_free(&problems);
        stage_file_free(&file);
    }
    assert_true(refusals > 20);
    stage_file_free(&whole);
}

TEST(with_no_memory_an_import_is_whole_or_refused)
{
    const char *const map = ASSETS "/tiled/starter.tmx";
    Problems problems = {0};
    Import whole;
    assert_true(import_read(&whole, &map, 1, "unsaved.csv", ASSETS, &problems));
    bool one_failed = true;
    for (int failing = 0; one_failed; failing++) {
        Import import;
        allocations_left = failing;
        bool read = import_read(&import, &map, 1, "unsaved.csv", ASSETS, &problems);
        one_failed = allocations_left < 0;
        allocations_left = -1;
        if (read) {
            assert_string_equal(import.text.text, whole.text.text);
        } else {
            assert_true(problems.error_count > 0);
        }
        problems_free(&problems);
        import_free(&import);
    }
    import_free(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_memory_a_stage_is_whole_or_refused),
        cmocka_unit_test(with_no_memory_an_import_is_whole_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
