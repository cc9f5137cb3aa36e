#include "harness.h"

#include <kodama/os/file.h>

#define HEAD(name) "[stage]\nname," name "\n[tiles]\n"
#define FLOOR "X,X,X,X,X,X,X,X,X,X\n"
#define OPEN(name) HEAD(name) ".,.,.,.,.,.,.,.,.,.\nP,.,L,.,.,.,.,.,.,G\n" FLOOR
#define WALLED(name) HEAD(name) ".,.,.,.,X,X,X,.,.,.\nP,O,L,.,X,X,X,.,.,G\n" FLOOR

static const char FILE_NAME[] = "stage.csv";

enum { HALF_A_SECOND = TICKS_PER_SECOND / 2 };

/* Returns where the hero has stopped: past the lantern, where WALLED has its wall. */
static Vec start_and_walk(Harness *harness)
{
    harness_write(harness, FILE_NAME, OPEN("Old"));
    harness_start(harness, FILE_NAME);
    harness_hold(harness, BUTTON_RIGHT, 40);
    harness_hold(harness, 0, 10);
    assert_int_equal(cell_of_feet(harness_hero(harness)).x, 5);
    return harness_hero(harness);
}

static void save(Harness *harness, const char *text)
{
    harness_write(harness, FILE_NAME, text);
    harness_hold(harness, 0, HALF_A_SECOND);
}

static void assert_playing(const Harness *harness, const char *name, Vec hero)
{
    assert_stage(harness, name);
    assert_int_equal(harness_hero(harness).x, hero.x);
    assert_int_equal(harness_hero(harness).y, hero.y);
}

APP_TEST(a_save_is_in_play_within_half_a_second_with_the_hero_where_it_was)
{
    Vec hero = start_and_walk(harness);
    save(harness, OPEN("New"));
    assert_playing(harness, "New", hero);

    assert_int_equal(
        file_write(temp_path(&harness->folder, FILE_NAME), OPEN("Ren"), sizeof OPEN("Ren") - 1), 0);
    harness_hold(harness, 0, HALF_A_SECOND);
    assert_playing(harness, "Ren", hero);
}

APP_TEST(an_untouched_file_is_never_reloaded)
{
    start_and_walk(harness);
    harness_hold(harness, 0, 200);
    assert_int_equal(harness_status(harness).game->world.run.tick, 250);
}

APP_TEST(a_hero_whose_place_is_taken_goes_back_to_its_lantern)
{
    start_and_walk(harness);
    save(harness, WALLED("New"));
    assert_playing(harness, "New", cell_feet((Cell){2, 1}));
}

APP_TEST(a_file_that_is_briefly_empty_or_missing_goes_unremarked)
{
    Vec hero = start_and_walk(harness);
    save(harness, "");
    assert_int_equal(remove(temp_path(&harness->folder, FILE_NAME)), 0);
    harness_hold(harness, 0, HALF_A_SECOND);
    save(harness, OPEN("New"));
    assert_playing(harness, "New", hero);
    assert_false(harness_logged(harness, "error"));
}

APP_TEST(a_half_written_file_does_not_cost_the_hero_its_place)
{
    Vec hero = start_and_walk(harness);
    save(harness, HEAD("Half") ".,.,.\nP,.,.\nX,X,X");
    assert_stage(harness, "Half");
    save(harness, OPEN("Whole"));
    assert_playing(harness, "Whole", hero);
}

APP_TEST(a_file_that_stays_missing_is_an_error)
{
    Vec hero = start_and_walk(harness);
    assert_int_equal(remove(temp_path(&harness->folder, FILE_NAME)), 0);
    harness_hold(harness, 0, 2 * TICKS_PER_SECOND);
    assert_true(harness_status(harness).stage_has_errors);
    assert_playing(harness, "Old", hero);
}

APP_TEST(errors_leave_the_last_good_stage_running_until_they_are_mended)
{
    Vec hero = start_and_walk(harness);
    save(harness, BROKEN_STAGE);
    assert_true(harness_status(harness).stage_has_errors && harness_status(harness).playing);
    assert_true(harness_logged(harness, "wlaker"));
    assert_playing(harness, "Old", hero);
    save(harness, OPEN("Mended"));
    assert_false(harness_status(harness).stage_has_errors);
    assert_playing(harness, "Mended", hero);
}

APP_TEST(it_reloads_in_plain_view_while_the_author_is_in_the_editor)
{
    Vec hero = start_and_walk(harness);
    harness_tap(harness, ACTION_PAUSE);
    app_notice(harness->app, (Notices){.focus_lost = true});
    save(harness, OPEN("New"));
    assert_scene(harness, "away");
    assert_playing(harness, "New", hero);
}

APP_TEST(a_save_during_a_death_starts_the_new_version)
{
    harness_write(harness, FILE_NAME, DEADLY_STAGE);
    harness_start(harness, FILE_NAME);
    harness_hold_until_state(harness, 0, STATE_DEAD);
    save(harness, OPEN("New"));
    assert_scene(harness, "play");
    assert_playing(harness, "New", cell_feet((Cell){0, 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_is_in_play_within_half_a_second_with_the_hero_where_it_was),
        cmocka_unit_test(an_untouched_file_is_never_reloaded),
        cmocka_unit_test(a_hero_whose_place_is_taken_goes_back_to_its_lantern),
        cmocka_unit_test(a_file_that_is_briefly_empty_or_missing_goes_unremarked),
        cmocka_unit_test(a_half_written_file_does_not_cost_the_hero_its_place),
        cmocka_unit_test(a_file_that_stays_missing_is_an_error),
        cmocka_unit_test(errors_leave_the_last_good_stage_running_until_they_are_mended),
        cmocka_unit_test(it_reloads_in_plain_view_while_the_author_is_in_the_editor),
        cmocka_unit_test(a_save_during_a_death_starts_the_new_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
