/* The search behind `./run routes`, on small stages. */
#include "route_search.h"

#include <support/unit.h>

#include <stdlib.h>
#include <string.h>

/* The bell is behind the hero, and thorns are in the way. */
static const char STAGE[] = ".,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.\n"
                            "bell,.,.,.,P,.,.,^,.,G\nX,X,X,X,X,X,X,X,X,X\n";

static const Requirements SLOW_WITH_BELL = {.hold = 12, .counts[MEASURE_TAKE][KIND_BELL] = 1};

static StageFile parse(const char *text)
{
    StageFile file;
    Problems problems = {0};
    assert_true(stage_file_parse(&file, "small.csv", text, strlen(text), NULL, &problems));
    problems_free(&problems);
    return file;
}

TEST(a_route_fetches_what_it_must_take_and_keeps_its_hold_from_leg_to_leg)
{
    StageFile file = parse(STAGE);
    Input route = {0};
    assert_null(route_search(&file.stage, &SLOW_WITH_BELL, &route));
    assert_null(requirements_check(&SLOW_WITH_BELL, &file.stage, &route));
    input_free(&route);
    stage_file_free(&file);
}

TEST(a_route_leaves_by_the_exit_that_is_asked_for)
{
    StageFile file = parse("[characters]\nkind,x,y,parent,options\ngoal,0,2,,exit=secret\n[tiles]\n"
                           ".,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.\n.,.,.,.,P,.,.,G\nX,X,X,X,X,X,X,X\n");
    for (Exit exit = EXIT_MAIN; exit < EXIT_COUNT; exit++) {
        Input route = {0};
        assert_null(route_search(&file.stage, &(Requirements){.exit = exit}, &route));
        Requirements other = {.exit = exit == EXIT_MAIN ? EXIT_SECRET : EXIT_MAIN};
        char *shortfall = requirements_check(&other, &file.stage, &route);
        assert_string_equal(shortfall ? shortfall : "", "it leaves by the other exit");
        free(shortfall);
        input_free(&route);
    }
    stage_file_free(&file);
}

TEST(a_requirement_that_no_route_meets_is_named)
{
    StageFile file = parse(STAGE);
    Input route = {0};
    char *shortfall =
        route_search(&file.stage, &(Requirements){.counts[MEASURE_RIDE][KIND_WALKER] = 1}, &route);
    assert_string_equal(shortfall, "\"ride walker\" comes to 0, not 1");
    free(shortfall);
    input_free(&route);
    stage_file_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_fetches_what_it_must_take_and_keeps_its_hold_from_leg_to_leg),
        cmocka_unit_test(a_route_leaves_by_the_exit_that_is_asked_for),
        cmocka_unit_test(a_requirement_that_no_route_meets_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
