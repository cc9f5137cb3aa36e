/* What bosses have in common. One is a kind like any other, whose class has
 *
 *     .info.roles = ROLES_OF_A_BOSS,
 *     .info.options = {BOSS_OPTIONS(20, 8, 0, WOUNDS)},
 *     .info.attacks = WORDS("boar_charge", "boar_stamp", "boar_buck"),
 *
 * and WOUNDS hit points, which FIGHT_PHASES divides. Its `update` and `pose` follow
 * boss_fight_state: it waits, harmless, until FIGHT_ENTRANCE or, after a retry, straight until
 * FIGHT_ON. Its `check_site` says what space and abilities it needs, for `kodama check` to warn of.
 */
#pragma once

#include "boss_site.h"
#include "enemy.h"

#define ROLES_OF_A_BOSS (ROLE_BOSS | ROLE_ENEMY | ROLE_ENDS_STAGE)

/* The first options of every boss. Three give its arena in cells: the width, centred on the boss,
 * and the rows above and below its feet. `hits` is the same as the class's hit points. */
enum { ARENA_WIDTH, ARENA_HEIGHT, ARENA_DEPTH, BOSS_HITS, BOSS_THEN, FIRST_OWN_OPTION };

/* What its defeat does. Left to itself, it opens the way if an `on` or an `off` names it. */
enum { THEN_AUTO, THEN_CLEAR, THEN_CONTINUE };

#define BOSS_OPTIONS(width, height, depth, hits)                                           \
    [ARENA_WIDTH] = {"width", OPTION_NUMBER, .fallback = (width), .min = 10, .max = 60},   \
    [ARENA_HEIGHT] = {"height", OPTION_NUMBER, .fallback = (height), .min = 4, .max = 40}, \
    [ARENA_DEPTH] = {"depth", OPTION_NUMBER, .fallback = (depth), .min = 0, .max = 20},    \
    [BOSS_HITS] = {"hits", OPTION_NUMBER, .fallback = (hits), .min = 1, .max = 60},        \
    [BOSS_THEN] = {"then", OPTION_CHOICE, .choices = WORDS("auto", "clear", "continue")}

/* Gives a boss that is about to start the hit points that its stage asks for. */
void boss_set_health(const Placement *placement, Character *self);

/* Whether its last wound took it into another phase. */
bool boss_has_just_changed_phase(const Character *self);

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

/* For an arena with no floor: a hero who falls out of it is put back, as by thorns. */
void boss_catch_fall(Step *step);
