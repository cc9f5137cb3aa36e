/* A hidden bell, which rewards a harder way through the stage. */
#include "hero/hero.h"
#include "pickup.h"

static void touch(Step *step, Character *self)
{
    hero_of(step)->has.bells++;
    pickup_collect(step, self, EVENT_BELL, hero_of(step)->has.bells);
}

const CharacterClass bell_class = {
    .info.code = "E",
    .info.roles = ROLE_PICKUP | ROLE_PRIZE,
    .info.size = {PX(32), PX(40)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .pose = idle_pose,
    .aid = no_aid,
};
