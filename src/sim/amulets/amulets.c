#include "amulets/amulets.h"

#include "hero/hero.h"
#include "wild.h"

static const struct {
    int32_t amulet;
    void (*before_moving)(Step *step);
    void (*end_tick)(Step *step);
} RULES[] = {
    {AMULET_SICKLE, sickle_strike, NULL},   {AMULET_LEAF, leaf_glide, leaf_fold_on_landing},
    {AMULET_QUAKE, NULL, quake_spread},     {AMULET_GALLOP, gallop_drive, NULL},
    {AMULET_EMBER, NULL, ember_feed_flare}, {AMULET_FORTUNE, NULL, fortune_beckon},
};

static bool is_in_force(const World *world, int32_t amulet)
{
    return world_wears(world, amulet) && world->run.state == STATE_PLAYING;
}

void amulets_before_moving(Step *step)
{
    for (int i = 0; step->world->run.amulets != 0 && i < COUNT_OF(RULES); i++) {
        if (RULES[i].before_moving && is_in_force(step->world, RULES[i].amulet)) {
            RULES[i].before_moving(step);
        }
    }
}

void amulets_end_tick(Step *step)
{
    for (int i = 0; step->world->run.amulets != 0 && i < COUNT_OF(RULES); i++) {
        if (RULES[i].end_tick && is_in_force(step->world, RULES[i].amulet)) {
            RULES[i].end_tick(step);
        }
    }
}

bool amulet_may_strike(const World *world, const Character *target)
{
    if (!character_alive(target) || !(class_of(target)->info.roles & (ROLE_ENEMY | ROLE_BOSS))) {
        return false;
    }
    bool is_friendly_mount = (target->body & BODY_RIDEABLE) && target->harmless_ticks > 0;
    return target != hero_mount(world) && !is_friendly_mount && !wild_is_tame(target) &&
           !hero_spares(world, target);
}
