/* A player with a whim. Each seed gives a temperament (hurried, patient, a rider, a climber, or all
 * thumbs) and then buttons that answer what happens. The same seed in the same world presses the
 * same buttons, so the search remembers a stretch of play as its seed and its length. */
#pragma once

#include "dice.h"
#include "guide.h"

/* What a run carries from one stretch of play to the next, besides the world. */
typedef struct {
    int32_t leg;      /* of the guide's way */
    int32_t held_for; /* ticks since the buttons changed */
} Bearing;

typedef struct Temperament Temperament;

typedef struct {
    const Guide *guide;
    const Temperament *temperament;
    Dice dice;
    Bearing bearing;
    int32_t ticks; /* that it wants to play for */
    int32_t way;   /* -1, 0 or 1 */
    bool follows;  /* it takes its way from the guide */
    Handle quarry; /* a body that it tries to land on */
    Buttons held;
    int32_t move_ticks; /* left until it thinks again */
    int32_t cues;       /* what it saw on the last tick */
} Pilot;

/* With this seed the pilot starts by pressing retry. */
enum { RETRY_SEED = 0 };

Pilot pilot_make(const Guide *guide, const World *world, Bearing bearing, uint64_t seed);

/* The buttons for the world's next tick. */
Buttons pilot_press(Pilot *pilot, const World *world);
