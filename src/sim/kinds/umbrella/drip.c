/* A scalding drop from an umbrella's rim. Any blow bursts it. */
#include "enemy.h"
#include "harm.h"
#include "water.h"

static const Fixed ACCELERATION = PX(0.25);
static const Fixed FALL_SPEED = PX(7);

enum { LIFE_TICKS = 2 * TICKS_PER_SECOND };

static void update(Step *step, Character *self)
{
    self->velocity.y = int_min(self->velocity.y + ACCELERATION, FALL_SPEED);
    if (++self->timer > LIFE_TICKS || water_at(step, self->position)) {
        harm_pop(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    (void)contact;
    harm_pop(step, self);
}

static void touch(Step *step, Character *self)
{
    if (enemy_hurt_by_touch(step, self, PX(2))) {
        harm_pop(step, self);
    }
}

const CharacterClass drip_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(16), PX(20)},
    .info.poses = WORDS("idle"),
    .body = BODY_SHOT | BODY_AIRY,
    .update = update,
    .bump = bump,
    .touch = touch,
    .hurt = enemy_burst,
    .pose = idle_pose,
};
