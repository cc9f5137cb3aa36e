#include "random_user.h"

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
    {"controls", {2, 6, 1, 2, 6, 1, 6}, 6},    {"opening", {0, 0, 0, 0, 12, 1, 1}, 90},
    {"ending", {0, 0, 0, 0, 20, 1, 1}, 90},    {"replay", {1, 1, 4, 8, 3, 1, 1}, 60},
    {NULL, {3, 8, 3, 3, 6, 2, 1}, 8},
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

static void set_button(const RandomUser *user, int button, bool down)
{
    if (button < SDL_CONTROLLER_BUTTON_MAX) {
        SDL_JoystickSetVirtualButton(user->pad, button, down);
    } else {
        SDL_JoystickSetVirtualAxis(user->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + button - PAD(MAX),
                                   down ? INT16_MAX : INT16_MIN);
    }
    SDL_JoystickUpdate();
}

static void hold(RandomUser *user, Control control, bool down)
{
    const Key *keys = user->bindings->keys[user->pad ? DEVICE_PAD : DEVICE_KEYBOARD][control];
    if (down) {
        user->held_keys[control] = keys[0] ? keys[0] : keys[1];
    }
    if (user->pad) {
        set_button(user, user->held_keys[control] - 1, down);
    } else {
        set_key(user->held_keys[control], KMOD_NONE, down);
    }
    user->holding[control] = down;
}

static void set_mouse_button(RandomUser *user, Uint8 button, bool down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = button,
                                          .x = user->mouse.x,
                                          .y = user->mouse.y}});
    user->dragging = down ? button : 0;
}

void user_let_go(RandomUser *user)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (user->holding[control]) {
            hold(user, control, false);
        }
    }
    if (user->dragging) {
        set_mouse_button(user, user->dragging, false);
    }
    user->planned = 0;
}

void user_swap_device(RandomUser *user)
{
    user_let_go(user);
    if (user->pad) {
        SDL_JoystickClose(user->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        user->pad = NULL;
        return;
    }
    user->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                           SDL_CONTROLLER_AXIS_MAX, PAD(MAX), 0));
    assert_non_null(user->pad);
}

static void play(RandomUser *user, AppStatus status)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        bool down = user->holding[control];
        bool watches = status.is_autoplaying && !one_in(user->random, 30);
        if (!watches && one_in(user->random, SPELLS[control][down])) {
            hold(user, control, !down);
        }
    }
}

static void make(RandomUser *user, Gesture gesture)
{
    static const int KEYS[][2] = {
        {KEY(UP), PAD(DPAD_UP)},       {KEY(DOWN), PAD(DPAD_DOWN)}, {KEY(LEFT), PAD(DPAD_LEFT)},
        {KEY(RIGHT), PAD(DPAD_RIGHT)}, {KEY(RETURN), PAD(A)},       {KEY(ESCAPE), PAD(B)},
    };
    int any = user->pad ? random_range(user->random, 0, PAD(MAX) + 1)
                        : random_range(user->random, KEY(A), KEY(KP_PERIOD));
    int key = gesture == ANY_KEY ? any : KEYS[gesture][user->pad != NULL];
    if (user->pad) {
        set_button(user, key, true);
        set_button(user, key, false);
    } else {
        tap_key(key, KMOD_NONE);
    }
}

/* Back goes to Quit, and from there any other item is a few steps up. So a round can last. */
static void plan_title(RandomUser *user)
{
    /* Options, My stages, the caves, and mostly the campaign. */
    static const int STEPS[] = {1, 2, 2, 3, 3, 4, 4, 4, 4};
    user->plan[user->planned++] = CHOOSE;
    for (int steps = PICK(user->random, STEPS); steps > 0; steps--) {
        user->plan[user->planned++] = UP;
    }
    user->plan[user->planned++] = BACK;
}

static void use_menu(RandomUser *user)
{
    if (user->planned == 0 && strcmp(user->scene, "title") == 0) {
        plan_title(user);
    }
    if (user->planned > 0) {
        make(user, (Gesture)user->plan[--user->planned]);
        user->rest_ticks = user->planned > 0 ? 2 : FADE_TICKS;
        return;
    }
    const Habit *habit = HABITS;
    while (habit->scene && strcmp(habit->scene, user->scene) != 0) {
        habit++;
    }
    int total = 0;
    for (int i = 0; i < GESTURE_COUNT; i++) {
        total += habit->weights[i];
    }
    Gesture gesture = UP;
    for (int roll = random_range(user->random, 1, total); roll > habit->weights[gesture];
         gesture++) {
        roll -= habit->weights[gesture];
    }
    make(user, gesture);
    user->rest_ticks = random_range(user->random, 1, habit->rest_ticks);
}

/* Most of the editor's buttons are near the window's edges, and a drag may go past them. */
static int pick_place(Random *random, int from, int size, bool drags)
{
    enum { STRIDE = 40, BAR = 150 };
    if (drags || one_in(random, 3)) {
        return int_clamp(from + random_range(random, -STRIDE, STRIDE), -STRIDE, size + STRIDE);
    }
    int inset = random_range(random, 0, one_in(random, 2) ? size - 1 : BAR);
    return one_in(random, 2) ? inset : size - 1 - inset;
}

static void move_mouse(RandomUser *user)
{
    Point *at = &user->mouse;
    at->x = pick_place(user->random, at->x, user->window.x, user->dragging);
    at->y = pick_place(user->random, at->y, user->window.y, user->dragging);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at->x, .y = at->y}});
}

static void type(RandomUser *user)
{
    static const char *const TEXTS[] = {"1", "7",  "-",  "99999999999", "0.5", ",",        "\"",
                                        "=", "# ", "木", "[tiles]",     "a",   "{jump}{1}"};
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, PICK(user->random, TEXTS), sizeof event.text.text);
    send_event(event);
}

static void edit(RandomUser *user)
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
    Random *random = user->random;
    int roll = random_range(random, 0, 99);
    if (roll < 35) {
        move_mouse(user);
    } else if (roll < 65 && user->dragging) {
        set_mouse_button(user, user->dragging, false);
    } else if (roll < 65) {
        move_mouse(user);
        set_mouse_button(user, PICK(random, BUTTONS), true);
    } else if (roll < 69) {
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                             .x = random_range(random, -1, 1),
                                             .y = random_range(random, -3, 3)}});
    } else if (roll < 74) {
        type(user);
    } else if (roll < 88) {
        tap_key(PICK(random, PLAIN), KMOD_NONE);
    } else if (roll < 95) {
        tap_key(PICK(random, WITH_CONTROL), KMOD_LCTRL);
    } else if (roll < 99) {
        tap_key(random_range(random, KEY(A), KEY(KP_PERIOD)), PICK(random, MODIFIERS));
    } else {
        tap_key(one_in(random, 2) ? KEY(TAB) : KEY(ESCAPE), PICK(random, MODIFIERS));
    }
    /* The editor checks the stage and autosaves only after a rest. */
    user->rest_ticks = one_in(random, 60) ? 2 * TICKS_PER_SECOND : random_range(random, 0, 2);
}

void user_act(RandomUser *user, AppStatus status)
{
    if (!user->scene || strcmp(user->scene, status.scene) != 0) {
        user_let_go(user);
        user->scene = status.scene;
        user->rest_ticks = *user->script ? FADE_TICKS : random_range(user->random, 0, FADE_TICKS);
    }
    if (user->rest_ticks > 0) {
        user->rest_ticks--;
    } else if (*user->script) {
        const char *gesture = strchr(GESTURE_LETTERS, *user->script++);
        if (gesture) {
            make(user, (Gesture)(gesture - GESTURE_LETTERS));
        }
        user->rest_ticks = 2 * FADE_TICKS;
    } else if (status.editing) {
        edit(user);
    } else if (status.playing && strcmp(status.scene, "replay") != 0) {
        play(user, status);
    } else {
        use_menu(user);
    }
}
