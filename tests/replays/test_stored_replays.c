/* The rules have not changed: each stored route plays as it was recorded. */
#include <stages/shipped.h>
#include <support/unit.h>

#include <stdlib.h>

static void check_replay(const Shipped *shipped, Exit exit, int *faults)
{
    char *path = shipped_route_path(shipped->name, exit);
    Problems problems = {0};
    Replay replay = {0};
    char *fault = replay_file_load(&replay, path, &problems)
                      ? shipped_replay_fault(&replay, &shipped->file.stage)
                      : string_copy("cannot be read");
    if (fault) {
        problems_print(&problems, stderr);
        print_error("%s %s. `./run routes` remakes it.\n", path, fault);
        ++*faults;
    }
    free(fault);
    replay_free(&replay);
    problems_free(&problems);
    free(path);
}

static void count_fault(const Shipped *shipped, void *faults)
{
    for (Exit exit = EXIT_MAIN; exit < EXIT_COUNT; exit++) {
        if (shipped_has_exit(shipped, exit)) {
            check_replay(shipped, exit, faults);
        }
    }
}

TEST(every_stage_is_cleared_by_its_replay_with_the_recorded_hash_on_every_tick)
{
    int faults = 0;
    shipped_for_each(NULL, count_fault, &faults);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_is_cleared_by_its_replay_with_the_recorded_hash_on_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
