/* What a stage's stored route must show. The tests check it, and `./run routes` keeps to it.
 *
 * Every route clears its stage from the start, unhurt and with no retry. If the stage has a boss,
 * the route beats it. A stage in measures.csv needs the hold given there, and 45 seconds unless it
 * is a challenge. A route to a secret exit need only keep that hold. A mount's example needs a good
 * ride on it, unless requirements.csv has rows for that stage. */
#pragma once

#include "shipped.h"

#include <kodama/sim/events.h>

typedef enum {
    MEASURE_RIDE,
    MEASURE_STEER,
    MEASURE_TAKE,
    MEASURE_MOUNT,
    MEASURE_EVENT,
    MEASURE_COUNT
} Measure;

/* A measure is counted for each kind, or for each type of event. */
enum { MEASURE_SUBJECTS = (int)KIND_COUNT > (int)EVENT_COUNT ? KIND_COUNT : EVENT_COUNT };

/* Each number but the exit is the least that will do. */
typedef struct {
    Exit exit;
    int hold; /* ticks between two changes of the buttons */
    int ticks;
    int counts[MEASURE_COUNT][MEASURE_SUBJECTS];
} Requirements;

Requirements requirements_of(const Shipped *shipped, Exit exit);

/* Plays the route, and says how it falls short, in a text from malloc. NULL if it does not. */
char *requirements_check(const Requirements *required, const Stage *stage, const Input *route);
