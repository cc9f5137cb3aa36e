#include "joystick_list.h"

#include <kodama/os/memory.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>

/* Out of 32767. An axis lets go nearer its rest than it takes hold, so that it does not chatter. */
enum { AXIS_PRESS = 20000, AXIS_RELEASE = 10000 };

enum {
    /* Many triggers read as centred until the first report, and then jump to one end and stay. */
    SETTLE_TICKS = 4 * TICKS_PER_SECOND,
    /* A switch that has been left on must not hide every later press. */
    YIELD_TICKS = TICKS_PER_SECOND,
};

static OpenJoystick *find(const Joysticks *joysticks, SDL_JoystickID id)
{
    for (int i = 0; i < joysticks->count; i++) {
        if (joysticks->items[i].state.id == id) {
            return &joysticks->items[i];
        }
    }
    return NULL;
}

int joysticks_count(const Joysticks *joysticks)
{
    return joysticks->count;
}

const Joystick *joysticks_at(const Joysticks *joysticks, int index)
{
    return &joysticks->items[index].state;
}

const Joystick *joysticks_find(const Joysticks *joysticks, int id)
{
    const OpenJoystick *joystick = find(joysticks, id);
    return joystick ? &joystick->state : NULL;
}

static int input_count(const OpenJoystick *joystick)
{
    return joystick->button_count + joystick->hat_count + joystick->axis_count;
}

static OpenJoystick describe(SDL_Joystick *handle)
{
    OpenJoystick joystick = {
        .state.id = SDL_JoystickInstanceID(handle),
        .handle = handle,
        .button_count = SDL_JoystickNumButtons(handle),
        .hat_count = int_max(0, SDL_JoystickNumHats(handle)),
        .axis_count = int_max(0, SDL_JoystickNumAxes(handle)),
    };
    const char *name = SDL_JoystickName(handle);
    SDL_utf8strlcpy(joystick.state.name, name && *name ? name : "Joystick", JOYSTICK_NAME_SIZE);
    joystick.inputs = memory_array((size_t)input_count(&joystick), sizeof *joystick.inputs);
    joystick.axes = memory_array((size_t)joystick.axis_count, sizeof *joystick.axes);
    return joystick;
}

void joysticks_add(Joysticks *joysticks, int device_index)
{
    OpenJoystick *joystick = find(joysticks, SDL_JoystickGetDeviceInstanceID(device_index));
    SDL_Joystick *handle = joystick ? NULL : SDL_JoystickOpen(device_index);
    if (handle && SDL_JoystickNumButtons(handle) > 0) {
        joysticks->items = array_reserve(joysticks->items, &joysticks->capacity,
                                         joysticks->count + 1, sizeof *joysticks->items);
        joystick = &joysticks->items[joysticks->count++];
        *joystick = describe(handle);
    } else if (handle) {
        /* A laptop's motion sensor is a joystick too, but nobody can play with it. */
        SDL_JoystickClose(handle);
    }
    if (joystick) {
        joystick->state.is_mapped = SDL_IsGameController(device_index);
    }
}

static void close_joystick(OpenJoystick *joystick)
{
    SDL_JoystickClose(joystick->handle);
    free(joystick->inputs);
    free(joystick->axes);
}

void joysticks_remove(Joysticks *joysticks, SDL_JoystickID id)
{
    OpenJoystick *joystick = find(joysticks, id);
    if (joystick) {
        close_joystick(joystick);
        *joystick = joysticks->items[--joysticks->count];
    }
}

void joysticks_free(Joysticks *joysticks)
{
    for (int i = 0; i < joysticks->count; i++) {
        close_joystick(&joysticks->items[i]);
    }
    free(joysticks->items);
}

static RawInput read_axis(OpenJoystick *joystick, int index)
{
    Axis *axis = &joystick->axes[index];
    int value = SDL_JoystickGetAxis(joystick->handle, index);
    int threshold = int_sign(value) == axis->side ? AXIS_RELEASE : AXIS_PRESS;
    int side = abs(value) > threshold ? int_sign(value) : 0;
    axis->still_ticks = side == axis->side ? int_min(axis->still_ticks + 1, SETTLE_TICKS) : 0;
    axis->side = side;
    if (!joystick->has_been_read || axis->still_ticks == SETTLE_TICKS) {
        axis->resting_side = side;
    }
    return (RawInput){axis->resting_side == 0 ? RAW_AXIS : RAW_TRIGGER, index,
                      side == axis->resting_side ? 0 : side};
}

static RawInput read_hat(SDL_Joystick *handle, int hat, int direction_before)
{
    /* A thumb that rolls onto a diagonal still holds the direction that it started on. */
    int bits = SDL_JoystickGetHat(handle, hat);
    bool is_diagonal = (bits & (bits - 1)) != 0;
    return (RawInput){RAW_HAT, hat, is_diagonal ? bits & direction_before : bits};
}

/* `place` counts through the buttons, then the hats, and then the axes. */
static RawInput read_input(OpenJoystick *joystick, int place)
{
    int before = joystick->inputs[place].direction;
    int hat = place - joystick->button_count;
    int axis = hat - joystick->hat_count;
    if (axis >= 0) {
        return read_axis(joystick, axis);
    }
    if (hat >= 0) {
        return read_hat(joystick->handle, hat, before);
    }
    return (RawInput){RAW_BUTTON, place, SDL_JoystickGetButton(joystick->handle, place)};
}

static void follow_inputs(OpenJoystick *joystick)
{
    Joystick *state = &joystick->state;
    if (state->released) {
        state->input = (RawInput){0};
        state->held_ticks = 0;
    }
    bool is_held = false;
    for (int place = 0; place < input_count(joystick); place++) {
        RawInput now = read_input(joystick, place);
        /* A switch that is already on when the joystick arrives is not a press. */
        bool pressed =
            joystick->has_been_read && now.direction != 0 && joystick->inputs[place].direction == 0;
        if (pressed && (state->input.type == RAW_NONE || state->held_ticks > YIELD_TICKS)) {
            state->input = now;
            state->held_ticks = 0;
        }
        is_held |= raw_input_equal(now, state->input);
        joystick->inputs[place] = now;
    }
    joystick->has_been_read = true;
    state->held_ticks += is_held && state->held_ticks < INT32_MAX;
    state->released = !is_held && state->input.type != RAW_NONE;
}

void joysticks_tick(Joysticks *joysticks)
{
    for (int i = 0; i < joysticks->count; i++) {
        follow_inputs(&joysticks->items[i]);
    }
}
