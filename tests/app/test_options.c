/* The options, as a player meets them. test_rebinding.c has the page of controls. */
#include "small_campaign.h"
#include "virtual_user.h"

#include <kodama/view/glyphs.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>

/* Left turns a switch over, a full amount down, and the automatic size to the largest. */
static void turn_rows(VirtualUser *user, int count)
{
    for (int i = 0; i < count; i++) {
        user_press(user, LEFT, 1);
        user_press(user, DOWN, 1);
    }
}

static void change_everything(Harness *harness, Device device)
{
    VirtualUser user;
    user_start(&user, harness, device);
    user.looks = true;
    user_open_page(&user, ROW_PICTURE);
    assert_scene(harness, "picture");
    turn_rows(&user, 7);
    user_press(&user, BACK, 1);
    user_press(&user, DOWN, 1);
    user_press(&user, CHOOSE, 1);
    assert_scene(harness, "assist");
    turn_rows(&user, 4);
    user_press(&user, BACK, 1);
    user_press(&user, DOWN, 1);
    user_press(&user, CHOOSE, 1);
    assert_scene(harness, "pad");
    turn_rows(&user, 1);
    user_press(&user, BACK, 1);
    user_press(&user, DOWN, 1);
    turn_rows(&user, ROW_LANGUAGE - ROW_MUSIC);
    user_press(&user, BACK, 2);
    assert_scene(harness, "play");
    user_unplug(&user);

    harness_start(harness, "stage.csv");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        /* Which ghost to race is chosen at a stage, and not under Options. */
        assert_int_equal(harness->settings.values[setting] == setting_info(setting)->usual,
                         setting == SETTING_ROUTE_GHOST);
    }
}

APP_TEST(the_keyboard_alone_changes_every_setting_and_each_is_there_next_time)
{
    change_everything(harness, DEVICE_KEYBOARD);
}

APP_TEST(a_pad_alone_changes_every_setting_and_each_is_there_next_time)
{
    change_everything(harness, DEVICE_PAD);
}

APP_TEST(a_held_key_runs_a_volume_down_to_nothing_and_it_is_saved_on_letting_go)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    user_open_options(&user, ROW_MUSIC);
    assert_true(app_soundtrack(harness->app).volume == 1);
    user_set_key(&user, KEY(LEFT), true);
    user_tick(&user, 2 * TICKS_PER_SECOND);
    assert_int_equal(harness->settings.values[SETTING_MUSIC], 0);
    assert_false(file_exists(temp_path(&harness->folder, "settings.csv")));
    user_set_key(&user, KEY(LEFT), false);
    assert_true(file_exists(temp_path(&harness->folder, "settings.csv")));
}

APP_TEST(settings_that_cannot_be_saved_are_reported_and_hold_all_the_same)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    assert_int_equal(folder_make(temp_path(&harness->folder, "settings.csv/in the way")), 0);
    user_rebind(&user, CONTROL_JUMP, 0, KEY(V));
    assert_true(harness_logged(harness, "settings.csv"));
    assert_int_equal(user_tap(&user, KEY(V)), BUTTON_JUMP);
}

static void run_into_the_thorns(VirtualUser *user)
{
    const Character *hero = world_hero(&harness_status(user->harness).game->world);
    int32_t hearts = hero->hit_points;
    user_set_key(user, PAD(DPAD_RIGHT), true);
    for (int i = 0; i < 5 * TICKS_PER_SECOND && hero->hit_points == hearts; i++) {
        user_tick(user, 1);
    }
    user_set_key(user, PAD(DPAD_RIGHT), false);
    assert_int_equal(hero->hit_points, hearts - 1);
}

APP_TEST(a_wound_rumbles_the_pad_unless_that_is_turned_off)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_PAD);
    user_open_page(&user, ROW_PAD);
    user_press(&user, CHOOSE, 1);
    user_leave_page(&user);
    run_into_the_thorns(&user);
    assert_int_equal(user.rumbles, 0);
    harness->settings.values[SETTING_RUMBLE] = true;
    run_into_the_thorns(&user);
    assert_int_equal(user.rumbles, 1);
    user_unplug(&user);
}

static bool paint_block(void *context, GlyphRequest request, GlyphPicture *picture)
{
    (void)context;
    (void)request;
    *picture = (GlyphPicture){{.width = 4, .height = 1, .pixels = calloc(4, sizeof(Color))}, 1};
    picture->image.pixels[0].a = UINT8_MAX;
    return true;
}

APP_TEST(a_language_is_offered_only_with_a_font_and_is_remembered)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    user_open_options(&user, ROW_LANGUAGE);
    user_press(&user, RIGHT, 1);
    assert_string_not_equal(language_code(harness->art, language_chosen(harness->art)), "ja");
    art_borrow_glyphs(harness->art, (GlyphSource){.paint = paint_block});
    for (int i = 0;
         i < language_count(harness->art) && strcmp(harness->settings.language, "ja") != 0; i++) {
        user_press(&user, RIGHT, 1);
    }
    assert_string_equal(phrase(harness->art, "pause:title"), "ポーズ");
    language_choose(harness->art, 0);
    harness_start(harness, "stage.csv");
    assert_string_equal(phrase(harness->art, "pause:title"), "ポーズ");

    art_borrow_glyphs(harness->art, (GlyphSource){0});
    harness_start(harness, "stage.csv");
    assert_string_equal(phrase(harness->art, "pause:title"), "Paused");
}

static void press_until(VirtualUser *user, int key, const char *scene)
{
    enum { DOORS_AND_DEAFNESS_TICKS = 80 };
    user_set_key(user, key, true);
    user_set_key(user, key, false);
    user_tick(user, DOORS_AND_DEAFNESS_TICKS);
    assert_scene(user->harness, scene);
}

APP_TEST(a_pad_alone_goes_from_the_title_through_a_stage_to_the_next)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_PAD);
    open_campaign(harness);
    harness_start(harness, NULL);
    press_until(&user, PAD(START), "slots");
    press_until(&user, PAD(A), "opening");
    press_until(&user, PAD(B), "map");
    press_until(&user, PAD(A), "play");
    SDL_JoystickSetVirtualAxis(user.pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    user_tick(&user, 4 * TICKS_PER_SECOND);
    assert_scene(harness, "stage clear");
    press_until(&user, PAD(A), "map");
    user_tick(&user, TICKS_PER_SECOND);
    SDL_JoystickSetVirtualAxis(user.pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    press_until(&user, PAD(A), "play");
    assert_stage(harness, "B");
    press_until(&user, PAD(START), "pause");
    press_until(&user, PAD(DPAD_UP), "pause");
    press_until(&user, PAD(A), "map");
    press_until(&user, PAD(B), "question");
    press_until(&user, PAD(DPAD_UP), "question");
    press_until(&user, PAD(A), "title");
    user_unplug(&user);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_alone_changes_every_setting_and_each_is_there_next_time),
        cmocka_unit_test(a_pad_alone_changes_every_setting_and_each_is_there_next_time),
        cmocka_unit_test(a_held_key_runs_a_volume_down_to_nothing_and_it_is_saved_on_letting_go),
        cmocka_unit_test(settings_that_cannot_be_saved_are_reported_and_hold_all_the_same),
        cmocka_unit_test(a_wound_rumbles_the_pad_unless_that_is_turned_off),
        cmocka_unit_test(a_language_is_offered_only_with_a_font_and_is_remembered),
        cmocka_unit_test(a_pad_alone_goes_from_the_title_through_a_stage_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
