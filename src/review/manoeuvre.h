/* What a player presses from a take-off to the landing, and what comes of it. */
#pragma once

#include "reviewer.h"

enum {
    CHANGE_TICKS = 8, /* a person changes buttons at most once in this many */
    FULL_JUMP_TICKS = 30,
    MAX_TARGETS = 6,
};

/* Each number is the tick of a change, counted from the take-off. 0 means never. */
typedef struct {
    int32_t way;    /* -1, 0 or 1 */
    Buttons extra;  /* held at the take-off too */
    int32_t jump;   /* until which jump is held */
    int32_t let_go; /* of the direction */
    int32_t dash, plant;
    /* If this has any ticks, it is played in place of all that. */
    Route recorded;
    int32_t lateness; /* of every change after the take-off */
} Manoeuvre;

/* Whether its changes are as far apart as a person needs. */
bool manoeuvre_is_humane(const Manoeuvre *manoeuvre);

/* Where a manoeuvre should end. */
typedef struct {
    Support from;
    Support targets[MAX_TARGETS]; /* any of them will do */
    int target_count;
    /* Where a target is `from` itself, or there is none, the hero must get past this going `way`.
     */
    Vec mark;
    int32_t way;
    int32_t most_ticks;
} Aim;

typedef enum {
    OUTCOME_ARRIVED,
    OUTCOME_ELSEWHERE, /* unhurt, on another support or with no end in time */
    OUTCOME_HURT,
} Outcome;

typedef struct {
    Outcome outcome;
    int target;      /* the index of the one that it arrived at */
    Support support; /* that it ended on */
    int32_t ticks;
} Trial;

/* Plays it from the world that the reviewer's game holds, and leaves the game where it ends. */
Trial manoeuvre_try(Reviewer *reviewer, const Manoeuvre *manoeuvre, const Aim *aim);

/* Adds its first ticks to the route. */
void manoeuvre_append(Route *route, const Manoeuvre *manoeuvre, int32_t ticks);

static inline Buttons buttons_toward(int32_t way)
{
    return way == 0 ? 0 : way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static inline bool game_harmed_hero(const Game *game)
{
    return game->world.run.state == STATE_DEAD || events_include(&game->events, EVENT_HURT) ||
           events_include(&game->events, EVENT_RETURN);
}
