/* The page of controls, as a player meets it. */
#include "virtual_user.h"

APP_TEST(the_presets_go_round_and_each_moves_the_hero)
{
    static const int LEFTS[] = {KEY(A), KEY(H), KEY(LEFT)};
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    for (int i = 0; i < COUNT_OF(LEFTS); i++) {
        user_open_page(&user, ROW_CONTROLS);
        user_press(&user, UP, 1);
        user_press(&user, CHOOSE, 1);
        user_leave_page(&user);
        assert_int_equal(user_tap(&user, LEFTS[i]), BUTTON_LEFT);
    }
    assert_int_equal(user_tap(&user, KEY(H)), 0);
}

APP_TEST(a_key_that_is_taken_changes_places_and_the_same_key_again_is_taken_off)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    user_rebind(&user, CONTROL_JUMP, 0, KEY(C));
    harness_start(harness, "stage.csv");
    assert_int_equal(user_tap(&user, KEY(C)), BUTTON_JUMP);
    assert_int_equal(user_tap(&user, KEY(X)), BUTTON_PLANT);
    user_rebind(&user, CONTROL_JUMP, 0, KEY(C));
    assert_int_equal(user_tap(&user, KEY(C)), 0);
    char name[CONTROL_NAME_SIZE];
    controls_name(harness->controls, DEVICE_KEYBOARD, BUTTON_JUMP, 0, name);
    assert_string_equal(name, "Space");
}

APP_TEST(no_control_gives_up_its_last_key_and_esc_only_cancels)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    user.looks = true;
    user_rebind(&user, CONTROL_PLANT, 0, KEY(C));
    user_rebind(&user, CONTROL_THROW, 1, KEY(C));
    user_rebind(&user, CONTROL_JUMP, 0, KEY(ESCAPE));
    assert_int_equal(bindings_preset(&harness->settings.bindings, DEVICE_KEYBOARD), PRESET_ARROWS);
}

APP_TEST(a_menus_key_does_in_play_only_what_it_is_bound_to)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    user_rebind(&user, CONTROL_UP, 0, KEY(W));
    user_rebind(&user, CONTROL_JUMP, 0, KEY(UP));
    assert_int_equal(user_tap(&user, KEY(UP)), BUTTON_JUMP);
    user_rebind(&user, CONTROL_PAUSE, 1, KEY(RETURN));
    user_tap(&user, KEY(RETURN));
    assert_scene(harness, "pause");
}

/* Each `user_rebind` walks the menus with the same keys, whatever those before have made of them.
 */
static void bind_at_random(Harness *harness, Device device, const int *keys, int count)
{
    VirtualUser user;
    user_start(&user, harness, device);
    uint32_t random = 8;
    for (int i = 0; i < 30; i++) {
        random = random * 1664525U + 1013904223U;
        Control control = (Control)((random >> 8) % CONTROL_COUNT);
        int choice = control == CONTROL_PAUSE || (random >> 30) == 0;
        user_rebind(&user, control, choice, keys[(random >> 16) % (uint32_t)count]);
        assert_int_equal(bindings_first_invalid(&harness->settings.bindings, device),
                         CONTROL_COUNT);
    }
    assert_int_equal(bindings_preset(&harness->settings.bindings, device), PRESET_COUNT);
    user_open_page(&user, ROW_CONTROLS);
    user_press(&user, UP, 1);
    user_press(&user, CHOOSE, 1);
    assert_int_equal(bindings_preset(&harness->settings.bindings, device), PRESET_ARROWS);
    user_unplug(&user);
}

APP_TEST(no_bindings_lock_the_keyboard_out_of_the_menus)
{
    const int keys[] = {KEY(UP),     KEY(DOWN),   KEY(LEFT), KEY(RIGHT),
                        KEY(RETURN), KEY(ESCAPE), KEY(Z),    KEY(X)};
    bind_at_random(harness, DEVICE_KEYBOARD, keys, COUNT_OF(keys));
}

APP_TEST(no_bindings_lock_a_pad_out_of_the_menus)
{
    const int keys[] = {PAD(DPAD_UP), PAD(DPAD_DOWN), PAD(DPAD_LEFT), PAD(DPAD_RIGHT),
                        PAD(A),       PAD(B),         PAD(START)};
    bind_at_random(harness, DEVICE_PAD, keys, COUNT_OF(keys));
}

static Buttons pull_trigger(VirtualUser *user)
{
    SDL_JoystickSetVirtualAxis(user->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    user_tick(user, 2);
    Buttons held = (Buttons)harness_status(user->harness).game->world.run.held;
    SDL_JoystickSetVirtualAxis(user->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    user_tick(user, 2);
    return held;
}

APP_TEST(a_trigger_can_be_bound)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_PAD);
    assert_int_equal(pull_trigger(&user), 0);
    user_open_page(&user, ROW_CONTROLS);
    user_press(&user, DOWN, CONTROL_DASH);
    user_press(&user, CHOOSE, 1);
    pull_trigger(&user);
    user_leave_page(&user);
    assert_int_equal(pull_trigger(&user), BUTTON_DASH);
    user_unplug(&user);
}

APP_TEST(waiting_for_a_device_that_is_not_there_ends_by_itself_or_at_any_key)
{
    VirtualUser user;
    user_start(&user, harness, DEVICE_KEYBOARD);
    for (int by_key = 0; by_key <= 1; by_key++) {
        user_open_page(&user, ROW_CONTROLS);
        user_press(&user, LEFT, 1);
        user_press(&user, CHOOSE, 1);
        if (by_key) {
            user_tap(&user, KEY(V));
        } else {
            user_tick(&user, 6 * TICKS_PER_SECOND);
        }
        user_leave_page(&user);
    }
    Settings usual = settings_default(&KEY_SCHEME);
    assert_true(settings_equal(&harness->settings, &usual));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_presets_go_round_and_each_moves_the_hero),
        cmocka_unit_test(a_key_that_is_taken_changes_places_and_the_same_key_again_is_taken_off),
        cmocka_unit_test(no_control_gives_up_its_last_key_and_esc_only_cancels),
        cmocka_unit_test(a_menus_key_does_in_play_only_what_it_is_bound_to),
        cmocka_unit_test(no_bindings_lock_the_keyboard_out_of_the_menus),
        cmocka_unit_test(no_bindings_lock_a_pad_out_of_the_menus),
        cmocka_unit_test(a_trigger_can_be_bound),
        cmocka_unit_test(waiting_for_a_device_that_is_not_there_ends_by_itself_or_at_any_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
