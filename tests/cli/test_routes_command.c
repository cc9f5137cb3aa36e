/* `kodama routes`, and what `check` and `pack` do with its files. */
#include "kodama.h"

#include <store/pack_test.h>

#define TRACK(cells) "[tiles]\n.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.\nP,.,.," cells "\nX,X,X,X,X,X,X,X\n"

static const char PLAIN[] = TRACK(".,.,.,.,G");
static const char WITH_A_COIN[] = TRACK("O,.,.,.,G");
static const char MIRRORED[] = "[tiles]\n.,.,.,.,.,.\nG,.,.,.,P,.\nX,X,X,X,X,X\n";

static Outcome update(int code, const char *path)
{
    return RUN(code, "routes", path, "--ticks", "20000", "--threads", "1");
}

FOLDER_TEST(the_routes_are_made_checked_and_packed)
{
    temp_write(folder, "in/w/1.csv", PLAIN);
    const char *in = temp_path(folder, "in");
    const char *zip = temp_path(folder, "out.kodama");
    assert_says(update(0, in), "gold 0:0", "");
    assert_says(RUN(0, "check", in), "a pack of 1 stage\n", "");
    assert_says(RUN(0, "pack", in, "-o", zip), "1 stage", "");
    Pack *pack = open_sound(zip);
    assert_non_null(pack_find_route(pack, 0, ROUTE_BEST));
    assert_non_null(pack_find_route(pack, 0, ROUTE_GOLD));
    pack_close(pack);
    assert_says(update(2, zip), "", "is a zip");
}

FOLDER_TEST(a_stale_route_is_named_left_out_and_then_recorded_again_or_replaced)
{
    const char *stage = temp_write(folder, "in/1.csv", PLAIN);
    const char *in = temp_path(folder, "in");
    assert_says(update(0, stage), "1.gold.csv: has a new route", "");
    temp_write(folder, "in/1.csv", WITH_A_COIN);
    assert_says(RUN(0, "check", in), "2 warnings", "another version of the stage");
    assert_says(RUN(0, "pack", in, "-o", temp_path(folder, "out.kodama")),
                "routes/1.gold.csv: left out", "cannot give the stage its medals");
    assert_says(update(0, stage), "1.gold.csv: recorded again", "");
    temp_write(folder, "in/1.csv", MIRRORED);
    assert_says(update(0, stage), "1.gold.csv: has a new route", "");
    assert_says(RUN(0, "check", in), "a pack of 1 stage\n", "");
}

FOLDER_TEST(a_makers_own_run_sets_the_medals_until_a_faster_one_is_asked_for)
{
    const char *stage = temp_write(folder, "1.csv", PLAIN);
    temp_write(folder, "routes/1.gold.csv", "ticks,buttons\n500,\n200,right\n");
    assert_says(update(0, stage), "gold 0:10, silver 0:13, bronze 0:19", "");
    assert_says(RUN(0, "routes", stage, "--ticks", "20000", "--improve"), "gold 0:01", "");
}

FOLDER_TEST(a_file_that_is_no_replay_is_left_alone_and_an_assisted_run_is_no_route)
{
    const char *stage = temp_write(folder, "1.csv", PLAIN);
    const char *best = temp_write(folder, "routes/1.csv", PLAIN);
    assert_says(update(1, stage), "could not be made", "routes/1.csv");
    char *text = read_text(best);
    assert_string_equal(text, PLAIN);
    free(text);
    temp_write(folder, "routes/1.csv", "ticks,buttons\n200,right no_damage\n");
    assert_says(update(0, stage), "routes/1.csv: has a new route", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_routes_are_made_checked_and_packed),
        cmocka_unit_test(a_stale_route_is_named_left_out_and_then_recorded_again_or_replaced),
        cmocka_unit_test(a_makers_own_run_sets_the_medals_until_a_faster_one_is_asked_for),
        cmocka_unit_test(a_file_that_is_no_replay_is_left_alone_and_an_assisted_run_is_no_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
