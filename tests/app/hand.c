#include "hand.h"

#define FIELD                                                     \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.\n" \
    ".,.,.,.,.,.,.,.,.,.,.,.\n.,.,P,.,^,.,.,.,.,.,.,G\nX,X,X,X,X,X,X,X,X,X,X,X\n"

void hand_tick(Hand *hand, int ticks)
{
    Rig *rig = hand->rig;
    for (int i = 0; i < ticks; i++) {
        app_notice(rig->app, controls_poll(rig->controls));
        app_tick(rig->app, controls_take(rig->controls));
    }
    if (hand->looks) {
        draw_list_clear(&rig->list);
        app_draw(rig->app, 1, &rig->list);
    }
}

void hand_set_key(Hand *hand, int key, bool down)
{
    if (hand->pad) {
        SDL_JoystickSetVirtualButton(hand->pad, key, down);
    } else {
        SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .state = down,
                                           .keysym.scancode = (SDL_Scancode)key}});
    }
    hand_tick(hand, 2);
}

Buttons hand_tap(Hand *hand, int key)
{
    hand_set_key(hand, key, true);
    Buttons held = (Buttons)rig_status(hand->rig).game->world.run.held;
    hand_set_key(hand, key, false);
    return held;
}

void hand_make(Hand *hand, Gesture gesture, int times)
{
    static const int KEYS[][2] = {
        {KEY(UP), PAD(DPAD_UP)},       {KEY(DOWN), PAD(DPAD_DOWN)}, {KEY(LEFT), PAD(DPAD_LEFT)},
        {KEY(RIGHT), PAD(DPAD_RIGHT)}, {KEY(RETURN), PAD(A)},       {KEY(ESCAPE), PAD(B)},
        {KEY(ESCAPE), PAD(START)},
    };
    for (int i = 0; i < times; i++) {
        hand_tap(hand, KEYS[gesture][hand->pad != NULL]);
    }
}

static int count_rumble(void *hand, Uint16 heavy, Uint16 light)
{
    ((Hand *)hand)->rumbles += heavy > 0 || light > 0;
    return 0;
}

void hand_start(Hand *hand, Rig *rig, Device device)
{
    *hand = (Hand){.rig = rig};
    rig_write(rig, "stage.csv", FIELD);
    rig_start(rig, "stage.csv");
    if (device == DEVICE_PAD) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                       .userdata = hand,
                                       .Rumble = count_rumble};
        hand->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
        assert_non_null(hand->pad);
    }
    hand_tick(hand, 2);
}

void hand_put_down(Hand *hand)
{
    if (hand->pad) {
        SDL_JoystickClose(hand->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        hand_tick(hand, 1);
    }
}

void hand_open_options(Hand *hand, int row)
{
    hand_make(hand, PAUSE, 1);
    hand_make(hand, UP, 2);
    hand_make(hand, CHOOSE, 1);
    assert_scene(hand->rig, "options");
    hand_make(hand, DOWN, row);
}

void hand_open_page(Hand *hand, int row)
{
    hand_open_options(hand, row);
    hand_make(hand, CHOOSE, 1);
}

void hand_leave_page(Hand *hand)
{
    hand_make(hand, BACK, 3);
    assert_scene(hand->rig, "play");
}

void hand_rebind(Hand *hand, Control control, int choice, int key)
{
    hand_open_page(hand, ROW_CONTROLS);
    hand_make(hand, DOWN, (int)control);
    hand_make(hand, RIGHT, choice);
    hand_make(hand, CHOOSE, 1);
    hand_tap(hand, key);
    assert_scene(hand->rig, "controls");
    hand_leave_page(hand);
}
