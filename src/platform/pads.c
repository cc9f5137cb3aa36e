#include "pads.h"

/* These are out of 32767. A direction is released nearer the middle than it is pressed, so that a
 * thumb on the threshold does not chatter. Up and down need more tilt, so that a sloppy run does
 * not take a mount's reins. */
enum { STICK_SIDEWAYS = 11000, STICK_UPRIGHT = 18000, STICK_SLACK = 3000, TRIGGER_PULL = 10000 };

void pads_start(Pads *pads)
{
    /* Jump is the south button, whatever letter is printed on it. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* Over Bluetooth, these pads rumble only once they are asked for their longer reports. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    /* Pads that are plugged in already arrive as events too. */
    *pads = (Pads){.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0};
}

void pads_stop(Pads *pads)
{
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->items[i].controller) {
            SDL_GameControllerClose(pads->items[i].controller);
        }
    }
    if (pads->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    *pads = (Pads){0};
}

static Pad *find(Pads *pads, SDL_JoystickID id)
{
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->items[i].controller && pads->items[i].id == id) {
            return &pads->items[i];
        }
    }
    return NULL;
}

void pads_add(Pads *pads, int device_index)
{
    /* Only the event that adds a pad carries its index; all later ones carry this id. */
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find(pads, id) || !SDL_IsGameController(device_index)) {
        return;
    }
    for (int i = 0; i < MAX_PADS; i++) {
        if (!pads->items[i].controller) {
            pads->items[i] = (Pad){.controller = SDL_GameControllerOpen(device_index), .id = id};
            pads->last_type = SDL_GameControllerTypeForIndex(device_index);
            return;
        }
    }
}

bool pads_remove(Pads *pads, SDL_JoystickID id)
{
    Pad *pad = find(pads, id);
    if (!pad) {
        return false;
    }
    bool used = pad->used;
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
    return used;
}

/* Replaces a set of held actions, and tells whether it gained one. */
static bool hold(Pads *pads, Pad *pad, Actions *held, Actions now)
{
    bool gained = (now & ~*held) != 0;
    *held = now;
    if (gained) {
        pad->used = true;
        pads->last_id = pad->id;
        pads->last_type = SDL_GameControllerGetType(pad->controller);
    }
    return gained;
}

bool pads_include(Pads *pads, SDL_JoystickID id)
{
    return find(pads, id) != NULL;
}

void pads_hold(Pads *pads, SDL_JoystickID id, Key key, Actions actions)
{
    Pad *pad = find(pads, id);
    if (pad) {
        hold(pads, pad, &pad->keys[key], actions);
    }
}

Key pads_handle_trigger(Pads *pads, const SDL_ControllerAxisEvent *event, bool *down)
{
    Pad *pad = find(pads, event->which);
    bool is_right = event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    if (!pad || (!is_right && event->axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT)) {
        return NO_KEY;
    }
    bool was_down = pad->pulled[is_right];
    *down = pad->pulled[is_right] = event->value > TRIGGER_PULL - (was_down ? STICK_SLACK : 0);
    return *down == was_down ? NO_KEY : PAD_LEFT_TRIGGER + is_right;
}

static Uint16 motor_speed(int percent)
{
    return (Uint16)(percent * UINT16_MAX / 100);
}

void pads_rumble(Pads *pads, Rumble rumble)
{
    Pad *pad = find(pads, pads->last_id);
    Uint64 now = SDL_GetTicks64();
    int strength = rumble.heavy + rumble.light;
    if (pad && (strength >= pads->rumble_strength || now >= pads->rumble_end_ms)) {
        pads->rumble_strength = strength;
        pads->rumble_end_ms = now + (Uint64)rumble.milliseconds;
        SDL_GameControllerRumble(pad->controller, motor_speed(rumble.heavy),
                                 motor_speed(rumble.light), (Uint32)rumble.milliseconds);
    }
}

static Actions direction(const Pad *pad, Actions action, int tilt, int threshold)
{
    return tilt > threshold - ((pad->stick & action) ? STICK_SLACK : 0) ? action : 0;
}

bool pads_handle_stick(Pads *pads, const SDL_ControllerAxisEvent *event)
{
    Pad *pad = find(pads, event->which);
    if (!pad) {
        return false;
    }
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad->stick_x = event->value;
    } else if (event->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad->stick_y = event->value;
    }
    return hold(pads, pad, &pad->stick,
                direction(pad, BUTTON_LEFT, -pad->stick_x, STICK_SIDEWAYS) |
                    direction(pad, BUTTON_RIGHT, pad->stick_x, STICK_SIDEWAYS) |
                    direction(pad, BUTTON_UP, -pad->stick_y, STICK_UPRIGHT) |
                    direction(pad, BUTTON_DOWN, pad->stick_y, STICK_UPRIGHT));
}

void pads_release(Pads *pads)
{
    for (int i = 0; i < MAX_PADS; i++) {
        Pad *pad = &pads->items[i];
        *pad = (Pad){.controller = pad->controller, .id = pad->id, .used = pad->used};
    }
}

Actions pads_held(const Pads *pads)
{
    Actions held = 0;
    for (int i = 0; i < MAX_PADS; i++) {
        const Pad *pad = &pads->items[i];
        held |= pad->stick;
        for (Key key = 0; pad->controller && key < PAD_KEY_COUNT; key++) {
            held |= pad->keys[key];
        }
    }
    return held;
}
