/* A coin. Coins trace the good line through a stage. */
#include "hero/hero.h"
#include "pickup.h"

static void touch(Step *step, Character *self)
{
    hero_gain_coins(step, 1, false);
    pickup_collect(step, self, EVENT_COIN, hero_of(step)->has.coins);
}

const CharacterClass coin_class = {
    .info.code = "O",
    .info.roles = ROLE_PICKUP,
    .info.size = {PX(32), PX(40)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .pose = idle_pose,
    .aid = no_aid,
};
