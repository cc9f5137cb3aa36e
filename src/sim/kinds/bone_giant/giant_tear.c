/* A frozen tear of the giant's. It gathers over the hero, and then falls through everything. */
#include "giant.h"
#include "harm.h"

enum { GATHERING, FALLING };

static const Fixed GRAVITY = PX(0.3);
static const Fixed FASTEST_FALL = PX(10);
static const Fixed TOUCH_MARGIN = PX(4);

static void update(Step *step, Character *self)
{
    const Character *giant = part_owner(step, self);
    if (!giant) {
        return;
    }
    if (self->state == GATHERING && giant_is_at(giant, GIANT_WARNING, GIANT_WEEP)) {
        return;
    }
    self->state = FALLING;
    self->velocity.y = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
    /* They melt when he tires, so that the way to the ember is clear. */
    if (self->position.y > giant->as.giant.home.y || giant->state >= GIANT_OPEN) {
        harm_pop(step, self);
    }
}

static void touch(Step *step, Character *self)
{
    if (self->state == FALLING) {
        enemy_hurt_by_touch(step, self, TOUCH_MARGIN);
    }
}

const CharacterClass giant_tear_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(28), PX(44)},
    .info.poses = WORDS([GATHERING] = "gather", [FALLING] = "fall"),
    .body = BODY_AIRY,
    .update = update,
    .touch = touch,
    .hurt = enemy_burst,
    .pose = state_pose,
};
