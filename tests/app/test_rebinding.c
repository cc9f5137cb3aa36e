/* The page of controls, as a player meets it. */
#include "hand.h"

RIG_TEST(the_presets_go_round_and_each_moves_the_hero)
{
    static const int LEFTS[] = {KEY(A), KEY(H), KEY(LEFT)};
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    for (int i = 0; i < COUNT_OF(LEFTS); i++) {
        hand_open_page(&hand, ROW_CONTROLS);
        hand_make(&hand, UP, 1);
        hand_make(&hand, CHOOSE, 1);
        hand_leave_page(&hand);
        assert_int_equal(hand_tap(&hand, LEFTS[i]), BUTTON_LEFT);
    }
    assert_int_equal(hand_tap(&hand, KEY(H)), 0);
}

RIG_TEST(a_key_that_is_taken_changes_places_and_the_same_key_again_is_taken_off)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    hand_rebind(&hand, CONTROL_JUMP, 0, KEY(C));
    rig_start(rig, "stage.csv");
    assert_int_equal(hand_tap(&hand, KEY(C)), BUTTON_JUMP);
    assert_int_equal(hand_tap(&hand, KEY(X)), BUTTON_PLANT);
    hand_rebind(&hand, CONTROL_JUMP, 0, KEY(C));
    assert_int_equal(hand_tap(&hand, KEY(C)), 0);
    char name[CONTROL_NAME_SIZE];
    controls_name(rig->controls, DEVICE_KEYBOARD, BUTTON_JUMP, 0, name);
    assert_string_equal(name, "Space");
}

RIG_TEST(no_control_gives_up_its_last_key_and_esc_only_cancels)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    hand.looks = true;
    hand_rebind(&hand, CONTROL_PLANT, 0, KEY(C));
    hand_rebind(&hand, CONTROL_THROW, 1, KEY(C));
    hand_rebind(&hand, CONTROL_JUMP, 0, KEY(ESCAPE));
    assert_int_equal(bindings_preset(&rig->settings.bindings, DEVICE_KEYBOARD), PRESET_ARROWS);
}

RIG_TEST(a_menus_key_does_in_play_only_what_it_is_bound_to)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    hand_rebind(&hand, CONTROL_UP, 0, KEY(W));
    hand_rebind(&hand, CONTROL_JUMP, 0, KEY(UP));
    assert_int_equal(hand_tap(&hand, KEY(UP)), BUTTON_JUMP);
    hand_rebind(&hand, CONTROL_PAUSE, 1, KEY(RETURN));
    hand_tap(&hand, KEY(RETURN));
    assert_scene(rig, "pause");
}

/* Each `hand_rebind` walks the menus with the same keys, whatever those before have made of them.
 */
static void bind_at_random(Rig *rig, Device device, const int *keys, int count)
{
    Hand hand;
    hand_start(&hand, rig, device);
    uint32_t dice = 8;
    for (int i = 0; i < 30; i++) {
        dice = dice * 1664525U + 1013904223U;
        Control control = (Control)((dice >> 8) % CONTROL_COUNT);
        int choice = control == CONTROL_PAUSE || (dice >> 30) == 0;
        hand_rebind(&hand, control, choice, keys[(dice >> 16) % (uint32_t)count]);
        assert_int_equal(bindings_first_unsound(&rig->settings.bindings, device), CONTROL_COUNT);
    }
    assert_int_equal(bindings_preset(&rig->settings.bindings, device), PRESET_COUNT);
    hand_open_page(&hand, ROW_CONTROLS);
    hand_make(&hand, UP, 1);
    hand_make(&hand, CHOOSE, 1);
    assert_int_equal(bindings_preset(&rig->settings.bindings, device), PRESET_ARROWS);
    hand_put_down(&hand);
}

RIG_TEST(no_bindings_lock_the_keyboard_out_of_the_menus)
{
    const int keys[] = {KEY(UP),     KEY(DOWN),   KEY(LEFT), KEY(RIGHT),
                        KEY(RETURN), KEY(ESCAPE), KEY(Z),    KEY(X)};
    bind_at_random(rig, DEVICE_KEYBOARD, keys, COUNT_OF(keys));
}

RIG_TEST(no_bindings_lock_a_pad_out_of_the_menus)
{
    const int keys[] = {PAD(DPAD_UP), PAD(DPAD_DOWN), PAD(DPAD_LEFT), PAD(DPAD_RIGHT),
                        PAD(A),       PAD(B),         PAD(START)};
    bind_at_random(rig, DEVICE_PAD, keys, COUNT_OF(keys));
}

static Buttons pull_trigger(Hand *hand)
{
    SDL_JoystickSetVirtualAxis(hand->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    hand_tick(hand, 2);
    Buttons held = (Buttons)rig_status(hand->rig).game->world.run.held;
    SDL_JoystickSetVirtualAxis(hand->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    hand_tick(hand, 2);
    return held;
}

RIG_TEST(a_trigger_can_be_bound)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_PAD);
    assert_int_equal(pull_trigger(&hand), 0);
    hand_open_page(&hand, ROW_CONTROLS);
    hand_make(&hand, DOWN, CONTROL_DASH);
    hand_make(&hand, CHOOSE, 1);
    pull_trigger(&hand);
    hand_leave_page(&hand);
    assert_int_equal(pull_trigger(&hand), BUTTON_DASH);
    hand_put_down(&hand);
}

RIG_TEST(waiting_for_a_device_that_is_not_there_ends_by_itself_or_at_any_key)
{
    Hand hand;
    hand_start(&hand, rig, DEVICE_KEYBOARD);
    for (int by_key = 0; by_key <= 1; by_key++) {
        hand_open_page(&hand, ROW_CONTROLS);
        hand_make(&hand, LEFT, 1);
        hand_make(&hand, CHOOSE, 1);
        if (by_key) {
            hand_tap(&hand, KEY(V));
        } else {
            hand_tick(&hand, 6 * TICKS_PER_SECOND);
        }
        hand_leave_page(&hand);
    }
    Settings usual = settings_default(&KEY_SCHEME);
    assert_true(settings_equal(&rig->settings, &usual));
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
