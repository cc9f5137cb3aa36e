/* A boss's stage, with the world as it is when each phase begins. test_boss_*.c hold what every
 * boss must pass; a boss's own suite uses this for what only it knows. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/stage_file.h>

enum {
    NEAR_SLOTS = 128, /* a fight uses none beyond these */
    TRY_TICKS = 30 * TICKS_PER_SECOND,
};

typedef struct {
    const char *name;
    Input route; /* empty in a test's own stage */
    Game *game;
    uint8_t *phases[FIGHT_PHASES]; /* snapshots */
} BossTest;

/* Calls `check` for each shipped stage that has a boss, whatever its name. The snapshots come from
 * its stored route, which must win the fight. */
void boss_test_each(void (*check)(BossTest *test));
void boss_test_each_of(Kind boss, void (*check)(BossTest *test));

/* The same for tests/sim/stages/NAME.csv, in which the hero starts in the arena. It needs no
 * route: each phase is reached by taking away the boss's hit points. */
void boss_test_own_stage(const char *name, void (*check)(BossTest *test));

/* Goes to the start of a phase. From there the hero is still hurt, but loses no hearts. */
void boss_test_enter_phase(BossTest *test, int phase);

const Character *boss_test_boss(const BossTest *test);
bool boss_test_is_playing(const BossTest *test);

/* Whether it is one of the things that a boss makes. */
bool is_sent_out(const Character *character);

/* One tick, after which the world must be valid. */
void boss_test_step(BossTest *test, Buttons held);

/* 50 seeded runs of random buttons, from each phase in turn. After each that leaves the fight going
 * on, the hero lets go of the buttons, and `has_needs` must come true within `patience_ticks`. */
void boss_test_random_runs(BossTest *test, bool (*has_needs)(const BossTest *test),
                           int patience_ticks);
