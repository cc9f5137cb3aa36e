/* Reading a pipe that nobody writes to never ends, so the window must not try. A freeze ends the
 * suite by its alarm. */
#include "small_campaign.h"

#include <sys/stat.h>
#include <unistd.h>

enum { ALARM_SECONDS = 120, SETTLE_TICKS = 2 * TICKS_PER_SECOND };

static const char *make_pipe(Harness *harness, const char *name)
{
    harness_write(harness, name, "");
    const char *path = temp_path(&harness->folder, name);
    assert_int_equal(file_remove(path), 0);
    assert_int_equal(mkfifo(path, 0600), 0);
    return path;
}

APP_TEST(my_stages_leaves_out_a_pipe_and_survives_a_stage_whose_picture_is_one)
{
    make_pipe(harness, "game/a.csv");
    make_pipe(harness, "game/sky.png");
    make_pipe(harness, "unsaved/c.csv");
    harness_write(harness, "game/b.csv", EASY_STAGE("B") "[layer],image,sky.png\n");
    harness_start(harness, NULL);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "broken stage");
    assert_true(harness_logged(harness, "sky.png") && !harness_logged(harness, "a.csv"));
}

APP_TEST(a_stage_in_play_or_in_the_editor_goes_on_when_a_pipe_takes_its_files_place)
{
    for (int edits = 0; edits <= 1; edits++) {
        harness_write(harness, "a.csv", EASY_STAGE("A"));
        harness_launch(
            harness, (Launch){.stage_path = temp_path(&harness->folder, "a.csv"), .edits = edits});
        const char *path = make_pipe(harness, "a.csv");
        harness_hold(harness, 0, SETTLE_TICKS);
        assert_scene(harness, edits ? "editor" : "play");
        assert_int_equal(file_remove(path), 0);
    }
}

APP_TEST(a_pipe_that_is_dropped_on_the_window_or_edited_is_refused)
{
    const char *path = make_pipe(harness, "a.csv");
    assert_false(harness_try_launch(harness, (Launch){.stage_path = path, .edits = true}));
    harness_start(harness, NULL);
    app_notice(harness->app, (Notices){.dropped_file = path});
    assert_scene(harness, "broken stage");
    assert_true(harness_logged(harness, "a.csv: error: this is a pipe"));
}

APP_TEST(a_pipe_in_place_of_the_settings_a_save_or_a_stage_on_the_map_counts_as_damage)
{
    open_campaign(harness);
    make_pipe(harness, "settings.csv");
    make_pipe(harness, "game/a.csv");
    make_pipe(harness, "saves/slot-2.csv");
    harness_write(harness, "saves/slot-1.csv", "[save]\nformat,2\nseen,opening\n[end]\n");
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "broken stage");
    assert_true(harness_logged(harness, "settings.csv: warning: this is a pipe"));
    assert_true(harness_logged(harness, "slot-2.csv: error: this is a pipe"));
}

int main(void)
{
    alarm(ALARM_SECONDS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(my_stages_leaves_out_a_pipe_and_survives_a_stage_whose_picture_is_one),
        cmocka_unit_test(
            a_stage_in_play_or_in_the_editor_goes_on_when_a_pipe_takes_its_files_place),
        cmocka_unit_test(a_pipe_that_is_dropped_on_the_window_or_edited_is_refused),
        cmocka_unit_test(
            a_pipe_in_place_of_the_settings_a_save_or_a_stage_on_the_map_counts_as_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
