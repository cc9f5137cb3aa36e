#include <kodama/platform/controls.h>

#include "gui_queue.h"
#include "joystick_list.h"
#include "keys.h"
#include "pad_mappings.h"
#include "pads.h"
#include "text_input.h"

#include <stdlib.h>

typedef struct {
    bool waiting, answered;
    Device device;
    Key key;
} Listener;

struct Controls {
    Actions keys[SDL_NUM_SCANCODES]; /* what each key is holding down */
    Joysticks joysticks;
    Pads pads;
    Bindings bindings;
    bool in_menu;
    Listener listener;
    Device device;
    Actions down;    /* on any device, as of the last event */
    Actions waiting; /* presses that no tick has seen yet */
    Actions taken;   /* what the last tick saw as held */
    char *dropped_file;
    GuiQueue gui;
    TextInput text_input;
};

Controls *controls_create(void)
{
    Controls *controls = memory_alloc(sizeof *controls);
    controls->bindings = bindings_default();
    pads_start(&controls->pads);
    /* Text input starts on, and an input method would then swallow the letter keys. */
    SDL_StopTextInput();
    return controls;
}

void controls_destroy(Controls *controls)
{
    if (controls) {
        joysticks_free(&controls->joysticks);
        pads_stop(&controls->pads);
        SDL_free(controls->dropped_file);
        free(controls->gui.events);
        free(controls);
    }
}

/* Returns true if the key controls the window, so that the game must not see it. */
static bool press_window_key(SDL_Keysym key, Notices *notices)
{
    bool alt = (key.mod & KMOD_ALT) != 0;
    switch (key.scancode) {
    case SDL_SCANCODE_F3:
        notices->toggle_debug = true;
        return true;
    case SDL_SCANCODE_F4:
        notices->toggle_fullscreen |= !alt; /* Alt+F4 closes the window */
        return true;
    case SDL_SCANCODE_F5:
        notices->next_scale = true;
        return true;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        notices->toggle_fullscreen |= alt;
        return alt;
    default:
        return false;
    }
}

/* Returns the actions that a newly pressed key holds down. */
static Actions press(Controls *controls, Device device, Key key)
{
    Listener *listener = &controls->listener;
    if (!listener->waiting) {
        Actions actions = key_actions(&controls->bindings, device, key, controls->in_menu);
        controls->device = actions ? device : controls->device;
        return actions;
    }
    if (key_can_be_bound(device, key)) {
        bool cancels =
            device != listener->device || key == controls->bindings.keys[device][CONTROL_PAUSE][0];
        *listener = (Listener){.answered = true, .key = cancels ? NO_KEY : key};
    }
    return 0;
}

static void handle_pad_key(Controls *controls, SDL_JoystickID id, Key key, bool down)
{
    if (pads_include(&controls->pads, id)) {
        pads_hold(&controls->pads, id, key, down ? press(controls, DEVICE_PAD, key) : 0);
    }
}

static void handle_axis(Controls *controls, const SDL_ControllerAxisEvent *event)
{
    bool down = false;
    Key trigger = pads_handle_trigger(&controls->pads, event, &down);
    if (trigger != NO_KEY) {
        handle_pad_key(controls, event->which, trigger, down);
    } else if (pads_handle_stick(&controls->pads, event)) {
        controls->device = DEVICE_PAD;
    }
}

static void handle_key(Controls *controls, const SDL_KeyboardEvent *event, Notices *notices)
{
    SDL_Scancode key = event->keysym.scancode;
    if (event->state == SDL_RELEASED) {
        controls->keys[key] = 0;
    } else if (!event->repeat && !press_window_key(event->keysym, notices)) {
        controls->keys[key] = press(controls, DEVICE_KEYBOARD, key_of_scancode(key));
    }
}

/* If a key is released while another window has the focus, no event says so. */
static void release_everything(Controls *controls)
{
    SDL_zeroa(controls->keys);
    pads_release(&controls->pads);
    controls->waiting = 0;
}

/* SDL sends no event when a new mapping makes a pad of a joystick, so this looks at them all. */
static void open_joysticks(Controls *controls)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        joysticks_add(&controls->joysticks, index);
        pads_add(&controls->pads, index);
    }
}

static void handle(Controls *controls, const SDL_Event *event, Notices *notices)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(controls, &event->key, notices);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            handle_pad_key(controls, event->cbutton.which, PAD_KEY(A) + event->cbutton.button,
                           event->cbutton.state == SDL_PRESSED);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_axis(controls, &event->caxis);
        break;
    case SDL_JOYDEVICEADDED:
        open_joysticks(controls);
        break;
    case SDL_JOYDEVICEREMOVED:
        joysticks_remove(&controls->joysticks, event->jdevice.which);
        if (pads_remove(&controls->pads, event->jdevice.which) && controls->device == DEVICE_PAD) {
            notices->pad_lost = true;
            controls->device = DEVICE_KEYBOARD;
        }
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            notices->focus_lost = true;
            release_everything(controls);
        }
        notices->textures_lost |= event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                  event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                                  event->window.event == SDL_WINDOWEVENT_RESTORED;
        break;
    case SDL_DROPFILE:
        SDL_free(controls->dropped_file);
        notices->dropped_file = controls->dropped_file = event->drop.file;
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        notices->textures_lost = true;
        break;
    case SDL_AUDIODEVICEREMOVED:
        /* A device that was not open has the id 0, and its loss does not matter. */
        notices->speaker_lost |= !event->adevice.iscapture && event->adevice.which != 0;
        break;
    case SDL_AUDIODEVICEADDED:
        notices->speaker_added |= !event->adevice.iscapture;
        break;
    case SDL_QUIT:
        notices->quit = true;
        break;
    default:
        break;
    }
}

static void note_presses(Controls *controls)
{
    Actions down = pads_held(&controls->pads);
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        down |= controls->keys[key];
    }
    controls->waiting |= down & ~controls->down;
    controls->down = down;
}

Notices controls_poll(Controls *controls)
{
    Notices notices = {0};
    SDL_Event event;
    controls->gui.count = 0;
    while (SDL_PollEvent(&event)) {
        if (!text_input_take(&controls->text_input, &event)) {
            handle(controls, &event, &notices);
            note_presses(controls);
            gui_queue_take(&controls->gui, &event, controls->text_input.is_on);
        }
    }
    notices.gui = controls->gui.events;
    notices.gui_count = controls->gui.count;
    return notices;
}

Intent controls_take(Controls *controls)
{
    /* The rules see a press only if the button was up on the tick before. So a button that was
     * released and pressed again between ticks is up for this tick, and is pressed on the next. */
    Actions postponed = controls->waiting & controls->taken;
    Intent intent = {
        .held = (controls->down | controls->waiting) & ~postponed,
        .pressed = controls->waiting & ~postponed,
    };
    controls->waiting = postponed;
    controls->taken = intent.held;
    joysticks_tick(&controls->joysticks);
    return intent;
}

Device controls_device(const Controls *controls)
{
    return controls->device;
}

bool controls_name(const Controls *controls, Device device, Actions action, int choice,
                   char name[CONTROL_NAME_SIZE])
{
    Key key = key_for_action(&controls->bindings, device, action, choice);
    controls_key_name(controls, device, key, name);
    return key != NO_KEY;
}

void controls_key_name(const Controls *controls, Device device, Key key,
                       char name[CONTROL_NAME_SIZE])
{
    key_name(device, controls->pads.last_type, key, name);
}

void controls_bind(Controls *controls, const Bindings *bindings)
{
    controls->bindings = *bindings;
}

void controls_set_in_menu(Controls *controls, bool in_menu)
{
    controls->in_menu = in_menu;
}

void controls_set_typing(Controls *controls, bool typing)
{
    text_input_switch(&controls->text_input, typing);
}

const Composition *controls_composition(const Controls *controls)
{
    return &controls->text_input.composition;
}

void controls_place_typing(Controls *controls, Rect pixels)
{
    text_input_place(&controls->text_input, pixels);
}

const Joysticks *controls_joysticks(const Controls *controls)
{
    return &controls->joysticks;
}

void controls_load_mappings(Controls *controls, const char *folder, Problems *problems)
{
    pad_mappings_load(folder, problems);
    open_joysticks(controls);
}

bool controls_map_joystick(Controls *controls, const Joystick *joystick, const PadMapping *mapping,
                           const char *folder, Problems *problems)
{
    bool saved = pad_mappings_add(joystick, mapping, folder, problems);
    open_joysticks(controls);
    controls->device = DEVICE_PAD;
    return saved;
}

void controls_listen(Controls *controls, Device device)
{
    controls->listener = (Listener){.waiting = true, .device = device};
}

bool controls_heard(const Controls *controls, Key *key)
{
    *key = controls->listener.key;
    return controls->listener.answered;
}

void controls_stop_listening(Controls *controls)
{
    controls->listener = (Listener){0};
}

void controls_rumble(Controls *controls, Rumble rumble)
{
    if (controls->device == DEVICE_PAD && rumble.milliseconds > 0) {
        pads_rumble(&controls->pads, rumble);
    }
}
