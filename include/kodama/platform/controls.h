/* The keyboard and every pad, merged into one set of actions.
 *
 * Call controls_poll once a frame, for what concerns the window, and controls_take once a tick,
 * for what concerns the game. Keys are bound by their position, and pads may come and go. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/platform/bindings.h>
#include <kodama/platform/gui_event.h>
#include <kodama/platform/joysticks.h>
#include <kodama/sim/buttons.h>

#include <stdbool.h>

/* Actions are the rules' BUTTON_ bits and the ACTION_ bits below. One key may mean several. */
typedef uint32_t Actions;

enum {
    ACTION_PAUSE = 1 << BUTTON_COUNT,
    ACTION_CONFIRM = ACTION_PAUSE << 1,
    ACTION_BACK = ACTION_PAUSE << 2,
    ACTION_REWIND = ACTION_PAUSE << 3,
    ACTIONS_OF_THE_RULES = ACTION_PAUSE - 1,
    ACTIONS_THAT_MOVE = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
};

/* One tick's actions. However short a press, it is held and pressed for one tick. */
typedef struct {
    Actions held, pressed;
} Intent;

/* What has happened since the last poll. */
typedef struct {
    bool quit;
    bool focus_lost, pad_lost;
    bool speaker_lost, speaker_added;
    bool textures_lost;
    bool toggle_fullscreen, next_scale, toggle_debug;
    const char *dropped_file; /* or NULL; lasts until the next poll */
    const GuiEvent *gui;      /* likewise */
    int gui_count;
} Notices;

typedef struct Controls Controls;

Controls *controls_create(void);
void controls_destroy(Controls *controls);

Notices controls_poll(Controls *controls);
Intent controls_take(Controls *controls);

/* These two apply from each key's next press. At first the bindings are the default, and the game
 * is not in a menu. */
void controls_bind(Controls *controls, const Bindings *bindings);
void controls_set_in_menu(Controls *controls, bool in_menu);

/* While typing is on, letters also arrive as GUI_TEXT events, through any input method. */
void controls_set_typing(Controls *controls, bool typing);

enum { COMPOSITION_SIZE = 256 };

/* What an input method is composing, and has not yet given as text. The field must show it. */
typedef struct {
    char text[COMPOSITION_SIZE]; /* "" if there is nothing */
    int caret;                   /* in bytes */
} Composition;

const Composition *controls_composition(const Controls *controls);

/* Tells the input method where in the window the text is, so that its candidates open beside it. */
void controls_place_typing(Controls *controls, Rect pixels);

const Joysticks *controls_joysticks(const Controls *controls);

/* Reads gamecontrollerdb.txt and then pad_mappings.txt, if the folder has them. The folder may be
 * NULL. Every problem is only a warning. */
void controls_load_mappings(Controls *controls, const char *folder, Problems *problems);

/* Makes a pad of the joystick, and saves the mapping in the folder's pad_mappings.txt. If saving
 * fails it returns false, and the mapping lasts until the game ends. */
bool controls_map_joystick(Controls *controls, const Joystick *joystick, const PadMapping *mapping,
                           const char *folder, Problems *problems);

/* After controls_listen, the next key or button is captured and has no other effect. controls_heard
 * returns true once that has happened. Esc, Start, or a press on the other device gives NO_KEY. */
void controls_listen(Controls *controls, Device device);
bool controls_heard(const Controls *controls, Key *key);
void controls_stop_listening(Controls *controls);

/* The strength of each motor, in percent. */
typedef struct {
    int heavy, light, milliseconds;
} Rumble;

/* Shakes the pad that is being played with, if one is. It does not cut a stronger rumble short. */
void controls_rumble(Controls *controls, Rumble rumble);

/* Returns the device that the player touched last. */
Device controls_device(const Controls *controls);

enum { CONTROL_NAME_SIZE = 32 };

/* Gives what is printed on an action's first key or button (`choice` 0) or on its second, in the
 * player's layout or on the pad last used. Returns false, with an empty name, if there is none. */
bool controls_name(const Controls *controls, Device device, Actions action, int choice,
                   char name[CONTROL_NAME_SIZE]);
void controls_key_name(const Controls *controls, Device device, Key key,
                       char name[CONTROL_NAME_SIZE]);
