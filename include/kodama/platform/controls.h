/* The keyboard and every pad, merged into one set of actions.
 *
 * Call controls_poll once a frame, for what concerns the window, and controls_take once a tick,
 * for what concerns the game. Keys are bound by their position, and pads may come and go. */
#pragma once

#include <kodama/sim/buttons.h>

#include <stdbool.h>

/* The BUTTON_ bits of the rules, and these above them. One key may mean several. */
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
    bool textures_lost;
    bool toggle_fullscreen, next_scale, toggle_debug;
    const char *dropped_file; /* or NULL; lasts until the next poll */
} Notices;

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD } Device;

typedef struct Controls Controls;

Controls *controls_create(void); /* NULL if memory runs out */
void controls_destroy(Controls *controls);

Notices controls_poll(Controls *controls);
Intent controls_take(Controls *controls);

/* The one that the player touched last. */
Device controls_device(const Controls *controls);

enum { CONTROL_NAME_SIZE = 32 };

/* What is printed on an action's first key or button (`choice` 0) or on its second, in the player's
 * layout or on the pad last used. False, with "", if it has none. */
bool controls_name(const Controls *controls, Device device, Actions action, int choice,
                   char name[CONTROL_NAME_SIZE]);
