/* Which keys and pad buttons the player has given to each control.
 *
 * No set of bindings can lock anyone out. Every control keeps at least one input, Esc and Start
 * always pause, and in menus the arrows, Enter and Esc, and a pad's cross, stick, south and east,
 * do what they always do, whatever they are for in play. */
#pragma once

#include <kodama/store/key_bindings.h>

#include <stdbool.h>

typedef enum { PRESET_ARROWS, PRESET_WASD, PRESET_HJKL, PRESET_COUNT } Preset;

Bindings bindings_default(void);

/* The pad has one layout, which every preset gives. */
void bindings_use_preset(Bindings *bindings, Device device, Preset preset);

/* Returns the preset that the bindings match, or PRESET_COUNT if the player has changed them. */
Preset bindings_preset(const Bindings *bindings, Device device);

/* Returns CONTROL_COUNT if the key is not bound. */
Control bindings_control_of(const Bindings *bindings, Device device, Key key);

/* The places of Esc and Start are fixed. */
bool binding_is_fixed(Binding place);

/* Binds the key. If it is bound elsewhere, the two places swap keys, and if it is in this place
 * already, the place is cleared. Returns false and changes nothing if the result would be
 * invalid. */
bool bindings_assign(Bindings *bindings, Binding place, Key key);

/* Returns the first control that has no key, shares one, or has lost its fixed one. Returns
 * CONTROL_COUNT if all are valid. */
Control bindings_first_invalid(const Bindings *bindings, Device device);

/* What files call the keys. A key's word is that of its place on a US keyboard, or of a button's
 * place on the pad; NO_KEY's is "". */
const char *key_word(Device device, Key key);
Key key_of_word(Device device, const char *word); /* NO_KEY if none can be bound by that word */

/* These bindings and words, for the settings. */
extern const KeyScheme KEY_SCHEME;
