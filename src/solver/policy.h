/* A random policy that plays the game. Its seed chooses a style of play, such as hurrying, waiting,
 * riding or climbing, and then buttons that answer what happens. The same seed in the same world
 * presses the same buttons, so the search stores a segment of play as only its seed and its
 * length. */
#pragma once

#include "heuristic.h"
#include "rng.h"

/* What one segment's policy hands on to the next, besides the world. */
typedef struct {
    int32_t leg;      /* of the heuristic's way */
    int32_t held_for; /* ticks since the buttons changed, or NEVER_PRESSED */
} PolicyMemory;

enum { NEVER_PRESSED = INT32_MAX };

/* Every field but the two in ticks is a chance in percent. */
typedef struct {
    int32_t share, share_carried; /* of this style, for a start on foot or carried */
    int32_t ticks;                /* it plays for between a third of this and all of it */
    int32_t longest_move;         /* in ticks */
    int32_t follows;              /* that it goes the way that the heuristic points */
    int32_t turns;                /* that it picks a way anew */
    int32_t hops;                 /* that it jumps with nothing in the way */
    int32_t experiments;          /* that it slashes, throws or plants for no reason */
    int32_t dashes;
    int32_t stays;  /* that it stays on whatever carries it */
    int32_t chases; /* that it goes for a nearby body */
    int32_t pauses; /* that it stands still */
    int32_t fights; /* that it strikes at the enemies that it goes for or passes */
} PlayStyle;

typedef struct {
    const Heuristic *heuristic;
    const PlayStyle *style;
    Rng rng;
    PolicyMemory memory;
    int32_t ticks; /* for how long it wants to play */
    int32_t way;   /* -1, 0 or 1 */
    bool follows;  /* it takes its way from the heuristic */
    Cell heading;  /* the heuristic's way, if it follows that */
    bool retries;  /* it has yet to press retry */
    Handle chased; /* a body that it tries to land on, or to strike */
    bool fights;
    Buttons held;
    int32_t move_ticks; /* left until it decides again */
    int32_t sensed;     /* the SENSED_ flags of the last tick */
} Policy;

/* With this seed the policy starts by pressing retry. */
enum { RETRY_SEED = 0 };

Policy policy_make(const Heuristic *heuristic, const World *world, PolicyMemory memory,
                   uint64_t seed);

/* The buttons for the world's next tick. */
Buttons policy_press(Policy *policy, const Game *game);
