/* Reading a pipe that nobody writes to never ends, so the window must not try. A freeze ends the
 * suite by its alarm. */
#include "small_campaign.h"

#include <sys/stat.h>
#include <unistd.h>

enum { ALARM_SECONDS = 120, SETTLE_TICKS = 2 * TICKS_PER_SECOND };

static const char *make_pipe(Rig *rig, const char *name)
{
    rig_write(rig, name, "");
    const char *path = temp_path(&rig->folder, name);
    assert_int_equal(file_remove(path), 0);
    assert_int_equal(mkfifo(path, 0600), 0);
    return path;
}

RIG_TEST(my_stages_leaves_out_a_pipe_and_survives_a_stage_whose_picture_is_one)
{
    make_pipe(rig, "game/a.csv");
    make_pipe(rig, "game/sky.png");
    make_pipe(rig, "unsaved/c.csv");
    rig_write(rig, "game/b.csv", EASY_STAGE("B") "[layer],image,sky.png\n");
    rig_start(rig, NULL);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "broken stage");
    assert_true(rig_logged(rig, "sky.png") && !rig_logged(rig, "a.csv"));
}

RIG_TEST(a_stage_in_play_or_in_the_editor_goes_on_when_a_pipe_takes_its_files_place)
{
    for (int edits = 0; edits <= 1; edits++) {
        rig_write(rig, "a.csv", EASY_STAGE("A"));
        rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, "a.csv"), .edits = edits});
        const char *path = make_pipe(rig, "a.csv");
        rig_hold(rig, 0, SETTLE_TICKS);
        assert_scene(rig, edits ? "editor" : "play");
        assert_int_equal(file_remove(path), 0);
    }
}

RIG_TEST(a_pipe_that_is_dropped_on_the_window_or_edited_is_refused)
{
    const char *path = make_pipe(rig, "a.csv");
    assert_false(rig_try_launch(rig, (Launch){.stage_path = path, .edits = true}));
    rig_start(rig, NULL);
    app_notice(rig->app, (Notices){.dropped_file = path});
    assert_scene(rig, "broken stage");
    assert_true(rig_logged(rig, "a.csv: error: this is a pipe"));
}

RIG_TEST(a_pipe_in_place_of_the_settings_a_save_or_a_stage_on_the_map_counts_as_damage)
{
    open_campaign(rig);
    make_pipe(rig, "settings.csv");
    make_pipe(rig, "game/a.csv");
    make_pipe(rig, "saves/slot-2.csv");
    rig_write(rig, "saves/slot-1.csv", "[save]\nformat,2\nseen,opening\n[end]\n");
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "broken stage");
    assert_true(rig_logged(rig, "settings.csv: warning: this is a pipe"));
    assert_true(rig_logged(rig, "slot-2.csv: error: this is a pipe"));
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
