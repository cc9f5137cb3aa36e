/* The key bindings, as far as the settings hold them. Only the platform knows what a Key is, so it
 * lends the settings a KeyScheme. */
#pragma once

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

typedef enum {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_JUMP,
    CONTROL_ATTACK,
    CONTROL_PLANT,
    CONTROL_THROW,
    CONTROL_DASH,
    CONTROL_REWIND,
    CONTROL_PAUSE,
    CONTROL_COUNT
} Control;

/* A key by its position, or a pad's button or trigger. */
typedef int Key;

enum { NO_KEY = 0, KEYS_A_CONTROL = 2 };

typedef struct {
    Key keys[DEVICE_COUNT][CONTROL_COUNT][KEYS_A_CONTROL];
} Bindings;

/* One of the places that a key can be bound to. */
typedef struct {
    Device device;
    Control control;
    int choice;
} Binding;

typedef struct {
    Bindings (*usual)(void);
    /* What files call a key, and back. NO_KEY's word is "", and NO_KEY answers an unknown word. */
    const char *(*word_of)(Device device, Key key);
    Key (*key_of)(Device device, const char *word);
    /* The first control that a player could not use, or CONTROL_COUNT. */
    Control (*first_invalid)(const Bindings *bindings, Device device);
    /* Takes the key from this place if another has it too. A control that is left with no key gets
     * a free one. */
    void (*release_if_shared)(Bindings *bindings, Binding place);
} KeyScheme;

const char *control_word(Control control); /* what files call it */
