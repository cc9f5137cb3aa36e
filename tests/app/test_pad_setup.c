/* A joystick that SDL has no mapping for, from the moment that it is plugged in. */
#include "virtual_user.h"

#include <menu.h>

#include <kodama/os/file.h>

#include <stdlib.h>

/* The test's joystick. Its stick's vertical axis is upside down, and its triggers rest at opposite
 * ends. */
enum { EAST, NORTH, SOUTH, WEST, START, SPARE, BUTTONS };
enum { STICK_X, STICK_Y, LEFT_TRIGGER, RIGHT_TRIGGER, AXES };
static const Sint16 RESTS[AXES] = {0, 0, INT16_MIN, INT16_MAX};

enum { STEPS_AFTER_THE_DPAD = 11, LONG_HOLD = 4 * TICKS_PER_SECOND };

static SDL_Joystick *plug_in(VirtualUser *user)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_ARCADE_STICK,
                                           .naxes = AXES,
                                           .nbuttons = BUTTONS,
                                           .nhats = 1,
                                           .vendor_id = 0x1234,
                                           .product_id = 0x5678,
                                           .name = "Acme Stick, deluxe"};
    SDL_Joystick *stick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(stick);
    for (int axis = 0; axis < AXES; axis++) {
        SDL_JoystickSetVirtualAxis(stick, axis, RESTS[axis]);
    }
    user_tick(user, 2);
    return stick;
}

static SDL_Joystick *start(VirtualUser *user, Harness *harness)
{
    user_start(user, harness, DEVICE_KEYBOARD);
    user->looks = true;
    return plug_in(user);
}

/* SDL forgets its mappings, as when the game is started again. */
static SDL_Joystick *restart(VirtualUser *user, Harness *harness)
{
    app_destroy(harness->app);
    harness->app = NULL;
    controls_destroy(harness->controls);
    SDL_Quit();
    harness->controls = controls_create();
    return start(user, harness);
}

/* Each of these returns what the rules were given meanwhile. */
static Buttons held_for(VirtualUser *user, int ticks)
{
    user_tick(user, ticks);
    return (Buttons)harness_status(user->harness).game->world.run.held;
}

static Buttons hold(VirtualUser *user, SDL_Joystick *stick, int button, int ticks)
{
    SDL_JoystickSetVirtualButton(stick, button, 1);
    Buttons held = held_for(user, ticks);
    SDL_JoystickSetVirtualButton(stick, button, 0);
    user_tick(user, 2);
    return held;
}

static Buttons press(VirtualUser *user, SDL_Joystick *stick, int button)
{
    return hold(user, stick, button, 2);
}

static Buttons push_hat(VirtualUser *user, SDL_Joystick *stick, Uint8 direction)
{
    SDL_JoystickSetVirtualHat(stick, 0, direction);
    Buttons held = held_for(user, 2);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_CENTERED);
    user_tick(user, 2);
    return held;
}

static Buttons tilt(VirtualUser *user, SDL_Joystick *stick, int axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(stick, axis, value);
    Buttons held = held_for(user, 2);
    SDL_JoystickSetVirtualAxis(stick, axis, RESTS[axis]);
    user_tick(user, 2);
    return held;
}

static void open_by_holding(VirtualUser *user, SDL_Joystick *stick)
{
    hold(user, stick, SPARE, LONG_HOLD);
    assert_scene(user->harness, "pad setup");
}

static void give_south_and_the_hat(VirtualUser *user, SDL_Joystick *stick, int south)
{
    press(user, stick, south);
    push_hat(user, stick, SDL_HAT_UP);
    push_hat(user, stick, SDL_HAT_DOWN);
    push_hat(user, stick, SDL_HAT_LEFT);
    push_hat(user, stick, SDL_HAT_RIGHT);
}

/* Skips that many steps, and keeps the result. */
static void finish(VirtualUser *user, SDL_Joystick *stick, int south, int skips)
{
    for (int i = 0; i <= skips; i++) {
        assert_scene(user->harness, "pad setup");
        press(user, stick, south);
    }
}

static void assert_saved(Harness *harness, const char *fields)
{
    Bytes file = {0};
    assert_int_equal(file_read(temp_path(&harness->folder, "pad_mappings.txt"), 4096, &file), 0);
    const char *found = strstr(file.data, ",Acme Stick,");
    assert_non_null(found);
    assert_null(strstr(found + 1, ",Acme Stick,"));
    assert_memory_equal(found + strlen(",Acme Stick,"), fields, strlen(fields));
    free(file.data);
}

static bool shows_a_banner(const Harness *harness)
{
    for (int i = 0; i < harness->list.count; i++) {
        if (harness->list.items[i].draw.z == Z_NOTICE) {
            return true;
        }
    }
    return false;
}

APP_TEST(an_unknown_joystick_is_announced_for_a_while_and_again_when_it_is_touched)
{
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    assert_true(shows_a_banner(harness));
    user_tick(&user, 7 * TICKS_PER_SECOND);
    assert_false(shows_a_banner(harness));
    assert_int_equal(press(&user, stick, SOUTH), 0);
    assert_true(shows_a_banner(harness));
    assert_scene(harness, "play");
}

APP_TEST(a_joystick_is_set_up_with_no_keyboard_and_works_after_a_restart)
{
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    open_by_holding(&user, stick);
    give_south_and_the_hat(&user, stick, SOUTH);
    const int buttons[] = {EAST, WEST, NORTH, START, SOUTH, SOUTH, SPARE};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        press(&user, stick, buttons[i]);
    }
    tilt(&user, stick, LEFT_TRIGGER, INT16_MAX);
    tilt(&user, stick, RIGHT_TRIGGER, INT16_MIN);
    tilt(&user, stick, STICK_X, INT16_MAX);
    tilt(&user, stick, STICK_Y, INT16_MIN);
    finish(&user, stick, SOUTH, 0);
    assert_scene(harness, "away");
    assert_saved(harness,
                 "a:b2,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,b:b0,x:b3,y:b1,start:b4,"
                 "rightshoulder:b5,lefttrigger:a2,righttrigger:a3~,leftx:a0,lefty:a1~,");
    press(&user, stick, WEST);
    assert_int_equal(press(&user, stick, SOUTH), BUTTON_JUMP);

    stick = restart(&user, harness);
    assert_false(shows_a_banner(harness));
    assert_int_equal(press(&user, stick, WEST), BUTTON_ATTACK);
    assert_int_equal(push_hat(&user, stick, SDL_HAT_LEFT), BUTTON_LEFT);
    assert_int_equal(tilt(&user, stick, STICK_Y, INT16_MIN), BUTTON_DOWN);
}

APP_TEST(a_stick_may_stand_for_the_dpad_and_no_direction_can_be_skipped)
{
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    open_by_holding(&user, stick);
    press(&user, stick, SOUTH);
    press(&user, stick, SOUTH);
    user_press(&user, CHOOSE, 1);
    tilt(&user, stick, STICK_Y, INT16_MAX);
    tilt(&user, stick, STICK_Y, INT16_MIN);
    tilt(&user, stick, STICK_X, INT16_MIN);
    tilt(&user, stick, STICK_X, INT16_MAX);
    finish(&user, stick, SOUTH, STEPS_AFTER_THE_DPAD);
    assert_saved(harness, "a:b2,dpup:+a1,dpdown:-a1,dpleft:-a0,dpright:+a0,platform:");
    press(&user, stick, SOUTH);
    assert_int_equal(tilt(&user, stick, STICK_X, INT16_MIN), BUTTON_LEFT);
}

APP_TEST(an_input_is_never_taken_twice_and_east_undoes_a_step)
{
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    open_by_holding(&user, stick);
    give_south_and_the_hat(&user, stick, SOUTH);
    push_hat(&user, stick, SDL_HAT_UP);
    press(&user, stick, EAST);
    press(&user, stick, SPARE);
    press(&user, stick, EAST);
    press(&user, stick, WEST);
    press(&user, stick, WEST);
    finish(&user, stick, SOUTH, STEPS_AFTER_THE_DPAD - 2);
    assert_saved(harness,
                 "a:b2,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,b:b0,x:b3,platform:");
}

APP_TEST(a_long_hold_esc_and_unplugging_each_cancel_and_save_nothing)
{
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    open_by_holding(&user, stick);
    give_south_and_the_hat(&user, stick, SOUTH);
    hold(&user, stick, SOUTH, LONG_HOLD);
    assert_scene(harness, "away");
    open_by_holding(&user, stick);
    user_press(&user, BACK, 1);
    assert_scene(harness, "away");
    open_by_holding(&user, stick);
    user.pad = stick;
    user_unplug(&user);
    user_tick(&user, 1);
    assert_scene(harness, "away");
    assert_false(file_exists(temp_path(&harness->folder, "pad_mappings.txt")));
}

APP_TEST(options_sets_a_pad_up_again_and_keeps_the_mappings_of_others)
{
    static const char OTHER[] = "03000000111100002222000000000000,Other,a:b0,\n";
    harness_write(harness, "pad_mappings.txt", OTHER);
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    const int souths[] = {NORTH, SOUTH};
    for (int i = 0; i < COUNT_OF(souths); i++) {
        user_open_page(&user, ROW_PAD);
        user_press(&user, DOWN, 1);
        user_press(&user, CHOOSE, 1);
        press(&user, stick, SPARE);
        give_south_and_the_hat(&user, stick, souths[i]);
        finish(&user, stick, souths[i], STEPS_AFTER_THE_DPAD);
        assert_scene(harness, "pad");
        user_leave_page(&user);
        assert_int_equal(press(&user, stick, souths[i]), BUTTON_JUMP);
    }
    assert_saved(harness, "a:b2,");
    Bytes file = {0};
    assert_int_equal(file_read(temp_path(&harness->folder, "pad_mappings.txt"), 4096, &file), 0);
    assert_memory_equal(file.data, OTHER, strlen(OTHER));
    free(file.data);
}

APP_TEST(a_setup_that_cannot_be_saved_says_so_and_still_works)
{
    harness_write(harness, "pad_mappings.txt/in the way", "");
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    open_by_holding(&user, stick);
    give_south_and_the_hat(&user, stick, SOUTH);
    finish(&user, stick, SOUTH, STEPS_AFTER_THE_DPAD + 1);
    assert_true(harness_logged(harness, "pad_mappings.txt: error: cannot write"));
    press(&user, stick, SOUTH);
    assert_int_equal(press(&user, stick, SOUTH), BUTTON_JUMP);
}

APP_TEST(a_database_is_read_as_notepad_saves_it_and_a_bad_line_is_named)
{
    VirtualUser user;
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(start(&user, harness)), guid, sizeof guid);
    char text[256];
    snprintf(
        text, sizeof text,
        "\xEF\xBB\xBF%s,Acme,a:b5\r\n# A note\r\n\r\nnonsense\r\n%s,Acme,a:b1,platform:Amiga,\r\n",
        guid, guid);
    harness_write(harness, "gamecontrollerdb.txt", text);
    SDL_Joystick *stick = restart(&user, harness);
    assert_int_equal(press(&user, stick, SPARE), BUTTON_JUMP);
    assert_true(harness_logged(harness, "gamecontrollerdb.txt:4: warning"));
    assert_false(harness_logged(harness, "gamecontrollerdb.txt:2"));
}

APP_TEST(a_trigger_that_jumps_to_its_end_late_blocks_nothing_and_is_still_a_trigger)
{
    VirtualUser user;
    SDL_Joystick *stick = start(&user, harness);
    SDL_JoystickSetVirtualAxis(stick, STICK_X, INT16_MIN);
    user_tick(&user, 2 * TICKS_PER_SECOND);
    open_by_holding(&user, stick);
    give_south_and_the_hat(&user, stick, SOUTH);
    SDL_JoystickSetVirtualAxis(stick, STICK_X, INT16_MAX);
    user_tick(&user, 2);
    SDL_JoystickSetVirtualAxis(stick, STICK_X, INT16_MIN);
    user_tick(&user, 2);
    finish(&user, stick, SOUTH, STEPS_AFTER_THE_DPAD - 1);
    assert_saved(harness, "a:b2,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,b:a0,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_joystick_is_announced_for_a_while_and_again_when_it_is_touched),
        cmocka_unit_test(a_joystick_is_set_up_with_no_keyboard_and_works_after_a_restart),
        cmocka_unit_test(a_stick_may_stand_for_the_dpad_and_no_direction_can_be_skipped),
        cmocka_unit_test(an_input_is_never_taken_twice_and_east_undoes_a_step),
        cmocka_unit_test(a_long_hold_esc_and_unplugging_each_cancel_and_save_nothing),
        cmocka_unit_test(options_sets_a_pad_up_again_and_keeps_the_mappings_of_others),
        cmocka_unit_test(a_setup_that_cannot_be_saved_says_so_and_still_works),
        cmocka_unit_test(a_database_is_read_as_notepad_saves_it_and_a_bad_line_is_named),
        cmocka_unit_test(
            a_trigger_that_jumps_to_its_end_late_blocks_nothing_and_is_still_a_trigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
