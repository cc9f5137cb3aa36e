#include "hands.h"

#include "support/sdl_events.h"

#include <support/unit.h>

#include <string.h>

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

typedef enum { UP, DOWN, LEFT, RIGHT, CHOOSE, BACK, ANY_KEY, GESTURE_COUNT } Gesture;

static const char GESTURE_LETTERS[] = "UDLRCB";

enum { FADE_TICKS = 14 };

/* How likely each gesture is in a menu, and the longest wait between two. */
typedef struct {
    const char *scene;
    int weights[GESTURE_COUNT];
    int rest_ticks;
} Habit;

static const Habit HABITS[] = {
    {"map", {8, 5, 5, 8, 8, 1, 1}, 30},        {"slots", {3, 4, 0, 0, 8, 1, 1}, 20},
    {"stage list", {3, 6, 2, 2, 3, 1, 1}, 40}, {"pause", {2, 9, 0, 0, 5, 1, 1}, 6},
    {"run over", {1, 1, 0, 0, 4, 1, 1}, 30},   {"floor clear", {0, 1, 0, 0, 9, 0, 1}, 30},
    {"game over", {0, 1, 0, 0, 12, 0, 1}, 10}, {"controls", {2, 6, 1, 2, 6, 1, 6}, 6},
    {"opening", {0, 0, 0, 0, 12, 1, 1}, 90},   {"ending", {0, 0, 0, 0, 20, 1, 1}, 90},
    {"replay", {1, 1, 4, 8, 3, 1, 1}, 60},     {NULL, {3, 8, 3, 3, 6, 2, 1}, 8},
};

/* In play: for how many ticks each control tends to be up, and then down. */
static const int SPELLS[CONTROL_COUNT][2] = {
    [CONTROL_LEFT] = {150, 25},   [CONTROL_RIGHT] = {15, 70}, [CONTROL_UP] = {120, 10},
    [CONTROL_DOWN] = {90, 25},    [CONTROL_JUMP] = {18, 16},  [CONTROL_ATTACK] = {40, 3},
    [CONTROL_PLANT] = {60, 3},    [CONTROL_THROW] = {70, 3},  [CONTROL_DASH] = {60, 3},
    [CONTROL_REWIND] = {500, 40}, [CONTROL_PAUSE] = {300, 2},
};

static void set_key(int scancode, Uint16 modifiers, bool down)
{
    SDL_Scancode place = (SDL_Scancode)scancode;
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {place, SDL_GetKeyFromScancode(place), modifiers, 0}}});
}

static void tap_key(int scancode, Uint16 modifiers)
{
    set_key(scancode, modifiers, true);
    set_key(scancode, modifiers, false);
}

static void set_button(const Hands *hands, int button, bool down)
{
    if (button < SDL_CONTROLLER_BUTTON_MAX) {
        SDL_JoystickSetVirtualButton(hands->pad, button, down);
    } else {
        SDL_JoystickSetVirtualAxis(hands->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + button - PAD(MAX),
                                   down ? INT16_MAX : INT16_MIN);
    }
    SDL_JoystickUpdate();
}

static void hold(Hands *hands, Control control, bool down)
{
    const Key *keys = hands->bindings->keys[hands->pad ? DEVICE_PAD : DEVICE_KEYBOARD][control];
    if (down) {
        hands->held_keys[control] = keys[0] ? keys[0] : keys[1];
    }
    if (hands->pad) {
        set_button(hands, hands->held_keys[control] - 1, down);
    } else {
        set_key(hands->held_keys[control], KMOD_NONE, down);
    }
    hands->holding[control] = down;
}

static void set_mouse_button(Hands *hands, Uint8 button, bool down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = button,
                                          .x = hands->mouse.x,
                                          .y = hands->mouse.y}});
    hands->dragging = down ? button : 0;
}

void hands_let_go(Hands *hands)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (hands->holding[control]) {
            hold(hands, control, false);
        }
    }
    if (hands->dragging) {
        set_mouse_button(hands, hands->dragging, false);
    }
    hands->planned = 0;
}

void hands_swap_device(Hands *hands)
{
    hands_let_go(hands);
    if (hands->pad) {
        SDL_JoystickClose(hands->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        hands->pad = NULL;
        return;
    }
    hands->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                            SDL_CONTROLLER_AXIS_MAX, PAD(MAX), 0));
    assert_non_null(hands->pad);
}

static void play(Hands *hands, AppStatus status)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        bool down = hands->holding[control];
        bool watches = status.guided && !one_in(hands->dice, 30);
        if (!watches && one_in(hands->dice, SPELLS[control][down])) {
            hold(hands, control, !down);
        }
    }
}

static void make(Hands *hands, Gesture gesture)
{
    static const int KEYS[][2] = {
        {KEY(UP), PAD(DPAD_UP)},       {KEY(DOWN), PAD(DPAD_DOWN)}, {KEY(LEFT), PAD(DPAD_LEFT)},
        {KEY(RIGHT), PAD(DPAD_RIGHT)}, {KEY(RETURN), PAD(A)},       {KEY(ESCAPE), PAD(B)},
    };
    int any = hands->pad ? dice_roll(hands->dice, 0, PAD(MAX) + 1)
                         : dice_roll(hands->dice, KEY(A), KEY(KP_PERIOD));
    int key = gesture == ANY_KEY ? any : KEYS[gesture][hands->pad != NULL];
    if (hands->pad) {
        set_button(hands, key, true);
        set_button(hands, key, false);
    } else {
        tap_key(key, KMOD_NONE);
    }
}

/* Back goes to Quit, and from there any other item is a few steps up. So a sitting can last. */
static void plan_title(Hands *hands)
{
    /* Options, My stages, the caves, and mostly the campaign. */
    static const int STEPS[] = {1, 2, 2, 3, 3, 4, 4, 4, 4};
    hands->plan[hands->planned++] = CHOOSE;
    for (int steps = PICK(hands->dice, STEPS); steps > 0; steps--) {
        hands->plan[hands->planned++] = UP;
    }
    hands->plan[hands->planned++] = BACK;
}

static void use_menu(Hands *hands)
{
    if (hands->planned == 0 && strcmp(hands->scene, "title") == 0) {
        plan_title(hands);
    }
    if (hands->planned > 0) {
        make(hands, (Gesture)hands->plan[--hands->planned]);
        hands->rest_ticks = hands->planned > 0 ? 2 : FADE_TICKS;
        return;
    }
    const Habit *habit = HABITS;
    while (habit->scene && strcmp(habit->scene, hands->scene) != 0) {
        habit++;
    }
    int total = 0;
    for (int i = 0; i < GESTURE_COUNT; i++) {
        total += habit->weights[i];
    }
    Gesture gesture = UP;
    for (int roll = dice_roll(hands->dice, 1, total); roll > habit->weights[gesture]; gesture++) {
        roll -= habit->weights[gesture];
    }
    make(hands, gesture);
    hands->rest_ticks = dice_roll(hands->dice, 1, habit->rest_ticks);
}

/* Most of the editor's buttons are near the window's edges, and a drag may go past them. */
static int pick_place(Dice *dice, int from, int size, bool drags)
{
    enum { STRIDE = 40, BAR = 150 };
    if (drags || one_in(dice, 3)) {
        return int_clamp(from + dice_roll(dice, -STRIDE, STRIDE), -STRIDE, size + STRIDE);
    }
    int inset = dice_roll(dice, 0, one_in(dice, 2) ? size - 1 : BAR);
    return one_in(dice, 2) ? inset : size - 1 - inset;
}

static void move_mouse(Hands *hands)
{
    Point *at = &hands->mouse;
    at->x = pick_place(hands->dice, at->x, hands->window.x, hands->dragging);
    at->y = pick_place(hands->dice, at->y, hands->window.y, hands->dragging);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at->x, .y = at->y}});
}

static void type(Hands *hands)
{
    static const char *const TEXTS[] = {"1", "7",  "-",  "99999999999", "0.5", ",",        "\"",
                                        "=", "# ", "木", "[tiles]",     "a",   "{jump}{1}"};
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, PICK(hands->dice, TEXTS), sizeof event.text.text);
    send_event(event);
}

static void edit(Hands *hands)
{
    static const int PLAIN[] = {
        KEY(S),    KEY(B),     KEY(B),      KEY(R),      KEY(F),         KEY(E),      KEY(I),
        KEY(Q),    KEY(W),     KEY(W),      KEY(L),      KEY(1),         KEY(2),      KEY(3),
        KEY(4),    KEY(5),     KEY(RETURN), KEY(RETURN), KEY(BACKSPACE), KEY(DELETE), KEY(LEFT),
        KEY(DOWN), KEY(RIGHT), KEY(UP),     KEY(N),      KEY(J),         KEY(X),      KEY(HOME)};
    static const int WITH_CONTROL[] = {KEY(Z), KEY(Z), KEY(Y), KEY(C), KEY(X),
                                       KEY(V), KEY(V), KEY(A), KEY(S)};
    static const Uint8 BUTTONS[] = {SDL_BUTTON_LEFT, SDL_BUTTON_LEFT,  SDL_BUTTON_LEFT,
                                    SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    static const Uint16 MODIFIERS[] = {KMOD_NONE, KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT};
    Dice *dice = hands->dice;
    int roll = dice_roll(dice, 0, 99);
    if (roll < 35) {
        move_mouse(hands);
    } else if (roll < 65 && hands->dragging) {
        set_mouse_button(hands, hands->dragging, false);
    } else if (roll < 65) {
        move_mouse(hands);
        set_mouse_button(hands, PICK(dice, BUTTONS), true);
    } else if (roll < 69) {
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                             .x = dice_roll(dice, -1, 1),
                                             .y = dice_roll(dice, -3, 3)}});
    } else if (roll < 74) {
        type(hands);
    } else if (roll < 88) {
        tap_key(PICK(dice, PLAIN), KMOD_NONE);
    } else if (roll < 95) {
        tap_key(PICK(dice, WITH_CONTROL), KMOD_LCTRL);
    } else if (roll < 99) {
        tap_key(dice_roll(dice, KEY(A), KEY(KP_PERIOD)), PICK(dice, MODIFIERS));
    } else {
        tap_key(one_in(dice, 2) ? KEY(TAB) : KEY(ESCAPE), PICK(dice, MODIFIERS));
    }
    /* The editor checks the stage and keeps a spare only after a rest. */
    hands->rest_ticks = one_in(dice, 60) ? 2 * TICKS_PER_SECOND : dice_roll(dice, 0, 2);
}

void hands_act(Hands *hands, AppStatus status)
{
    if (!hands->scene || strcmp(hands->scene, status.scene) != 0) {
        hands_let_go(hands);
        hands->scene = status.scene;
        hands->rest_ticks = *hands->script ? FADE_TICKS : dice_roll(hands->dice, 0, FADE_TICKS);
    }
    if (hands->rest_ticks > 0) {
        hands->rest_ticks--;
    } else if (*hands->script) {
        const char *gesture = strchr(GESTURE_LETTERS, *hands->script++);
        if (gesture) {
            make(hands, (Gesture)(gesture - GESTURE_LETTERS));
        }
        hands->rest_ticks = 2 * FADE_TICKS;
    } else if (status.editing) {
        edit(hands);
    } else if (status.playing && strcmp(status.scene, "replay") != 0) {
        play(hands, status);
    } else {
        use_menu(hands);
    }
}
