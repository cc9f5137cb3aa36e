#include "keys.h"

#include <string.h>

#define KEY(name) SDL_SCANCODE_##name

typedef Key Layout[CONTROL_COUNT][KEYS_A_CONTROL];

/* clang-format off */
static const Layout KEYBOARDS[PRESET_COUNT] = {
    [PRESET_ARROWS] = {{KEY(LEFT)}, {KEY(RIGHT)}, {KEY(UP)}, {KEY(DOWN)},
                       {KEY(X), KEY(SPACE)}, {KEY(Z), KEY(RETURN)}, {KEY(C)}, {KEY(S)},
                       {KEY(A), KEY(LSHIFT)}, {KEY(R)}, {KEY(ESCAPE)}},
    [PRESET_WASD] =   {{KEY(A)}, {KEY(D)}, {KEY(W)}, {KEY(S)},
                       {KEY(K), KEY(SPACE)}, {KEY(J), KEY(RETURN)}, {KEY(L)}, {KEY(I)},
                       {KEY(U), KEY(LSHIFT)}, {KEY(R)}, {KEY(ESCAPE)}},
    [PRESET_HJKL] =   {{KEY(H)}, {KEY(L)}, {KEY(K)}, {KEY(J)},
                       {KEY(X), KEY(SPACE)}, {KEY(Z), KEY(RETURN)}, {KEY(C)}, {KEY(S)},
                       {KEY(A), KEY(LSHIFT)}, {KEY(R)}, {KEY(ESCAPE)}},
};

static const Layout PAD = {
    {PAD_KEY(DPAD_LEFT)}, {PAD_KEY(DPAD_RIGHT)}, {PAD_KEY(DPAD_UP)}, {PAD_KEY(DPAD_DOWN)},
    {PAD_KEY(A)}, {PAD_KEY(X)}, {PAD_KEY(B)}, {PAD_KEY(Y)},
    {PAD_KEY(RIGHTSHOULDER)}, {PAD_KEY(LEFTSHOULDER)}, {PAD_KEY(START)},
};
/* clang-format on */

static const Layout *layout_of(Device device, Preset preset)
{
    return device == DEVICE_PAD ? &PAD : &KEYBOARDS[preset];
}

void bindings_use_preset(Bindings *bindings, Device device, Preset preset)
{
    memcpy(bindings->keys[device], layout_of(device, preset), sizeof(Layout));
}

Bindings bindings_default(void)
{
    Bindings bindings;
    bindings_use_preset(&bindings, DEVICE_KEYBOARD, PRESET_ARROWS);
    bindings_use_preset(&bindings, DEVICE_PAD, PRESET_ARROWS);
    return bindings;
}

Preset bindings_preset(const Bindings *bindings, Device device)
{
    Preset preset = PRESET_ARROWS;
    while (preset < PRESET_COUNT &&
           memcmp(bindings->keys[device], layout_of(device, preset), sizeof(Layout)) != 0) {
        preset++;
    }
    return preset;
}

/* Returns the first place that has the key. Its control is CONTROL_COUNT if none has. */
static Binding place_of(const Bindings *bindings, Device device, Key key)
{
    for (Control control = 0; key != NO_KEY && control < CONTROL_COUNT; control++) {
        for (int choice = 0; choice < KEYS_A_CONTROL; choice++) {
            if (bindings->keys[device][control][choice] == key) {
                return (Binding){device, control, choice};
            }
        }
    }
    return (Binding){device, CONTROL_COUNT, 0};
}

Control bindings_control_of(const Bindings *bindings, Device device, Key key)
{
    return place_of(bindings, device, key).control;
}

bool binding_is_fixed(Binding place)
{
    return place.control == CONTROL_PAUSE && place.choice == 0;
}

static bool is_valid(const Bindings *bindings, Device device, Control control)
{
    bool has_key = false;
    for (int choice = 0; choice < KEYS_A_CONTROL; choice++) {
        Key key = bindings->keys[device][control][choice];
        Binding first = place_of(bindings, device, key);
        bool shared = key != NO_KEY && (first.control != control || first.choice != choice);
        bool moved = binding_is_fixed((Binding){device, control, choice}) &&
                     key != (*layout_of(device, PRESET_ARROWS))[control][choice];
        if (shared || moved) {
            return false;
        }
        has_key |= key != NO_KEY;
    }
    return has_key;
}

Control bindings_first_invalid(const Bindings *bindings, Device device)
{
    Control control = 0;
    while (control < CONTROL_COUNT && is_valid(bindings, device, control)) {
        control++;
    }
    return control;
}

bool bindings_assign(Bindings *bindings, Binding place, Key key)
{
    Bindings changed = *bindings;
    Key *here = &changed.keys[place.device][place.control][place.choice];
    Key before = *here;
    Binding other = place_of(bindings, place.device, key);
    if (other.control != CONTROL_COUNT) {
        changed.keys[other.device][other.control][other.choice] = before;
    }
    *here = key == before ? NO_KEY : key;
    bool valid = key_can_be_bound(place.device, key) &&
                 bindings_first_invalid(&changed, place.device) == CONTROL_COUNT;
    if (valid) {
        *bindings = changed;
    }
    return valid;
}

static void release_if_shared(Bindings *bindings, Binding place)
{
    Key *keys = bindings->keys[place.device][place.control];
    Key key = keys[place.choice];
    keys[place.choice] = NO_KEY;
    if (place_of(bindings, place.device, key).control == CONTROL_COUNT) {
        keys[place.choice] = key;
    } else if (keys[0] == NO_KEY && keys[1] == NO_KEY) {
        /* There are more letters than places, so one of them is free. */
        Key spare = (*layout_of(place.device, PRESET_ARROWS))[place.control][0];
        for (Key letter = KEY(A);
             place_of(bindings, place.device, spare).control != CONTROL_COUNT;) {
            spare = letter++;
        }
        keys[0] = spare;
    }
}

const KeyScheme KEY_SCHEME = {bindings_default, key_word, key_of_word, bindings_first_invalid,
                              release_if_shared};
