/* What bosses have in common. One is a kind like any other, whose class has
 *
 *     .info.roles = ROLES_OF_A_BOSS,
 *     .info.options = {ARENA_OPTIONS(20, 8, 0)},
 *     .info.attacks = WORDS("boar_charge", "boar_stamp", "boar_buck"),
 *
 * and hit points that FIGHT_PHASES divides. Its `update` and `pose` follow boss_fight_state: it
 * waits, harmless, until FIGHT_ENTRANCE or, after a retry, straight until FIGHT_ON. Its
 * `check_site` says what space and abilities it needs, for `kodama check` to warn of. */
#pragma once

#include "boss_site.h"
#include "enemy.h"

#define ROLES_OF_A_BOSS (ROLE_BOSS | ROLE_ENEMY | ROLE_ENDS_STAGE)

/* The first options of every boss give its arena in cells: the width, centred on the boss, and the
 * rows above and below its feet. */
enum { ARENA_WIDTH, ARENA_HEIGHT, ARENA_DEPTH, FIRST_OWN_OPTION };

#define ARENA_OPTIONS(width, height, depth)                                                        \
    {"width", OPTION_NUMBER, width, 10, 60, NULL}, {"height", OPTION_NUMBER, height, 4, 40, NULL}, \
    {                                                                                              \
        "depth", OPTION_NUMBER, depth, 0, 20, NULL                                                 \
    }

/* The state of this boss's fight. It is FIGHT_NONE while the hero fights another boss. */
static inline FightState boss_fight_state(const World *world, const Character *self)
{
    const Fight *fight = &world->run.fight;
    return self == &world->characters[fight->boss] ? (FightState)fight->state : FIGHT_NONE;
}

static inline Fight *boss_fight(Step *step)
{
    return &step->world->run.fight;
}

/* Enters the state that announces one of its `attacks`, by index. The sound is warn.ATTACK. */
void boss_warn(Step *step, Character *self, int32_t attack, int32_t state, int32_t ticks);

/* Says that the attack has begun. The sound is attack.ATTACK. */
void boss_attack(Step *step, const Character *self, int32_t attack);

/* Takes a hit point from the boss, but only during FIGHT_ON. True if that begins a new phase or the
 * defeat. */
bool boss_wound(Step *step, Character *self);

/* Destroys the hero's stump wherever it is, even above the arena. */
void boss_destroy_stump(Step *step);
