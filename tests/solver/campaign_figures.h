/* What the review and the solver find out about one stage of the campaign. Every search has a
 * budget in ticks, so each machine gets the same figures. */
#pragma once

#include <stages/measures.h>
#include <stages/shipped.h>

#include <kodama/review/review.h>

/* How many of something were found, and where the first one is. */
typedef struct {
    int count;
    Cell cell;
} Finding;

typedef struct {
    Standard standard; /* a boss's has only its name */
    bool has_boss;
    bool needs_ride, needs_weapon;

    bool is_solved;    /* if not, the figures of the review are all zero */
    bool is_cut_short; /* the review ran out of ticks, and may have missed something */
    int checks;        /* the lanterns to start from, and the bells and secret exits to get to */
    Finding unsolved, dead_ends, blind_spots;

    int32_t fair_ticks; /* of an unhurt route with a slow hand; 0 if none was found */
    int32_t window;     /* the tightest; 0 if there is no hard spot */
    Cell window_cell;
    Repeat repeat;

    int declaring_legs;
    Finding bypassed_legs; /* that can be done without something that they declare */
    Omission bypassed;     /* by the first of them */
    Rhythm rhythm;

    Pace pace;
    double difficulty;
} Figures;

/* `standard` is NULL for a stage with a boss. Each search may try `max_ticks`, and the review twice
 * as many. */
Figures figures_take(const char *name, const Standard *standard, int64_t max_ticks);
