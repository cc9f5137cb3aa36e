/* When a pack's end and its true end are told. */
#include "small_campaign.h"

#define SAVE(seen, rows)                             \
    "[save]\nformat,3\nplace,b.csv\nseen," seen "\n" \
    "[stages]\nstage,cleared,bells,best,best_assisted\n" rows "[end]\n"

static void open_map(Harness *harness, const char *save)
{
    open_campaign(harness);
    harness_write(harness, "game/pack.csv", "[story]\nwhen,text\nend,Over\ntrue_end,Truly over\n");
    harness_write(harness, "saves/slot-1.csv", save);
    driver_open_map(harness);
}

/* Clears the stage that the courier stands on, and counts the endings that follow. */
static int count_endings(Harness *harness)
{
    int count = 0;
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);
    harness_tap(harness, ACTION_CONFIRM);
    for (; count < 3 && strcmp(harness_status(harness).scene, "ending") == 0; count++) {
        harness_hold(harness, 0, TICKS_PER_SECOND);
        harness_tap(harness, ACTION_PAUSE);
    }
    assert_scene(harness, "map");
    harness_hold(harness, 0, 4 * TICKS_PER_SECOND);
    return count;
}

static int32_t saved_seen(Harness *harness)
{
    Save save = driver_load_save(harness);
    int32_t seen = save.seen;
    save_free(&save);
    return seen;
}

APP_TEST(with_a_bell_missing_only_the_end_is_told)
{
    open_map(harness, SAVE("", "a.csv,yes,1 3,900,0\n"));
    assert_int_equal(count_endings(harness), 1);
    assert_int_equal(saved_seen(harness), SEEN_ENDING);
}

APP_TEST(with_every_bell_the_true_end_follows_the_end_once)
{
    open_map(harness, SAVE("", "a.csv,yes,1 2 3,900,0\n"));
    assert_int_equal(count_endings(harness), 2);
    assert_int_equal(saved_seen(harness), SEEN_ENDING | SEEN_TRUE_ENDING);
    assert_int_equal(count_endings(harness), 0);
}

APP_TEST(the_last_bell_brings_the_true_end_to_a_game_that_is_won)
{
    open_map(harness, SAVE("ending", "a.csv,yes,1,900,0\nb.csv,yes,,900,0\n"));
    harness_hold(harness, BUTTON_LEFT, TICKS_PER_SECOND);
    assert_int_equal(count_endings(harness), 1);
    assert_int_equal(saved_seen(harness), SEEN_ENDING | SEEN_TRUE_ENDING);
}

APP_TEST(a_stage_that_cannot_be_read_does_not_give_its_bells_away)
{
    open_map(harness, SAVE("", "a.csv,yes,1,900,0\n"));
    harness_write(harness, "game/a.csv", BROKEN_STAGE);
    driver_open_map(harness);
    assert_int_equal(count_endings(harness), 1);
}

APP_TEST(a_pack_that_has_grown_since_its_end_tells_its_new_end)
{
    open_map(harness, SAVE("ending", "a.csv,yes,,900,0\n"));
    assert_int_equal(count_endings(harness), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_bell_missing_only_the_end_is_told),
        cmocka_unit_test(with_every_bell_the_true_end_follows_the_end_once),
        cmocka_unit_test(the_last_bell_brings_the_true_end_to_a_game_that_is_won),
        cmocka_unit_test(a_stage_that_cannot_be_read_does_not_give_its_bells_away),
        cmocka_unit_test(a_pack_that_has_grown_since_its_end_tells_its_new_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
