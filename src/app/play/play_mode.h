/* Why a stage is being played: as part of the campaign, as a floor of the caves, or for its own
 * sake. The play scene and its cards are the same for all, and ask the mode wherever they differ.
 * To add a mode, fill in a PlayMode, open a Playthrough, give it the mode, and call play_scene. */
#pragma once

#include "scene.h"

/* Keys of phrases. An item whose label is NULL is left out of its menu. */
typedef struct {
    const char *retry, *restart;
    const char *keep; /* copies something of this run to a file */
} ModeLabels;

struct PlayMode {
    const char *leave_label; /* NULL for the usual one */
    bool always_assists;     /* rewind and "Show me" need not be chosen in Options */
    bool is_race;            /* the ghost and the timer show whatever Options say */
    bool is_untimed;         /* no clock shows, and the goal leads out at once, with no end card */
    bool pause_stays_open;   /* while the player looks at another window */
    bool skips_speech;       /* nobody speaks unasked */
    /* After each tick of play. `before` is the run before that tick's step, or NULL if the rules
     * took no step, as when time runs back. */
    void (*follow)(Playthrough *playthrough, const Run *before);
    void (*restart)(Playthrough *playthrough);
    ModeLabels (*labels)(const Playthrough *playthrough);
    Scene *(*end_card)(App *app, Playthrough *playthrough); /* once play_is_over */
    /* The rest may be NULL. */
    bool (*is_out_of_tries)(const Playthrough *playthrough);
    /* A time that always shows, in place of the stage's own. */
    int32_t (*clock)(const Playthrough *playthrough);
    void (*keep)(Playthrough *playthrough);
    /* A card of the mode's own, and the item that opens it from the pause. */
    Scene *(*card)(App *app, Playthrough *playthrough);
    const char *card_label;
    /* The player has read a speech to its end, or has skipped it. */
    void (*talked_to)(App *app, Playthrough *playthrough, const Placement *speaker);
    void (*reloaded)(Playthrough *playthrough); /* a new version of the file is in play */
    void (*draw_tag)(const Playthrough *playthrough, DrawList *list);
    void (*release)(void *mode_state);
};

/* Whether the stage is cleared, or the hero has died and no retry follows. */
static inline bool play_is_over(const Playthrough *playthrough)
{
    const PlayMode *mode = playthrough->mode;
    if (playthrough_state(playthrough) == STATE_DEAD) {
        return mode && mode->is_out_of_tries && mode->is_out_of_tries(playthrough);
    }
    return playthrough_state(playthrough) == STATE_CLEARED;
}
