/* A boss's stage, with the world as it is when each phase begins. Those come from playing
 * tests/stages/NAME.input.csv, so nothing here knows any boss. test_boss_*.c hold the trials that
 * every boss must pass; a boss's own suite uses this for what only it knows. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/stage_file.h>

enum {
    CAMPAIGN_BOSSES = 3,
    NEAR_SLOTS = 128, /* a fight uses none beyond these */
    TRY_TICKS = 30 * TICKS_PER_SECOND,
};

typedef struct {
    char *name;
    StageFile file;
    Input route;
    Game *game;
    uint8_t *phases[FIGHT_PHASES]; /* snapshots */
} Trial;

/* `name` is as in "1-4". Fails the test unless the route wins the fight. */
void trial_open(Trial *trial, const char *name);
void trial_close(Trial *trial);

/* Opens the stage that ends each world of the campaign, tries it and closes it. */
void trial_each_boss(void (*try)(Trial *trial));

/* Goes to the start of a phase. From there the hero is still hurt, but loses no hearts. */
void trial_enter_phase(Trial *trial, int phase);

const Character *trial_boss(const Trial *trial);
bool trial_is_playing(const Trial *trial);

/* Whether it is one of the things that a boss makes. */
bool is_sent_out(const Character *character);

/* One tick, after which the world must be valid. */
void trial_step(Trial *trial, Buttons held);

/* 50 seeded runs of random buttons, from each phase in turn. After each that leaves the fight going
 * on, the hero lets go of the buttons, and `has_needs` must come true within `patience_ticks`. */
void trial_random_runs(Trial *trial, bool (*has_needs)(const Trial *trial), int patience_ticks);
