/* Every shipped stage can be cleared, and in the way that it was made to be. */
#include "requirements.h"
#include "support/unit.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

static bool route_falls_short(const Shipped *shipped, Exit exit)
{
    Requirements required = requirements_of(shipped, exit);
    Input route = shipped_route_to(shipped->name, exit);
    char *shortfall = requirements_check(&required, &shipped->file.stage, &route);
    bool falls_short = shortfall != NULL;
    if (falls_short) {
        print_error("The %s route of %s: %s. `./run routes` remakes it.\n", EXIT_NAMES[exit],
                    shipped->name, shortfall);
    }
    free(shortfall);
    input_free(&route);
    return falls_short;
}

static void count_shortfall(const Shipped *shipped, void *shortfalls)
{
    for (Exit exit = EXIT_MAIN; exit < EXIT_COUNT; exit++) {
        *(int *)shortfalls += shipped_has_exit(shipped, exit) && route_falls_short(shipped, exit);
    }
}

TEST(every_stored_route_shows_what_its_stage_requires)
{
    int shortfalls = 0;
    shipped_for_each(NULL, count_shortfall, &shortfalls);
    assert_int_equal(shortfalls, 0);
}

TEST(every_mount_has_an_example_whose_route_must_steer_it)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (kind_info(kind)->roles & ROLE_MOUNT) {
            char *name = string_format("examples/%s", kind_name(kind));
            Shipped example = shipped_open(name);
            assert_true(requirements_of(&example, EXIT_MAIN).counts[MEASURE_STEER][kind] > 0);
            shipped_close(&example);
            free(name);
        }
    }
}

/* Holding right for so long, in a corridor that has the code between the hero and the goal. */
static void expect_shortfall(const Requirements *required, const char *code, int32_t ticks,
                             const char *expected)
{
    char *text = string_format(".,.,.,.,.,.,.\nP,.,.,%s,.,.,G\nX,X,X,X,X,X,X\n", code);
    StageFile file;
    Problems problems = {0};
    assert_true(stage_file_parse(&file, "corridor.csv", text, strlen(text), NULL, &problems));
    Input route = {0};
    input_append(&route, 0, 2);
    input_append(&route, BUTTON_RIGHT, ticks);
    char *shortfall = requirements_check(required, &file.stage, &route);
    assert_string_equal(shortfall ? shortfall : "", expected);
    free(shortfall);
    input_free(&route);
    problems_free(&problems);
    stage_file_free(&file);
    free(text);
}

TEST(a_route_that_falls_short_is_told_how)
{
    const Requirements a_bell = {.counts[MEASURE_TAKE][KIND_BELL] = 1};
    expect_shortfall(&a_bell, "bell", 600, "");
    expect_shortfall(&a_bell, ".", 600, "\"take bell\" comes to 0, not 1");
    expect_shortfall(&a_bell, "bell", 5, "it does not clear the stage");
    expect_shortfall(&a_bell, "thorns", 600, "the hero is hurt, or retries");
    expect_shortfall(&(Requirements){.exit = EXIT_SECRET}, ".", 600, "it leaves by the other exit");
    expect_shortfall(&(Requirements){.hold = 8}, ".", 600, "it holds buttons for 2 ticks, not 8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stored_route_shows_what_its_stage_requires),
        cmocka_unit_test(every_mount_has_an_example_whose_route_must_steer_it),
        cmocka_unit_test(a_route_that_falls_short_is_told_how),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
