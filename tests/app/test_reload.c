#include "rig.h"

#include <kodama/os/file.h>

#define HEAD(name) "[stage]\nname," name "\n[tiles]\n"
#define FLOOR "X,X,X,X,X,X,X,X,X,X\n"
#define OPEN(name) HEAD(name) ".,.,.,.,.,.,.,.,.,.\nP,.,L,.,.,.,.,.,.,G\n" FLOOR
#define WALLED(name) HEAD(name) ".,.,.,.,X,X,X,.,.,.\nP,O,L,.,X,X,X,.,.,G\n" FLOOR

static const char FILE_NAME[] = "stage.csv";

enum { HALF_A_SECOND = TICKS_PER_SECOND / 2 };

/* Returns where the hero has stopped: past the lantern, where WALLED has its wall. */
static Vec start_and_walk(Rig *rig)
{
    rig_write(rig, FILE_NAME, OPEN("Old"));
    rig_start(rig, FILE_NAME);
    rig_hold(rig, BUTTON_RIGHT, 40);
    rig_hold(rig, 0, 10);
    assert_int_equal(cell_of_feet(rig_hero(rig)).x, 5);
    return rig_hero(rig);
}

static void save(Rig *rig, const char *text)
{
    rig_write(rig, FILE_NAME, text);
    rig_hold(rig, 0, HALF_A_SECOND);
}

static void assert_playing(const Rig *rig, const char *name, Vec hero)
{
    assert_stage(rig, name);
    assert_int_equal(rig_hero(rig).x, hero.x);
    assert_int_equal(rig_hero(rig).y, hero.y);
}

RIG_TEST(a_save_is_in_play_within_half_a_second_with_the_hero_where_it_was)
{
    Vec hero = start_and_walk(rig);
    save(rig, OPEN("New"));
    assert_playing(rig, "New", hero);

    assert_int_equal(
        file_write(temp_path(&rig->folder, FILE_NAME), OPEN("Ren"), sizeof OPEN("Ren") - 1), 0);
    rig_hold(rig, 0, HALF_A_SECOND);
    assert_playing(rig, "Ren", hero);
}

RIG_TEST(an_untouched_file_is_never_reloaded)
{
    start_and_walk(rig);
    rig_hold(rig, 0, 200);
    assert_int_equal(rig_status(rig).game->world.run.tick, 250);
}

RIG_TEST(a_hero_whose_place_is_taken_goes_back_to_its_lantern)
{
    start_and_walk(rig);
    save(rig, WALLED("New"));
    assert_playing(rig, "New", cell_feet((Cell){2, 1}));
}

RIG_TEST(a_file_that_is_briefly_empty_or_missing_goes_unremarked)
{
    Vec hero = start_and_walk(rig);
    save(rig, "");
    assert_int_equal(remove(temp_path(&rig->folder, FILE_NAME)), 0);
    rig_hold(rig, 0, HALF_A_SECOND);
    save(rig, OPEN("New"));
    assert_playing(rig, "New", hero);
    assert_false(rig_logged(rig, "error"));
}

RIG_TEST(a_half_written_file_does_not_cost_the_hero_its_place)
{
    Vec hero = start_and_walk(rig);
    save(rig, HEAD("Half") ".,.,.\nP,.,.\nX,X,X");
    assert_stage(rig, "Half");
    save(rig, OPEN("Whole"));
    assert_playing(rig, "Whole", hero);
}

RIG_TEST(a_file_that_stays_missing_is_an_error)
{
    Vec hero = start_and_walk(rig);
    assert_int_equal(remove(temp_path(&rig->folder, FILE_NAME)), 0);
    rig_hold(rig, 0, 2 * TICKS_PER_SECOND);
    assert_true(rig_status(rig).stage_has_errors);
    assert_playing(rig, "Old", hero);
}

RIG_TEST(errors_leave_the_last_good_stage_running_until_they_are_mended)
{
    Vec hero = start_and_walk(rig);
    save(rig, BROKEN_STAGE);
    assert_true(rig_status(rig).stage_has_errors && rig_status(rig).playing);
    assert_true(rig_logged(rig, "wlaker"));
    assert_playing(rig, "Old", hero);
    save(rig, OPEN("Mended"));
    assert_false(rig_status(rig).stage_has_errors);
    assert_playing(rig, "Mended", hero);
}

RIG_TEST(it_reloads_in_plain_view_while_the_author_is_in_the_editor)
{
    Vec hero = start_and_walk(rig);
    rig_tap(rig, ACTION_PAUSE);
    app_notice(rig->app, (Notices){.focus_lost = true});
    save(rig, OPEN("New"));
    assert_scene(rig, "away");
    assert_playing(rig, "New", hero);
}

RIG_TEST(a_save_takes_the_place_of_a_game_over)
{
    rig_write(rig, FILE_NAME, DEADLY_STAGE);
    rig_start(rig, FILE_NAME);
    rig_hold_until(rig, 0, "game over");
    save(rig, OPEN("New"));
    assert_scene(rig, "play");
    assert_playing(rig, "New", cell_feet((Cell){0, 1}));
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
        cmocka_unit_test(a_save_takes_the_place_of_a_game_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
