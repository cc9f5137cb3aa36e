/* A joystick that SDL has no mapping for, from the moment that it is plugged in. */
#include "hand.h"

#include <menu.h>

#include <kodama/os/file.h>

#include <stdlib.h>

/* The test's joystick. Its stick's vertical axis is upside down, and its triggers rest at opposite
 * ends. */
enum { EAST, NORTH, SOUTH, WEST, START, SPARE, BUTTONS };
enum { STICK_X, STICK_Y, LEFT_TRIGGER, RIGHT_TRIGGER, AXES };
static const Sint16 RESTS[AXES] = {0, 0, INT16_MIN, INT16_MAX};

enum { STEPS_AFTER_THE_DPAD = 11, LONG_HOLD = 4 * TICKS_PER_SECOND };

static SDL_Joystick *plug_in(Hand *hand)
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
    hand_tick(hand, 2);
    return stick;
}

static SDL_Joystick *start(Hand *hand, Rig *rig)
{
    hand_start(hand, rig, DEVICE_KEYBOARD);
    hand->looks = true;
    return plug_in(hand);
}

/* SDL forgets its mappings, as when the game is started again. */
static SDL_Joystick *restart(Hand *hand, Rig *rig)
{
    app_destroy(rig->app);
    rig->app = NULL;
    controls_destroy(rig->controls);
    SDL_Quit();
    rig->controls = controls_create();
    return start(hand, rig);
}

/* Each of these returns what the rules were given meanwhile. */
static Buttons held_for(Hand *hand, int ticks)
{
    hand_tick(hand, ticks);
    return (Buttons)rig_status(hand->rig).game->world.run.held;
}

static Buttons hold(Hand *hand, SDL_Joystick *stick, int button, int ticks)
{
    SDL_JoystickSetVirtualButton(stick, button, 1);
    Buttons held = held_for(hand, ticks);
    SDL_JoystickSetVirtualButton(stick, button, 0);
    hand_tick(hand, 2);
    return held;
}

static Buttons press(Hand *hand, SDL_Joystick *stick, int button)
{
    return hold(hand, stick, button, 2);
}

static Buttons push_hat(Hand *hand, SDL_Joystick *stick, Uint8 direction)
{
    SDL_JoystickSetVirtualHat(stick, 0, direction);
    Buttons held = held_for(hand, 2);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_CENTERED);
    hand_tick(hand, 2);
    return held;
}

static Buttons tilt(Hand *hand, SDL_Joystick *stick, int axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(stick, axis, value);
    Buttons held = held_for(hand, 2);
    SDL_JoystickSetVirtualAxis(stick, axis, RESTS[axis]);
    hand_tick(hand, 2);
    return held;
}

static void open_by_holding(Hand *hand, SDL_Joystick *stick)
{
    hold(hand, stick, SPARE, LONG_HOLD);
    assert_scene(hand->rig, "pad setup");
}

static void give_south_and_the_hat(Hand *hand, SDL_Joystick *stick, int south)
{
    press(hand, stick, south);
    push_hat(hand, stick, SDL_HAT_UP);
    push_hat(hand, stick, SDL_HAT_DOWN);
    push_hat(hand, stick, SDL_HAT_LEFT);
    push_hat(hand, stick, SDL_HAT_RIGHT);
}

/* Skips that many steps, and keeps the result. */
static void finish(Hand *hand, SDL_Joystick *stick, int south, int skips)
{
    for (int i = 0; i <= skips; i++) {
        assert_scene(hand->rig, "pad setup");
        press(hand, stick, south);
    }
}

static void assert_saved(Rig *rig, const char *fields)
{
    Bytes file = {0};
    assert_int_equal(file_read(temp_path(&rig->folder, "pad_mappings.txt"), 4096, &file), 0);
    const char *found = strstr(file.data, ",Acme Stick,");
    assert_non_null(found);
    assert_null(strstr(found + 1, ",Acme Stick,"));
    assert_memory_equal(found + strlen(",Acme Stick,"), fields, strlen(fields));
    free(file.data);
}

static bool shows_a_banner(const Rig *rig)
{
    for (int i = 0; i < rig->list.count; i++) {
        if (rig->list.items[i].draw.z == Z_NOTICE) {
            return true;
        }
    }
    return false;
}

RIG_TEST(an_unknown_joystick_is_announced_for_a_while_and_again_when_it_is_touched)
{
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    assert_true(shows_a_banner(rig));
    hand_tick(&hand, 7 * TICKS_PER_SECOND);
    assert_false(shows_a_banner(rig));
    assert_int_equal(press(&hand, stick, SOUTH), 0);
    assert_true(shows_a_banner(rig));
    assert_scene(rig, "play");
}

RIG_TEST(a_joystick_is_set_up_with_no_keyboard_and_works_after_a_restart)
{
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    open_by_holding(&hand, stick);
    give_south_and_the_hat(&hand, stick, SOUTH);
    const int buttons[] = {EAST, WEST, NORTH, START, SOUTH, SOUTH, SPARE};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        press(&hand, stick, buttons[i]);
    }
    tilt(&hand, stick, LEFT_TRIGGER, INT16_MAX);
    tilt(&hand, stick, RIGHT_TRIGGER, INT16_MIN);
    tilt(&hand, stick, STICK_X, INT16_MAX);
    tilt(&hand, stick, STICK_Y, INT16_MIN);
    finish(&hand, stick, SOUTH, 0);
    assert_scene(rig, "away");
    assert_saved(rig, "a:b2,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,b:b0,x:b3,y:b1,start:b4,"
                      "rightshoulder:b5,lefttrigger:a2,righttrigger:a3~,leftx:a0,lefty:a1~,");
    press(&hand, stick, WEST);
    assert_int_equal(press(&hand, stick, SOUTH), BUTTON_JUMP);

    stick = restart(&hand, rig);
    assert_false(shows_a_banner(rig));
    assert_int_equal(press(&hand, stick, WEST), BUTTON_ATTACK);
    assert_int_equal(push_hat(&hand, stick, SDL_HAT_LEFT), BUTTON_LEFT);
    assert_int_equal(tilt(&hand, stick, STICK_Y, INT16_MIN), BUTTON_DOWN);
}

RIG_TEST(a_stick_may_stand_for_the_dpad_and_no_direction_can_be_skipped)
{
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    open_by_holding(&hand, stick);
    press(&hand, stick, SOUTH);
    press(&hand, stick, SOUTH);
    hand_make(&hand, CHOOSE, 1);
    tilt(&hand, stick, STICK_Y, INT16_MAX);
    tilt(&hand, stick, STICK_Y, INT16_MIN);
    tilt(&hand, stick, STICK_X, INT16_MIN);
    tilt(&hand, stick, STICK_X, INT16_MAX);
    finish(&hand, stick, SOUTH, STEPS_AFTER_THE_DPAD);
    assert_saved(rig, "a:b2,dpup:+a1,dpdown:-a1,dpleft:-a0,dpright:+a0,platform:");
    press(&hand, stick, SOUTH);
    assert_int_equal(tilt(&hand, stick, STICK_X, INT16_MIN), BUTTON_LEFT);
}

RIG_TEST(an_input_is_never_taken_twice_and_east_undoes_a_step)
{
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    open_by_holding(&hand, stick);
    give_south_and_the_hat(&hand, stick, SOUTH);
    push_hat(&hand, stick, SDL_HAT_UP);
    press(&hand, stick, EAST);
    press(&hand, stick, SPARE);
    press(&hand, stick, EAST);
    press(&hand, stick, WEST);
    press(&hand, stick, WEST);
    finish(&hand, stick, SOUTH, STEPS_AFTER_THE_DPAD - 2);
    assert_saved(rig, "a:b2,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,b:b0,x:b3,platform:");
}

RIG_TEST(a_long_hold_esc_and_unplugging_each_cancel_and_save_nothing)
{
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    open_by_holding(&hand, stick);
    give_south_and_the_hat(&hand, stick, SOUTH);
    hold(&hand, stick, SOUTH, LONG_HOLD);
    assert_scene(rig, "away");
    open_by_holding(&hand, stick);
    hand_make(&hand, BACK, 1);
    assert_scene(rig, "away");
    open_by_holding(&hand, stick);
    hand.pad = stick;
    hand_put_down(&hand);
    hand_tick(&hand, 1);
    assert_scene(rig, "away");
    assert_false(file_exists(temp_path(&rig->folder, "pad_mappings.txt")));
}

RIG_TEST(options_sets_a_pad_up_again_and_keeps_the_mappings_of_others)
{
    static const char OTHER[] = "03000000111100002222000000000000,Other,a:b0,\n";
    rig_write(rig, "pad_mappings.txt", OTHER);
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    const int souths[] = {NORTH, SOUTH};
    for (int i = 0; i < COUNT_OF(souths); i++) {
        hand_open_page(&hand, ROW_PAD);
        hand_make(&hand, DOWN, 1);
        hand_make(&hand, CHOOSE, 1);
        press(&hand, stick, SPARE);
        give_south_and_the_hat(&hand, stick, souths[i]);
        finish(&hand, stick, souths[i], STEPS_AFTER_THE_DPAD);
        assert_scene(rig, "pad");
        hand_leave_page(&hand);
        assert_int_equal(press(&hand, stick, souths[i]), BUTTON_JUMP);
    }
    assert_saved(rig, "a:b2,");
    Bytes file = {0};
    assert_int_equal(file_read(temp_path(&rig->folder, "pad_mappings.txt"), 4096, &file), 0);
    assert_memory_equal(file.data, OTHER, strlen(OTHER));
    free(file.data);
}

RIG_TEST(a_setup_that_cannot_be_saved_says_so_and_still_works)
{
    rig_write(rig, "pad_mappings.txt/in the way", "");
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    open_by_holding(&hand, stick);
    give_south_and_the_hat(&hand, stick, SOUTH);
    finish(&hand, stick, SOUTH, STEPS_AFTER_THE_DPAD + 1);
    assert_true(rig_logged(rig, "pad_mappings.txt: error: cannot write"));
    press(&hand, stick, SOUTH);
    assert_int_equal(press(&hand, stick, SOUTH), BUTTON_JUMP);
}

RIG_TEST(a_database_is_read_as_notepad_saves_it_and_a_bad_line_is_named)
{
    Hand hand;
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(start(&hand, rig)), guid, sizeof guid);
    char text[256];
    snprintf(
        text, sizeof text,
        "\xEF\xBB\xBF%s,Acme,a:b5\r\n# A note\r\n\r\nnonsense\r\n%s,Acme,a:b1,platform:Amiga,\r\n",
        guid, guid);
    rig_write(rig, "gamecontrollerdb.txt", text);
    SDL_Joystick *stick = restart(&hand, rig);
    assert_int_equal(press(&hand, stick, SPARE), BUTTON_JUMP);
    assert_true(rig_logged(rig, "gamecontrollerdb.txt:4: warning"));
    assert_false(rig_logged(rig, "gamecontrollerdb.txt:2"));
}

RIG_TEST(a_trigger_that_jumps_to_its_end_late_blocks_nothing_and_is_still_a_trigger)
{
    Hand hand;
    SDL_Joystick *stick = start(&hand, rig);
    SDL_JoystickSetVirtualAxis(stick, STICK_X, INT16_MIN);
    hand_tick(&hand, 2 * TICKS_PER_SECOND);
    open_by_holding(&hand, stick);
    give_south_and_the_hat(&hand, stick, SOUTH);
    SDL_JoystickSetVirtualAxis(stick, STICK_X, INT16_MAX);
    hand_tick(&hand, 2);
    SDL_JoystickSetVirtualAxis(stick, STICK_X, INT16_MIN);
    hand_tick(&hand, 2);
    finish(&hand, stick, SOUTH, STEPS_AFTER_THE_DPAD - 1);
    assert_saved(rig, "a:b2,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,b:a0,");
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
