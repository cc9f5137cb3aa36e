/* Which sounds a tick makes, how loud and from which side. A sound is an EventType, or one of the
 * list below, and its file is assets/sounds/NAME.ogg. A kind may have its own, NAME.KIND.ogg. */
#pragma once

#include <kodama/platform/audio.h>
#include <kodama/platform/controls.h>
#include <kodama/view/view.h>

#define SOUND_LIST(X)                                             \
    X(STEP, step) /* the hero's foot; a theme may have its own */ \
    X(SLAM, slam) /* over a landing from a great height */        \
    X(FLARE_LOW, flare_low)                                       \
    X(FLARE_OUT, flare_out)                                       \
    X(VOICE, voice) /* a face may have its own */                 \
    X(THUNDER, thunder)                                           \
    X(REWIND, rewind)                                             \
    X(MEDAL_BRONZE, medal_bronze)                                 \
    X(MEDAL_SILVER, medal_silver)                                 \
    X(MEDAL_GOLD, medal_gold)                                     \
    X(MENU_MOVE, menu_move)                                       \
    X(MENU_CONFIRM, menu_confirm)                                 \
    X(MENU_BACK, menu_back)                                       \
    X(MENU_PAUSE, menu_pause)                                     \
    X(MENU_TALLY, menu_tally) /* a result appears */              \
    X(MENU_ERROR, menu_error)

enum {
    SOUND_LAST_EVENT = EVENT_COUNT - 1,
#define X(id, name) SOUND_##id,
    SOUND_LIST(X)
#undef X
        SOUND_COUNT
};

extern const char *const SOUND_NAMES[SOUND_COUNT];

/* Each sound at most once: twenty coins on one tick are no louder than the nearest of them. */
typedef struct {
    int count;
    Cue items[SOUND_COUNT];
    Rumble rumble; /* for the pad, from the same events */
} Cues;

/* At full volume, from the middle. */
void cues_add(Cues *cues, int sound);

/* `nearness` is from 0 to 1. */
void cues_add_rumble(Cues *cues, EventType type, float nearness);

/* `at` is where on the target the event happened. */
void cues_add_event(Cues *cues, const Event *event, Point at);

/* The sounds that the view's last tick made by itself. */
void cues_add_view(Cues *cues, const View *view);

/* Those, and all that the game's last step made: its events, and the hero's footfall. The cues
 * point to `theme`. */
void cues_add_game(Cues *cues, const Game *game, const View *view, const ThemeFile *theme);
