/* How medals are shown: in a line on a stage's sign, in a tally, and on the card that awards one.
 */
#pragma once

#include "menu.h"

#include <kodama/store/stage_routes.h>

/* Where a player stands on one stage. */
typedef struct {
    MedalTimes times;
    int32_t route_time; /* of the best route; 0 if there is none */
    int32_t best;       /* the player's time that counts for a medal; 0 if there is none */
    bool has_old_best;  /* set on an earlier version of the stage */
} MedalStanding;

typedef struct {
    int stages[MEDAL_COUNT]; /* how many of those with medals stand at each */
} MedalTally;

static inline Medal medal_held(MedalStanding standing)
{
    return medal_for(standing.times, standing.best);
}

/* At the start of a line of words whose top left is `at`. */
void medal_draw(const App *app, Medal medal, Point at, int age, DrawList *list);

/* The medal, and the next time to beat. */
void medal_draw_line(const App *app, MedalStanding standing, Point at, int width, int age,
                     DrawList *list);

/* Nothing if no stage has medals. */
void medal_draw_tally(const App *app, MedalTally tally, Point at, int age, DrawList *list);

/* The part of the clear card that tells of medals. Zeroed, it takes no room. `age` counts from the
 * tick on which it shows, and is negative until then. */
typedef struct {
    MedalStanding standing;
    bool is_new; /* this run won the medal */
} MedalAward;

int medal_award_height(const MedalAward *award);
void medal_award_tick(App *app, const MedalAward *award, int age);
void medal_award_draw(const App *app, const MedalAward *award, Rect row, int age, DrawList *list);
