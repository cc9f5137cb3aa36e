#include "virtual_user.h"

#define FIELD                                                     \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.\n" \
    ".,.,.,.,.,.,.,.,.,.,.,.\n.,.,P,.,^,.,.,.,.,.,.,G\nX,X,X,X,X,X,X,X,X,X,X,X\n"

void user_tick(VirtualUser *user, int ticks)
{
    Harness *harness = user->harness;
    for (int i = 0; i < ticks; i++) {
        app_notice(harness->app, controls_poll(harness->controls));
        app_tick(harness->app, controls_take(harness->controls));
    }
    if (user->looks) {
        draw_list_clear(&harness->list);
        app_draw(harness->app, 1, &harness->list);
    }
}

void user_set_key(VirtualUser *user, int key, bool down)
{
    if (user->pad) {
        SDL_JoystickSetVirtualButton(user->pad, key, down);
    } else {
        SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .state = down,
                                           .keysym.scancode = (SDL_Scancode)key}});
    }
    user_tick(user, 2);
}

Buttons user_tap(VirtualUser *user, int key)
{
    user_set_key(user, key, true);
    Buttons held = (Buttons)harness_status(user->harness).game->world.run.held;
    user_set_key(user, key, false);
    return held;
}

void user_press(VirtualUser *user, Gesture gesture, int times)
{
    static const int KEYS[][2] = {
        {KEY(UP), PAD(DPAD_UP)},       {KEY(DOWN), PAD(DPAD_DOWN)}, {KEY(LEFT), PAD(DPAD_LEFT)},
        {KEY(RIGHT), PAD(DPAD_RIGHT)}, {KEY(RETURN), PAD(A)},       {KEY(ESCAPE), PAD(B)},
        {KEY(ESCAPE), PAD(START)},
    };
    for (int i = 0; i < times; i++) {
        user_tap(user, KEYS[gesture][user->pad != NULL]);
    }
}

static int count_rumble(void *user, Uint16 heavy, Uint16 light)
{
    ((VirtualUser *)user)->rumbles += heavy > 0 || light > 0;
    return 0;
}

void user_start(VirtualUser *user, Harness *harness, Device device)
{
    *user = (VirtualUser){.harness = harness};
    harness_write(harness, "stage.csv", FIELD);
    harness_start(harness, "stage.csv");
    if (device == DEVICE_PAD) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                       .userdata = user,
                                       .Rumble = count_rumble};
        user->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
        assert_non_null(user->pad);
    }
    user_tick(user, 2);
}

void user_unplug(VirtualUser *user)
{
    if (user->pad) {
        SDL_JoystickClose(user->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        user_tick(user, 1);
    }
}

void user_open_options(VirtualUser *user, int row)
{
    user_press(user, PAUSE, 1);
    user_press(user, UP, 2);
    user_press(user, CHOOSE, 1);
    assert_scene(user->harness, "options");
    user_press(user, DOWN, row);
}

void user_open_page(VirtualUser *user, int row)
{
    user_open_options(user, row);
    user_press(user, CHOOSE, 1);
}

void user_leave_page(VirtualUser *user)
{
    user_press(user, BACK, 3);
    assert_scene(user->harness, "play");
}

void user_rebind(VirtualUser *user, Control control, int choice, int key)
{
    user_open_page(user, ROW_CONTROLS);
    user_press(user, DOWN, (int)control);
    user_press(user, RIGHT, choice);
    user_press(user, CHOOSE, 1);
    user_tap(user, key);
    assert_scene(user->harness, "controls");
    user_leave_page(user);
}
