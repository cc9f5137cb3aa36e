/* The card before, between and after the stages of a timed run: its splits beside the best run's,
 * and where to go on. */
#pragma once

#include "course.h"
#include "scene.h"

typedef struct {
    CampaignState *state;
    Course course;
    const char *title;
    const TimedRun *run, *best; /* both are copied; either may be no run */
    void (*enter)(App *app, CampaignState *state, Course course, int place);
} SplitsOffer;

/* `playthrough` is the stage that has just ended, or NULL over the map. */
Scene *splits_card(Playthrough *playthrough, SplitsOffer offer);
