/* The settings file. */
#include <support/program.h>
#include <support/unit.h>

#include <kodama/platform/bindings.h>
#include <kodama/sim/geometry.h>
#include <kodama/store/settings.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static void assert_holds(const char *path, const char *text)
{
    char *now = read_text(path);
    assert_string_equal(now, text);
    free(now);
}

static void assert_loads_as(const TempFolder *folder, Settings expected)
{
    Problems problems = {0};
    Settings loaded = settings_load(&KEY_SCHEME, folder->path, &problems);
    assert_true(settings_equal(&loaded, &expected));
    problems_free(&problems);
}

static void save_change(const TempFolder *folder, Settings before, Settings now)
{
    Problems problems = {0};
    assert_true(settings_save(&now, &before, folder->path, &problems));
    assert_int_equal(problems.count, 0);
}

static void save(const TempFolder *folder, Settings settings)
{
    Problems problems = {0};
    save_change(folder, settings_load(&KEY_SCHEME, folder->path, &problems), settings);
    problems_free(&problems);
}

static Settings quiet(void)
{
    Settings settings = settings_default(&KEY_SCHEME);
    settings.values[SETTING_MUSIC] = 0;
    return settings;
}

TEST(the_sample_of_format_1_is_read_and_written_back_as_it_was)
{
    TempFolder folder = temp_folder_make();
    char *sample = read_text(PROJECT_DIR "/tests/app/samples/settings-1.csv");
    const char *path = temp_write(&folder, "settings.csv", sample);
    Problems problems = {0};
    Settings settings = settings_load(&KEY_SCHEME, folder.path, &problems);
    assert_int_equal(problems.count, 0);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        bool is_of_format_2 = setting == SETTING_ROUTE_GHOST;
        assert_int_equal(settings.values[setting] == setting_info(setting)->usual, is_of_format_2);
    }
    assert_int_equal(settings.values[SETTING_SPEED], 80);
    assert_string_equal(settings.language, "ja");
    assert_int_equal(bindings_preset(&settings.bindings, DEVICE_KEYBOARD), PRESET_WASD);
    remove(path);
    save(&folder, settings);
    assert_holds(path, sample);
    free(sample);
    temp_folder_remove(&folder);
}

TEST(the_sample_of_format_2_is_read_and_written_back_as_it_was)
{
    TempFolder folder = temp_folder_make();
    char *sample = read_text(PROJECT_DIR "/tests/app/samples/settings-2.csv");
    const char *path = temp_write(&folder, "settings.csv", sample);
    Problems problems = {0};
    Settings settings = settings_load(&KEY_SCHEME, folder.path, &problems);
    assert_string_equal(settings.player.text, "Aki");
    remove(path);
    save(&folder, settings);
    assert_holds(path, sample);
    /* Another running game, which has no name, changes a setting. */
    save_change(&folder, settings_default(&KEY_SCHEME), quiet());
    settings.values[SETTING_MUSIC] = 0;
    assert_loads_as(&folder, settings);
    free(sample);
    temp_folder_remove(&folder);
}

TEST(what_a_file_leaves_out_is_the_default_however_a_spreadsheet_saved_it)
{
    TempFolder folder = temp_folder_make();
    assert_loads_as(&folder, settings_default(&KEY_SCHEME));
    temp_write(&folder, "settings.csv", "\xEF\xBB\xBFSettings;1;;\r\nMusic;0;;\r\n");
    assert_loads_as(&folder, quiet());
    temp_folder_remove(&folder);
}

/* Among them are the comma, the quote, and the signs that start a formula or a comment. */
TEST(every_key_that_can_be_bound_survives_the_file)
{
    enum { PAST_EVERY_KEY = 300 };
    TempFolder folder = temp_folder_make();
    int bound = 0;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        for (Key key = 0; key < PAST_EVERY_KEY;) {
            Settings settings = settings_default(&KEY_SCHEME);
            for (Control control = CONTROL_LEFT; control <= CONTROL_DOWN; control++, key++) {
                bound += bindings_assign(&settings.bindings, (Binding){device, control, 0}, key);
            }
            save(&folder, settings);
            assert_loads_as(&folder, settings);
        }
    }
    assert_true(bound > 200);
    temp_folder_remove(&folder);
}

TEST(a_damaged_or_newer_file_is_named_and_kept_and_the_settings_go_beside_it)
{
    static const char *const FILES[][2] = {
        {"", "settings.csv"},
        {"music,10\n", "does not start with"},
        {"settings,3\nmusic,10\n", "newer Kodama"},
        {"settings,1\nmusic,10\nspeed,5\n", "50"},
        {"settings,1\nmusik,10\n", "did you mean \"music\""},
        {"settings,1\nshake,maybe\n", "maybe"},
        {"settings,1\nkeyboard,jump,F4\n", "no key that can be bound"},
        {"settings,1\nkeyboard,jump,,\n", "jump needs a key"},
        {"settings,1\npad,dash,south\n", "dash needs a key"},
        {"settings,1\nkeyboard,pause,P\n", "Escape"},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        TempFolder folder = temp_folder_make();
        const char *path = temp_write(&folder, "settings.csv", FILES[i][0]);
        Problems problems = {0};
        Settings loaded = settings_load(&KEY_SCHEME, folder.path, &problems);
        Settings usual = settings_default(&KEY_SCHEME);
        assert_true(settings_equal(&loaded, &usual));
        assert_int_equal(problems.warning_count, 1);
        assert_string_equal(problems.items[0].file, path);
        assert_contains(i == 0 ? problems.items[0].file : problems.items[0].message, FILES[i][1]);
        save(&folder, quiet());
        assert_holds(path, FILES[i][0]);
        assert_loads_as(&folder, quiet());
        problems_free(&problems);
        temp_folder_remove(&folder);
    }
}

TEST(a_full_disk_is_reported_and_the_old_settings_stay)
{
    TempFolder folder = temp_folder_make();
    save(&folder, quiet());
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    Problems problems = {0};
    Settings usual = settings_default(&KEY_SCHEME);
    Settings known = quiet();
    bool saved = settings_save(&usual, &known, folder.path, &problems);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(saved);
    assert_int_equal(problems.error_count, 1);
    assert_loads_as(&folder, quiet());
    problems_free(&problems);
    temp_folder_remove(&folder);
}

TEST(with_no_folder_the_defaults_load_and_saving_says_why_it_cannot)
{
    Problems problems = {0};
    Settings settings = settings_load(&KEY_SCHEME, NULL, &problems);
    assert_int_equal(problems.count, 0);
    assert_false(settings_save(&settings, &settings, NULL, &problems));
    assert_contains(problems.items[0].message, "KODAMA_HOME");
    problems_free(&problems);
}

static Settings with_key(Settings settings, Control control, const char *word)
{
    assert_true(bindings_assign(&settings.bindings, (Binding){DEVICE_KEYBOARD, control, 0},
                                key_of_word(DEVICE_KEYBOARD, word)));
    return settings;
}

TEST(two_running_games_keep_each_others_changes)
{
    TempFolder folder = temp_folder_make();
    Settings first = with_key(quiet(), CONTROL_JUMP, "J");
    strcpy(first.language, "ja");
    Settings second = with_key(settings_default(&KEY_SCHEME), CONTROL_DASH, "K");
    second.values[SETTING_TIMER] = true;
    save_change(&folder, settings_default(&KEY_SCHEME), first);
    save_change(&folder, settings_default(&KEY_SCHEME), second);
    Settings both = with_key(first, CONTROL_DASH, "K");
    both.values[SETTING_TIMER] = true;
    assert_loads_as(&folder, both);
    temp_folder_remove(&folder);
}

TEST(of_two_games_that_give_one_key_to_two_controls_the_later_has_its_way)
{
    TempFolder folder = temp_folder_make();
    save_change(&folder, settings_default(&KEY_SCHEME), with_key(quiet(), CONTROL_JUMP, "J"));
    save_change(&folder, settings_default(&KEY_SCHEME),
                with_key(settings_default(&KEY_SCHEME), CONTROL_DASH, "J"));
    assert_loads_as(&folder, with_key(quiet(), CONTROL_DASH, "J"));
    temp_folder_remove(&folder);
}

TEST(a_file_that_binds_one_key_by_both_its_words_is_read_and_no_control_is_left_without)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "settings.csv",
               "settings,1\nkeyboard,plant,Application,\nkeyboard,rewind,Menu,\n");
    Settings expected = with_key(settings_default(&KEY_SCHEME), CONTROL_REWIND, "Menu");
    assert_loads_as(&folder, expected);

    temp_write(&folder, "settings.csv",
               "settings,1\nkeyboard,plant,Application,\nkeyboard,rewind,Menu,C\n");
    expected = with_key(expected, CONTROL_PLANT, "B");
    expected.bindings.keys[DEVICE_KEYBOARD][CONTROL_REWIND][1] = key_of_word(DEVICE_KEYBOARD, "C");
    assert_loads_as(&folder, expected);
    temp_folder_remove(&folder);
}

TEST(a_file_from_macos_that_binds_option_is_read_whole)
{
    TempFolder folder = temp_folder_make();
    char *sample = read_text(PROJECT_DIR "/tests/samples/faults/settings_left_option.csv");
    temp_write(&folder, "settings.csv", sample);
    Settings expected = settings_default(&KEY_SCHEME);
    expected.values[SETTING_SCALE] = 2;
    expected.values[SETTING_MUSIC] = 20;
    expected.bindings.keys[DEVICE_KEYBOARD][CONTROL_DASH][1] =
        key_of_word(DEVICE_KEYBOARD, "Left Alt");
    assert_loads_as(&folder, expected);
    free(sample);
    temp_folder_remove(&folder);
}

static Settings load_on(const TempFolder *folder, int width, int height)
{
    Problems problems = {0};
    Settings settings = settings_load(&KEY_SCHEME, folder->path, &problems);
    assert_int_equal(problems.count, 0);
    settings_follow_display(&settings, width, height);
    return settings;
}

TEST(the_view_has_the_displays_shape_until_the_player_chooses_one)
{
    TempFolder folder = temp_folder_make();
    Settings before = load_on(&folder, 1280, 800);
    assert_true(before.values[SETTING_WIDE]);
    Settings now = before;
    now.values[SETTING_MUSIC] = 0;
    save_change(&folder, before, now);
    assert_false(load_on(&folder, 1024, 768).values[SETTING_WIDE]);

    before = now;
    now.values[SETTING_WIDE] = false;
    save_change(&folder, before, now);
    before = now;
    now.values[SETTING_MUSIC] = 50;
    save_change(&folder, before, now);
    assert_false(load_on(&folder, 1920, 1080).values[SETTING_WIDE]);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_is_read_and_written_back_as_it_was),
        cmocka_unit_test(the_sample_of_format_2_is_read_and_written_back_as_it_was),
        cmocka_unit_test(what_a_file_leaves_out_is_the_default_however_a_spreadsheet_saved_it),
        cmocka_unit_test(every_key_that_can_be_bound_survives_the_file),
        cmocka_unit_test(a_damaged_or_newer_file_is_named_and_kept_and_the_settings_go_beside_it),
        cmocka_unit_test(a_full_disk_is_reported_and_the_old_settings_stay),
        cmocka_unit_test(with_no_folder_the_defaults_load_and_saving_says_why_it_cannot),
        cmocka_unit_test(two_running_games_keep_each_others_changes),
        cmocka_unit_test(of_two_games_that_give_one_key_to_two_controls_the_later_has_its_way),
        cmocka_unit_test(
            a_file_that_binds_one_key_by_both_its_words_is_read_and_no_control_is_left_without),
        cmocka_unit_test(a_file_from_macos_that_binds_option_is_read_whole),
        cmocka_unit_test(the_view_has_the_displays_shape_until_the_player_chooses_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
