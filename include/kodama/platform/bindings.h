/* Which keys and pad buttons the player has given to each control.
 *
 * No set of bindings can lock anyone out. Every control keeps at least one input, Esc and Start
 * always pause, and in menus the arrows, Enter and Esc, and a pad's cross, stick, south and east,
 * do what they always do, whatever they are for in play. */
#pragma once

#include <kodama/store/key_bindings.h>

#include <stdbool.h>

/* One place among them. */
typedef struct {
    Device device;
    Control control;
    int choice;
} Binding;

typedef enum { PRESET_ARROWS, PRESET_WASD, PRESET_HJKL, PRESET_COUNT } Preset;

Bindings bindings_default(void);

/* The pad has one layout, which every preset gives. */
void bindings_use_preset(Bindings *bindings, Device device, Preset preset);

/* PRESET_COUNT if the device's bindings are the player's own. */
Preset bindings_preset(const Bindings *bindings, Device device);

/* CONTROL_COUNT if the key is free. */
Control bindings_control_of(const Bindings *bindings, Device device, Key key);

/* Esc and Start, which cannot be moved. */
bool binding_is_fixed(Binding place);

/* Puts the key there. A key that is taken changes places with the one that was there, and the one
 * that is there already is taken off. False, with nothing changed, if that would not be sound. */
bool bindings_assign(Bindings *bindings, Binding place, Key key);

/* The first control that has no key, shares one, or has lost its fixed one; else CONTROL_COUNT. */
Control bindings_first_unsound(const Bindings *bindings, Device device);

/* What files call the keys. A key's word is that of its place on a US keyboard, or of a button's
 * place on the pad; NO_KEY's is "". */
const char *key_word(Device device, Key key);
Key key_of_word(Device device, const char *word); /* NO_KEY if none can be bound by that word */

/* These bindings and words, for the settings. */
extern const KeyScheme KEY_SCHEME;
