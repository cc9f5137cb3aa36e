/* What a stage is like to play: where it traps, where it is hard, what each leg needs, and its
 * pace. docs/programmers/review-internals.md explains how each is found.
 *
 *     Review review = review_stage(stage, &(ReviewOptions){.max_ticks = REVIEW_TICKS});
 *     ... review.traps[i].cell ...
 *     review_free(&review);
 *
 * A call blocks, and only reads the stage, so it may run on any thread. The same stage and
 * `max_ticks` give the same review, unless the clock or `cancel` cuts it short. */
#pragma once

#include <kodama/sim/omission.h>
#include <kodama/solver/solver.h>

enum {
    REVIEW_TICKS = 20000000, /* enough for a stage of the campaign */
    HARD_WINDOW = 30,        /* a take-off with a smaller window is a hard spot */
    MAX_DIFFICULTY = 10,
};

/* A place that the hero can get to alive, and from which no way on was found. */
typedef struct {
    Cell cell;
    int32_t lost_mount; /* the slot of the mount whose loss makes it one, or 0 */
    bool is_proved;
    bool retry_frees; /* if not, it is a dead end */
    Route route;      /* from the stage's start to there */
} Trap;

/* A take-off that has to be timed. */
typedef struct {
    Cell cell;
    int32_t window; /* the ticks in a row on which the most forgiving way past can start */
    Route route;    /* from the stage's start, to the end of that way */
} HardSpot;

/* Where the hero must commit before the landing, or the danger, is in the 4:3 view. */
typedef struct {
    Cell cell;
    Route route; /* from the stage's start, to the landing */
} BlindSpot;

/* A way through a leg without something that the leg offers. It is a route on the stage with that
 * taken out. */
typedef struct {
    Omission without;
    int32_t lantern;   /* the slot, in the whole stage, of the lantern that it starts at; or 0 */
    int32_t abilities; /* that it starts with */
    Route route;
} Bypass;

/* From the start or a lantern, to the next lantern or the goal. */
typedef struct {
    Cell from, to;
    double difficulty;
    OmissionSet needs;    /* each kind and ability without which no way through was found */
    OmissionSet declared; /* what the maker says that it needs */
    Bypass *bypasses;
    int bypass_count, bypass_capacity;
} Leg;

typedef struct {
    int32_t longest_wait; /* in ticks, along the fastest route */
    Cell wait_cell;
    int32_t empty_percent; /* of the way, with no enemy in view but the hero's mount */
    bool met[KIND_COUNT];  /* the kinds of enemy that came into view */
} Pace;

/* In the order that they are worked on. */
typedef enum {
    REVIEW_ROUTE,
    REVIEW_HARD_SPOTS,
    REVIEW_TRAPS,
    REVIEW_LEGS,
    REVIEW_FASTEST,
    REVIEW_DONE,
} ReviewPart;

/* If the verdict is not VERDICT_SOLVED, only `reason` and `obstacle` say more. */
typedef struct {
    Verdict verdict;
    Reason reason;
    Obstacle obstacle;

    Route fastest;
    double difficulty; /* from 0 to MAX_DIFFICULTY, in tenths */
    Trap *traps;
    HardSpot *hard_spots; /* the tightest first */
    BlindSpot *blind_spots;
    Leg *legs;
    int trap_count, hard_spot_count, blind_spot_count, leg_count;
    int trap_capacity, hard_spot_capacity, blind_spot_capacity;
    Pace pace;

    ReviewPart part;             /* under way */
    bool cut_short[REVIEW_DONE]; /* the parts that ran out of time or of ticks */
    int64_t simulated;
    double seconds;
} Review;

typedef struct {
    int64_t max_ticks; /* to simulate in all; 0 for no limit */
    double seconds;    /* 0 for no limit */
    int32_t threads;
    Route known;          /* buttons that may clear the stage, for when the search finds none */
    bool difficulty_only; /* it stops once that is known */

    const atomic_bool *cancel; /* set it from any thread to stop soon; may be NULL */
    /* Called on the calling thread after each finding, and about ten times a second; may be NULL.
     */
    void (*on_progress)(void *context, const Review *so_far);
    void *context;
} ReviewOptions;

Review review_stage(const Stage *stage, const ReviewOptions *options);
void review_free(Review *review);

int review_dead_end_count(const Review *review);

/* Whether a way through the leg was found without something that it is declared to need. */
bool leg_misses_declared(const Leg *leg, const Bypass *bypass);

/* Takes the bypass's omission out of the stage, and returns how its route starts there. */
Start bypass_prepare(const Bypass *bypass, Stage *stage);

const char *review_part_name(ReviewPart part); /* such as "hard spots" */
