/* The guardian: a mount takes one hit for its rider, who keeps the heart and the saddle. The mount
 * is none the worse, since it may be the only one, but it does not do so twice running. */
#include "amulets/amulets.h"
#include "hero/hero.h"
#include "manager.h"

const Character *world_guardian(const World *world)
{
    const Character *mount = world_wears(world, AMULET_GUARDIAN) ? hero_mount(world) : NULL;
    bool guards = mount && !(class_of(mount)->info.roles & ROLE_BOSS) &&
                  !handle_names(world, world->run.hero.amulet.spent_guardian, mount);
    return guards ? mount : NULL;
}

bool guardian_takes_hit(Step *step, Character *hero)
{
    if (!world_guardian(step->world)) {
        return false;
    }
    amulet_state(step)->spent_guardian = hero->support;
    hero->hurt_ticks = HERO_SAFE_TICKS;
    amulet_emit(step, AMULET_GUARDIAN, hero->position);
    return true;
}

bool guardian_holds_rider(const World *world)
{
    const Character *mount = hero_mount(world);
    return mount && world_hero(world)->hurt_ticks > 0 &&
           handle_names(world, world->run.hero.amulet.spent_guardian, mount);
}
