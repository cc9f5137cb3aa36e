/* The options, as a player meets them. test_rebinding.c has the page of controls. */
#include "hand.h"
#include "small_campaign.h"

#include <kodama/view/glyphs.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>

/* Left turns a switch over, a full amount down, and the automatic size to the largest. */
static void turn_rows(Hand *hand, int count)
{
    for (int i = 0; i < count; i++) {
        hand_make(hand, LEFT, 1);
        hand_make(hand, DOWN, 1);
    }
}

static void change_everything(Rig *rig, Device device)
{
    Hand hand;
    hand_start(&hand, rig, device);
    hand.looks = true;
    hand_open_page(&hand, ROW_PICTURE);
    assert_scene(rig, "picture");
    turn_rows(&hand, 7);
    hand_make(&hand, BACK, 1);
    hand_make(&hand, DOWN, 1);
    hand_make(&hand, CHOOSE, 1);
    assert_scene(rig, "assist");
    turn_rows(&hand, 4);
    hand_make(&hand, BACK, 1);
    hand_make(&hand, DOWN, 1);
    hand_make(&hand, CHOOSE, 1);
    assert_scene(rig, "pad");
    turn_rows(&hand, 1);
    hand_make(&hand, BACK, 1);
    hand_make(&hand, DOWN, 1);
    turn_rows(&hand, ROW_LANGUAGE - ROW_MUSIC);
    hand_make(&hand, BACK, 2);
    assert_scene(rig, "play");
    hand_put_down(&hand);

    rig_start(rig, "stage.csv");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        assert_int_not_equal(rig->settings.values[setting], setting_info(setting)->usual);
    }
}

RIG_TEST(the_keyboard_alone_changes_every_setting_and_each_is_there_next_time)
{
    change_everything(rig, DEVICE_KEYBOARD);
}

RIG_TEST(a_pad_alone_changes_every_setting_and_each_is_there_next_time)
{
    change_everything(rig, DEVICE_PAD);
}

RIG_TEST(a_held_key_runs_a_volume_down_to_nothing_and_it_is_saved_on_letting_go)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    hand_open_options(&hand, ROW_MUSIC);
    assert_true(app_soundtrack(rig->app).volume == 1);
    hand_set_key(&hand, KEY(LEFT), true);
    hand_tick(&hand, 2 * TICKS_PER_SECOND);
    assert_int_equal(rig->settings.values[SETTING_MUSIC], 0);
    assert_false(file_exists(temp_path(&rig->folder, "settings.csv")));
    hand_set_key(&hand, KEY(LEFT), false);
    assert_true(file_exists(temp_path(&rig->folder, "settings.csv")));
}

RIG_TEST(settings_that_cannot_be_saved_are_reported_and_hold_all_the_same)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    assert_int_equal(folder_make(temp_path(&rig->folder, "settings.csv/in the way")), 0);
    hand_rebind(&hand, CONTROL_JUMP, 0, KEY(V));
    assert_true(rig_logged(rig, "settings.csv"));
    assert_int_equal(hand_tap(&hand, KEY(V)), BUTTON_JUMP);
}

static void run_into_the_thorns(Hand *hand)
{
    const Character *hero = world_hero(&rig_status(hand->rig).game->world);
    int32_t hearts = hero->hit_points;
    hand_set_key(hand, PAD(DPAD_RIGHT), true);
    for (int i = 0; i < 5 * TICKS_PER_SECOND && hero->hit_points == hearts; i++) {
        hand_tick(hand, 1);
    }
    hand_set_key(hand, PAD(DPAD_RIGHT), false);
    assert_int_equal(hero->hit_points, hearts - 1);
}

RIG_TEST(a_wound_rumbles_the_pad_unless_that_is_turned_off)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_PAD);
    hand_open_page(&hand, ROW_PAD);
    hand_make(&hand, CHOOSE, 1);
    hand_leave_page(&hand);
    run_into_the_thorns(&hand);
    assert_int_equal(hand.rumbles, 0);
    rig->settings.values[SETTING_RUMBLE] = true;
    run_into_the_thorns(&hand);
    assert_int_equal(hand.rumbles, 1);
    hand_put_down(&hand);
}

static bool paint_block(void *context, GlyphRequest request, GlyphPicture *picture)
{
    (void)context;
    (void)request;
    *picture = (GlyphPicture){{.width = 4, .height = 1, .pixels = calloc(4, sizeof(Color))}, 1};
    picture->image.pixels[0].a = UINT8_MAX;
    return true;
}

RIG_TEST(a_language_is_offered_only_with_a_font_and_is_remembered)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    hand_open_options(&hand, ROW_LANGUAGE);
    hand_make(&hand, RIGHT, 1);
    assert_string_not_equal(language_code(rig->art, language_chosen(rig->art)), "ja");
    art_borrow_glyphs(rig->art, (GlyphSource){.paint = paint_block});
    for (int i = 0; i < language_count(rig->art) && strcmp(rig->settings.language, "ja") != 0;
         i++) {
        hand_make(&hand, RIGHT, 1);
    }
    assert_string_equal(phrase(rig->art, "pause:title"), "ポーズ");
    language_choose(rig->art, 0);
    rig_start(rig, "stage.csv");
    assert_string_equal(phrase(rig->art, "pause:title"), "ポーズ");

    art_borrow_glyphs(rig->art, (GlyphSource){0});
    rig_start(rig, "stage.csv");
    assert_string_equal(phrase(rig->art, "pause:title"), "Paused");
}

static void press_until(Hand *hand, int key, const char *scene)
{
    enum { DOORS_AND_DEAFNESS_TICKS = 80 };
    hand_set_key(hand, key, true);
    hand_set_key(hand, key, false);
    hand_tick(hand, DOORS_AND_DEAFNESS_TICKS);
    assert_scene(hand->rig, scene);
}

RIG_TEST(a_pad_alone_goes_from_the_title_through_a_stage_to_the_next)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_PAD);
    open_campaign(rig);
    rig_start(rig, NULL);
    press_until(&hand, PAD(START), "slots");
    press_until(&hand, PAD(A), "opening");
    press_until(&hand, PAD(B), "map");
    press_until(&hand, PAD(A), "play");
    SDL_JoystickSetVirtualAxis(hand.pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    hand_tick(&hand, 4 * TICKS_PER_SECOND);
    assert_scene(rig, "stage clear");
    press_until(&hand, PAD(A), "map");
    hand_tick(&hand, TICKS_PER_SECOND);
    SDL_JoystickSetVirtualAxis(hand.pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    press_until(&hand, PAD(A), "play");
    assert_stage(rig, "B");
    press_until(&hand, PAD(START), "pause");
    press_until(&hand, PAD(DPAD_UP), "pause");
    press_until(&hand, PAD(A), "map");
    press_until(&hand, PAD(B), "question");
    press_until(&hand, PAD(DPAD_UP), "question");
    press_until(&hand, PAD(A), "title");
    hand_put_down(&hand);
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
