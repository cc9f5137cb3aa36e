#include "support/unit.h"

#include <kodama/os/memory.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const size_t MORE_THAN_ANY_MACHINE_HAS = PTRDIFF_MAX / 2;

/* Without this, AddressSanitizer ends the program itself when a request is too large. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's name
const char *__asan_default_options(void)
{
    return "allocator_may_return_null=1";
}

static void allocate_too_much(void)
{
    free(memory_alloc(MORE_THAN_ANY_MACHINE_HAS));
}

static void resize_too_far(void)
{
    free(memory_resize(memory_alloc(1), MORE_THAN_ANY_MACHINE_HAS, 1));
}

static void allocate_a_size_that_wraps_round_to_zero(void)
{
    free(memory_array(SIZE_MAX / 2 + 1, 2));
}

static void assert_ends_the_program(void (*work)(void))
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        work();
        _Exit(0);
    }
    close(ends[1]);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    char message[1024] = "";
    assert_true(read(ends[0], message, sizeof message - 1) > 0);
    close(ends[0]);
    assert_non_null(strstr(message, "kodama: out of memory"));
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 2);
}

TEST(running_out_of_memory_ends_the_program_with_a_message)
{
    assert_ends_the_program(allocate_too_much);
    assert_ends_the_program(resize_too_far);
    assert_ends_the_program(allocate_a_size_that_wraps_round_to_zero);
}

TEST(a_request_for_nothing_succeeds)
{
    char *block = memory_resize(memory_array(0, 8), 0, 8);
    block = memory_resize(block, 3, 1);
    memcpy(block, "ok", 3);
    assert_string_equal(block, "ok");
    free(block);
    free(memory_copy(NULL, 0));
}

TEST(a_growing_array_keeps_its_items_and_zeroes_the_rest)
{
    int capacity = 0;
    int *items = array_reserve(NULL, &capacity, 1, sizeof *items);
    items[0] = 7;
    items = array_reserve(items, &capacity, 1000, sizeof *items);
    assert_true(capacity >= 1000);
    for (int i = 0; i < capacity; i++) {
        assert_int_equal(items[i], i == 0 ? 7 : 0);
    }
    free(items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_ends_the_program_with_a_message),
        cmocka_unit_test(a_request_for_nothing_succeeds),
        cmocka_unit_test(a_growing_array_keeps_its_items_and_zeroes_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
