/* The gallop: with the reins held, a dash is the mount's. It flies level, as the hero's does, and
 * bowls over what is in the way. Without the reins the dash is the hero's own. */
#include "amulets/amulets.h"
#include "enemy.h"
#include "hero/hero.h"
#include "manager.h"

static const Fixed GALLOP_SPEED = PX(14);
static const Fixed CANTER_SPEED = PX(4); /* what a mount is left with */

enum { GALLOP_TICKS = 14, COOLDOWN_TICKS = 50 };

/* The mount under the reins, unless it is a statue, a boss or a boss's creature. */
static Character *able_mount(Step *step)
{
    Character *mount =
        hero_of(step)->holds_reins ? manager_find(step, step_hero(step)->support) : NULL;
    int32_t roles = mount ? class_of(mount)->info.roles : 0;
    bool able = (roles & (ROLE_MOUNT | ROLE_WILD)) && !(roles & ROLE_STATIONARY) &&
                !(mount->body & BODY_ATTACHED);
    return able ? mount : NULL;
}

bool gallop_takes_dash(Step *step)
{
    const Character *mount = world_wears(step->world, AMULET_GALLOP) ? able_mount(step) : NULL;
    AmuletState *state = amulet_state(step);
    if (mount && hero_pressed(step, BUTTON_DASH, ABILITY_DASH) &&
        state->gallop_cooldown_ticks == 0) {
        state->gallop_ticks = GALLOP_TICKS;
        state->gallop_cooldown_ticks = COOLDOWN_TICKS;
        amulet_emit(step, AMULET_GALLOP, mount->position);
    }
    return mount != NULL;
}

void gallop_drive(Step *step)
{
    AmuletState *state = amulet_state(step);
    state->gallop_cooldown_ticks -= state->gallop_cooldown_ticks > 0;
    Character *mount = state->gallop_ticks > 0 ? able_mount(step) : NULL;
    if (!mount) {
        state->gallop_ticks = 0;
        return;
    }
    mount->facing = world_hero(step->world)->facing;
    mount->velocity.x = mount->facing * (--state->gallop_ticks > 0 ? GALLOP_SPEED : CANTER_SPEED);
    /* One that stands keeps its weight, by which it follows a slope down. */
    if (mount->footing == FOOTING_AIR) {
        mount->velocity.y = 0;
    }
    enemy_ram_ahead(step, mount);
}
