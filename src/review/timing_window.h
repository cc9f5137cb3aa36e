/* Finds the manoeuvre that can start on the most ticks in a row of an approach. */
#pragma once

#include "approach.h"

enum {
    REACTION_TICKS = 17,
    /* No error of the modelled player misses a window this wide, so none is measured further. */
    WIDEST_WINDOW = 2 * REACTION_TICKS + 1,
    LATER_ERROR = 3, /* in ticks, of each change after the take-off */
    MAX_STOPS = 8,
};

typedef struct {
    Manoeuvre manoeuvre;
    int32_t first, ticks; /* the moments on which it can start */
    int target;           /* the index of the aim's target that it gets to */
} Window;

static inline int32_t window_middle(const Window *window)
{
    return window->first + window->ticks / 2;
}

/* Where manoeuvres landed unhurt that did not get to the target. */
typedef struct {
    Support supports[MAX_STOPS];
    Vec places[MAX_STOPS];
    int count;
} Stops;

typedef struct {
    Reviewer *reviewer;
    const Approach *approach;
    const Aim *aim;
    Stops *stops;
    Window best;          /* only one with more ticks replaces it */
    int32_t least_stride; /* between the moments that are tried first */
} WindowSearch;

/* Each returns whether it has replaced `best`. */

/* Tries one manoeuvre that is known to work at this moment. */
bool window_try_at(WindowSearch *search, Manoeuvre manoeuvre, int32_t moment);

bool window_try(WindowSearch *search, Manoeuvre manoeuvre);

/* Tries the ways to jump that a person knows, with the abilities that the hero has; or with
 * `few`, only the plainest. */
bool window_try_jumps(WindowSearch *search, int32_t way, bool few);
