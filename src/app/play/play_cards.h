/* The cards that lie over a stage in play. */
#pragma once

#include "medals.h"
#include "play_mode.h"

Scene *pause_card(App *app, Playthrough *playthrough);
Scene *away_card(void);
Scene *show_me_card(Playthrough *playthrough);

/* What a mode offers once the stage is cleared. An item whose label is NULL is left out. */
typedef struct {
    bool counts;         /* the run may be a best time */
    const Replay *rival; /* the run that was raced, or NULL */
    MedalAward award;
    const char *next_label, *leave_label;
    void (*next)(App *app, Playthrough *playthrough);
    void (*again)(App *app, Playthrough *playthrough);
} ClearChoices;

Scene *stage_clear_card(Playthrough *playthrough, ClearChoices choices);

/* The name of the run's player, or a word in place of one. It is text, and never a phrase's key. */
const char *rival_name(const Art *art, const Replay *run);
