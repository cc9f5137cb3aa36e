/* A player with a whim. Each seed gives a temperament (hurried, patient, a rider, a climber, or all
 * thumbs) and then buttons that answer what happens. The same seed in the same world presses the
 * same buttons, so the search remembers a stretch of play as its seed and its length. */
#pragma once

#include "dice.h"
#include "guide.h"

/* What a run carries from one stretch of play to the next, besides the world. */
typedef struct {
    int32_t leg;      /* of the guide's way */
    int32_t held_for; /* ticks since the buttons changed, or NEVER_PRESSED */
} Bearing;

enum { NEVER_PRESSED = INT32_MAX };

/* All but the ticks are chances in percent. */
typedef struct {
    int32_t share, share_carried; /* that a pilot who starts on foot, or carried, is like this */
    int32_t ticks;                /* it plays for between a third of this and all of it */
    int32_t longest_move;         /* in ticks */
    int32_t follows;              /* that it goes the guide's way */
    int32_t wavers;               /* that it picks a way anew */
    int32_t hops;                 /* that it jumps with nothing in the way */
    int32_t tricks;               /* that it slashes, throws or plants on a whim */
    int32_t dashes;
    int32_t stays;  /* that it stays on whatever carries it */
    int32_t hunts;  /* that it makes for a nearby body */
    int32_t pauses; /* that it stands still */
} Temperament;

typedef struct {
    const Guide *guide;
    const Temperament *temperament;
    Dice dice;
    Bearing bearing;
    int32_t ticks; /* that it wants to play for */
    int32_t way;   /* -1, 0 or 1 */
    bool follows;  /* it takes its way from the guide */
    Cell heading;  /* the guide's way, if it follows */
    bool retries;  /* it has yet to press retry */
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
