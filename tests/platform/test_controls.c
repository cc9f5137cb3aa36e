#include <support/sdl_events.h>
#include <support/unit.h>

#include <kodama/platform/controls.h>

#include <SDL.h>

static Controls *start(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    /* No window has the focus here, and SDL drops a pad's events without it. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_StartTextInput();
    Controls *controls = controls_create();
    assert_non_null(controls);
    return controls;
}

static void close_controls(Controls *controls)
{
    controls_destroy(controls);
    SDL_Quit();
}

static void send_key(SDL_Keysym key, bool down, bool repeat)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .repeat = repeat,
                               .keysym = key}};
    SDL_PushEvent(&event);
}

static void press(SDL_Scancode key)
{
    send_key((SDL_Keysym){.scancode = key}, true, false);
}

static void release(SDL_Scancode key)
{
    send_key((SDL_Keysym){.scancode = key}, false, false);
}

/* What the rules are given on the next tick. */
static Actions tick(Controls *controls)
{
    controls_poll(controls);
    return controls_take(controls).held & ACTIONS_OF_THE_RULES;
}

static SDL_Joystick *plug_in(Controls *controls)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    controls_poll(controls);
    return pad;
}

static void unplug(SDL_Joystick *pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(pad);
}

static Actions tilt(Controls *controls, SDL_Joystick *pad, Sint16 x, Sint16 y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    return tick(controls);
}

TEST(the_default_keys_do_what_the_manual_says)
{
    const int keys[][2] = {
        {SDL_SCANCODE_LEFT, BUTTON_LEFT}, {SDL_SCANCODE_KP_6, BUTTON_RIGHT},
        {SDL_SCANCODE_UP, BUTTON_UP},     {SDL_SCANCODE_KP_3, BUTTON_DOWN | BUTTON_RIGHT},
        {SDL_SCANCODE_Z, BUTTON_ATTACK},  {SDL_SCANCODE_RETURN, BUTTON_ATTACK},
        {SDL_SCANCODE_X, BUTTON_JUMP},    {SDL_SCANCODE_SPACE, BUTTON_JUMP},
        {SDL_SCANCODE_C, BUTTON_PLANT},   {SDL_SCANCODE_S, BUTTON_THROW},
        {SDL_SCANCODE_A, BUTTON_DASH},    {SDL_SCANCODE_LSHIFT, BUTTON_DASH},
    };
    Controls *controls = start();
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        press((SDL_Scancode)keys[i][0]);
        assert_int_equal(tick(controls), keys[i][1]);
        release((SDL_Scancode)keys[i][0]);
        assert_int_equal(tick(controls), 0);
    }
    close_controls(controls);
}

TEST(a_tap_between_two_ticks_counts)
{
    Controls *controls = start();
    press(SDL_SCANCODE_X);
    release(SDL_SCANCODE_X);
    controls_poll(controls); /* a frame with no tick in it */
    assert_int_equal(tick(controls), BUTTON_JUMP);
    assert_int_equal(tick(controls), 0);
    close_controls(controls);
}

TEST(a_release_and_a_press_between_two_ticks_is_a_new_press)
{
    Controls *controls = start();
    press(SDL_SCANCODE_X);
    assert_int_equal(tick(controls), BUTTON_JUMP);
    release(SDL_SCANCODE_X);
    press(SDL_SCANCODE_X);
    assert_int_equal(tick(controls), 0);
    assert_true(controls_take(controls).pressed & BUTTON_JUMP);
    assert_int_equal(tick(controls), BUTTON_JUMP);
    close_controls(controls);
}

TEST(an_action_is_held_until_its_last_key_goes_up)
{
    Controls *controls = start();
    press(SDL_SCANCODE_X);
    press(SDL_SCANCODE_SPACE);
    tick(controls);
    release(SDL_SCANCODE_X);
    assert_int_equal(tick(controls), BUTTON_JUMP);
    close_controls(controls);
}

TEST(losing_focus_is_noticed_and_releases_everything)
{
    Controls *controls = start();
    SDL_JoystickSetVirtualButton(plug_in(controls), SDL_CONTROLLER_BUTTON_A, 1);
    press(SDL_SCANCODE_RIGHT);
    assert_int_equal(tick(controls), BUTTON_RIGHT | BUTTON_JUMP);
    press(SDL_SCANCODE_Z);
    SDL_Event lost = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&lost);
    assert_true(controls_poll(controls).focus_lost);
    assert_int_equal(tick(controls), 0);
    close_controls(controls);
}

TEST(keys_are_bound_by_position_and_text_input_is_off)
{
    Controls *controls = start();
    assert_false(SDL_IsTextInputActive());
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_Y, .sym = SDLK_z}, true, false);
    assert_int_equal(tick(controls), 0);
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_Z, .sym = SDLK_y}, true, false);
    assert_int_equal(tick(controls), BUTTON_ATTACK);
    close_controls(controls);
}

TEST(alt_enter_goes_full_screen_once_and_does_not_attack)
{
    Controls *controls = start();
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT}, true, false);
    assert_true(controls_poll(controls).toggle_fullscreen);
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT}, true, true);
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_RETURN}, true, true);
    assert_false(controls_poll(controls).toggle_fullscreen);
    assert_int_equal(controls_take(controls).held, 0);
    close_controls(controls);
}

TEST(the_function_keys_and_a_dropped_file_are_notices)
{
    Controls *controls = start();
    press(SDL_SCANCODE_F3);
    press(SDL_SCANCODE_F4);
    press(SDL_SCANCODE_F5);
    SDL_Event drop = {.drop = {.type = SDL_DROPFILE}};
    SDL_asprintf(&drop.drop.file, "mine.csv");
    send_event(drop);
    Notices notices = controls_poll(controls);
    assert_true(notices.toggle_debug && notices.toggle_fullscreen && notices.next_scale);
    assert_string_equal(notices.dropped_file, "mine.csv");
    assert_null(controls_poll(controls).dropped_file);
    close_controls(controls);
}

TEST(pads_come_and_go_and_are_told_apart_by_id)
{
    Controls *controls = start();
    SDL_Joystick *first = plug_in(controls);
    SDL_Joystick *second = plug_in(controls);
    unplug(first);
    assert_false(controls_poll(controls).pad_lost); /* nobody was playing with it */

    /* No pad's index is its id any more. */
    SDL_Joystick *third = plug_in(controls);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_X, 1);
    SDL_JoystickSetVirtualButton(third, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    assert_int_equal(tick(controls), BUTTON_ATTACK | BUTTON_DASH);
    unplug(second);
    assert_true(controls_poll(controls).pad_lost);
    assert_int_equal(tick(controls), BUTTON_DASH);
    close_controls(controls);
}

TEST(a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge)
{
    Controls *controls = start();
    SDL_Joystick *pad = plug_in(controls);
    assert_int_equal(tilt(controls, pad, 0, 0), 0);
    assert_int_equal(tilt(controls, pad, 10000, -10000), 0);
    assert_int_equal(tilt(controls, pad, 12000, 0), BUTTON_RIGHT);
    assert_int_equal(tilt(controls, pad, 10000, 0), BUTTON_RIGHT);
    assert_int_equal(tilt(controls, pad, 29000, 14000), BUTTON_RIGHT);
    assert_int_equal(tilt(controls, pad, -23000, 23000), BUTTON_LEFT | BUTTON_DOWN);
    assert_int_equal(tilt(controls, pad, 0, INT16_MIN), BUTTON_UP);
    assert_int_equal(tilt(controls, pad, 4000, 0), 0);
    close_controls(controls);
}

TEST(keyboard_and_pad_work_at_once_and_the_last_one_gives_the_names)
{
    Controls *controls = start();
    char name[CONTROL_NAME_SIZE];
    press(SDL_SCANCODE_RIGHT);
    SDL_Joystick *pad = plug_in(controls);
    assert_true(controls_name(controls, controls_device(controls), BUTTON_JUMP, 0, name));
    assert_string_equal(name, "X");

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(tick(controls), BUTTON_RIGHT | BUTTON_JUMP);
    assert_true(controls_name(controls, controls_device(controls), BUTTON_JUMP, 0, name));
    assert_string_equal(name, "A");
    assert_false(controls_name(controls, DEVICE_PAD, BUTTON_JUMP, 1, name));
    close_controls(controls);
}

TEST(a_keys_word_is_the_same_on_every_system_and_each_systems_own_is_read)
{
    static const struct {
        const char *read, *written;
        SDL_Scancode key;
    } WORDS[] = {
        {"Menu", "Menu", SDL_SCANCODE_APPLICATION},
        {"Application", "Menu", SDL_SCANCODE_APPLICATION},
        {"Left Option", "Left Alt", SDL_SCANCODE_LALT},
        {"right option", "Right Alt", SDL_SCANCODE_RALT},
        {"NonUSBackslash", "NonUSBackslash", SDL_SCANCODE_NONUSBACKSLASH},
        {"International 3", "International 3", SDL_SCANCODE_INTERNATIONAL3},
        {"Language 5", "Language 5", SDL_SCANCODE_LANG5},
    };
    for (size_t i = 0; i < SDL_arraysize(WORDS); i++) {
        assert_int_equal(key_of_word(DEVICE_KEYBOARD, WORDS[i].read), WORDS[i].key);
        assert_string_equal(key_word(DEVICE_KEYBOARD, WORDS[i].key), WORDS[i].written);
    }
}

TEST(the_iso_and_jis_keys_can_be_bound_and_have_names)
{
    static const struct {
        SDL_Scancode key;
        const char *name;
    } KEYS[] = {
        {SDL_SCANCODE_NONUSBACKSLASH, "<>"},     {SDL_SCANCODE_INTERNATIONAL1, "Ro"},
        {SDL_SCANCODE_INTERNATIONAL2, "Kana"},   {SDL_SCANCODE_INTERNATIONAL3, "Yen"},
        {SDL_SCANCODE_INTERNATIONAL4, "Henkan"}, {SDL_SCANCODE_INTERNATIONAL5, "Muhen"},
    };
    Controls *controls = start();
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        Key key = NO_KEY;
        controls_listen(controls, DEVICE_KEYBOARD);
        press(KEYS[i].key);
        controls_poll(controls);
        assert_true(controls_heard(controls, &key));
        Bindings bindings = bindings_default();
        assert_true(bindings_assign(&bindings, (Binding){DEVICE_KEYBOARD, CONTROL_JUMP, 0}, key));
        controls_bind(controls, &bindings);
        char name[CONTROL_NAME_SIZE];
        controls_name(controls, DEVICE_KEYBOARD, BUTTON_JUMP, 0, name);
        assert_string_equal(name, KEYS[i].name);
    }
    close_controls(controls);
}

TEST(each_make_of_pad_shows_what_is_printed_on_its_buttons)
{
#if SDL_VERSION_ATLEAST(2, 24, 0)
    static const char *const BUTTONS[] = {"south", "east", "left_shoulder", "select", "start"};
    static const struct {
        Uint16 vendor, product;
        const char *names[5];
    } PADS[] = {
        {0x045E, 0x028E, {"A", "B", "LB", "Back", "Start"}},
        {0x054C, 0x0268, {"Cross", "Circle", "L1", "Select", "Start"}},
        {0x054C, 0x05C4, {"Cross", "Circle", "L1", "Share", "Options"}},
        {0x054C, 0x0CE6, {"Cross", "Circle", "L1", "Create", "Options"}},
        {0x057E, 0x2009, {"B", "A", "L", "-", "+"}},
        {0x057E, 0x2008, {"B", "A", "L", "-", "+"}},
        {0x057E, 0x2007, {"A", "X", "SL", "Back", "+"}},
    };
    Controls *controls = start();
    for (size_t pad = 0; pad < SDL_arraysize(PADS); pad++) {
        SDL_JoystickAttachVirtualEx(
            &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                       .vendor_id = PADS[pad].vendor,
                                       .product_id = PADS[pad].product});
        controls_poll(controls);
        if (SDL_GameControllerTypeForIndex(0) == SDL_CONTROLLER_TYPE_VIRTUAL) {
            close_controls(controls);
            skip(); /* Under sdl2-compat, a virtual pad cannot pose as a real one. */
        }
        for (size_t i = 0; i < SDL_arraysize(BUTTONS); i++) {
            char name[CONTROL_NAME_SIZE];
            controls_key_name(controls, DEVICE_PAD, key_of_word(DEVICE_PAD, BUTTONS[i]), name);
            assert_string_equal(name, PADS[pad].names[i]);
        }
    }
    close_controls(controls);
#else
    skip();
#endif
}

TEST(playstation_pads_are_asked_for_the_reports_that_rumble_needs_over_bluetooth)
{
    Controls *controls = start();
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE));
    close_controls(controls);
}

TEST(keys_belong_to_an_input_method_until_its_composition_becomes_text)
{
    Controls *controls = start();
    controls_set_typing(controls, true);
    send_event((SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "やま", .start = 1}});
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_RETURN, .sym = SDLK_RETURN}, true, false);
    assert_int_equal(controls_poll(controls).gui_count, 0);
    assert_int_equal(controls_take(controls).pressed, 0);
    assert_string_equal(controls_composition(controls)->text, "やま");
    assert_int_equal(controls_composition(controls)->caret, strlen("や"));

    send_event((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "山"}});
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_RETURN, .sym = SDLK_RETURN}, true, false);
    assert_int_equal(controls_poll(controls).gui_count, 2);
    assert_string_equal(controls_composition(controls)->text, "");
    close_controls(controls);
}

TEST(a_long_composition_is_kept_whole_until_typing_ends)
{
#if SDL_VERSION_ATLEAST(2, 0, 22)
    static const char LONG[] = "あいうえおかきくけこさしすせそ";
    Controls *controls = start();
    controls_set_typing(controls, true);
    SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .start = -1}};
    SDL_asprintf(&event.editExt.text, "%s", LONG);
    send_event(event);
    controls_poll(controls);
    assert_string_equal(controls_composition(controls)->text, LONG);
    assert_int_equal(controls_composition(controls)->caret, strlen(LONG));
    controls_set_typing(controls, false);
    assert_string_equal(controls_composition(controls)->text, "");
    close_controls(controls);
#else
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_keys_do_what_the_manual_says),
        cmocka_unit_test(a_tap_between_two_ticks_counts),
        cmocka_unit_test(a_release_and_a_press_between_two_ticks_is_a_new_press),
        cmocka_unit_test(an_action_is_held_until_its_last_key_goes_up),
        cmocka_unit_test(losing_focus_is_noticed_and_releases_everything),
        cmocka_unit_test(keys_are_bound_by_position_and_text_input_is_off),
        cmocka_unit_test(alt_enter_goes_full_screen_once_and_does_not_attack),
        cmocka_unit_test(the_function_keys_and_a_dropped_file_are_notices),
        cmocka_unit_test(pads_come_and_go_and_are_told_apart_by_id),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge),
        cmocka_unit_test(keyboard_and_pad_work_at_once_and_the_last_one_gives_the_names),
        cmocka_unit_test(a_keys_word_is_the_same_on_every_system_and_each_systems_own_is_read),
        cmocka_unit_test(the_iso_and_jis_keys_can_be_bound_and_have_names),
        cmocka_unit_test(each_make_of_pad_shows_what_is_printed_on_its_buttons),
        cmocka_unit_test(
            playstation_pads_are_asked_for_the_reports_that_rumble_needs_over_bluetooth),
        cmocka_unit_test(keys_belong_to_an_input_method_until_its_composition_becomes_text),
        cmocka_unit_test(a_long_composition_is_kept_whole_until_typing_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
