/* What every blow of the hero's has in common, whether the blade, a charm or a mount deals it. */
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"
#include "loot.h"
#include "manager.h"

bool hero_spares(const World *world, const Character *character)
{
    return handle_names(world, world->run.hero.reined_mount, character) ||
           enemy_thief(world, character);
}

void hero_reward_blow(Step *step, Handle enemy, Box box)
{
    Hero *hero = hero_of(step);
    int32_t spent = (hero->dash_spent ? ABILITY_DASH : 0) | (hero->plant_spent ? ABILITY_PLANT : 0);
    if (spent & hero->has.abilities) {
        step_emit(step, EVENT_RECHARGE, step_hero(step), spent & hero->has.abilities);
    }
    hero_recharge(step);
    hero->dash_cooldown_ticks = 0;
    hero->chain_ticks = FLARE_CHAIN_TICKS;
    hero_count_head(step, enemy, box);
}

/* An enemy pays once. One that a burrow sends out never does, and a retry brings back one that had
 * been beaten by the last lantern with its DONE_REMOVED still set. */
static bool has_just_been_beaten(const Character *before, const Character *after)
{
    return (class_of(before)->info.roles & (ROLE_ENEMY | ROLE_BOSS)) == ROLE_ENEMY &&
           (after->done & ~before->done & DONE_REMOVED);
}

BlowResult hero_strike(Step *step, Character *target, Blow blow, Vec point)
{
    if (!character_alive(target) || hero_spares(step->world, target)) {
        return BLOW_MISSED;
    }
    const Character before = *target;
    Handle enemy = handle_of(step, target);
    BlowResult result = harm_strike(step, target, blow, point);
    if (result == BLOW_LANDED && (class_of(&before)->info.roles & (ROLE_ENEMY | ROLE_BOSS))) {
        hero_reward_blow(step, enemy, character_box(&before));
    }
    if (has_just_been_beaten(&before, target)) {
        loot_drop(step, class_of(&before), character_box(&before));
    }
    return result;
}
