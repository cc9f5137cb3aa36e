/* One of the great boar's litter. It runs to the wall and back to hide under its father, and it
 * bowls over the stump; but its own back is as good a step. */
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"
#include "walking.h"

static const Fixed RUN_SPEED = PX(3);
static const Fixed SPURRED_SPEED = PX(6);

enum { PEEPING, RUNNING };
enum { PEEP_TICKS = MIN_WARNING_TICKS, LIFE_TICKS = 12 * TICKS_PER_SECOND };

static void update(Step *step, Character *self)
{
    walking_fall(step, self);
    if (++self->timer < PEEP_TICKS) {
        return;
    }
    self->state = RUNNING;
    self->body |= BODY_HURTS_AT_SIDES;
    walking_go(step, self, reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED, RUN_SPEED));
    /* One that cannot get home does not stay for ever. */
    if (self->timer >= LIFE_TICKS && !enemy_is_ridden(step->world, self)) {
        harm_pop(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.side != side_ahead(self) || !contact.moving) {
        return;
    }
    if (contact.other && contact.other == world_find(step->world, hero_of(step)->stump)) {
        harm_pop(step, contact.other);
    } else if (contact.other && (class_of(contact.other)->info.roles & ROLE_BOSS) &&
               !enemy_is_ridden(step->world, self)) {
        harm_pop(step, self);
    } else {
        enemy_turn_at_bump(step, self, contact);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->state == PEEPING ? "peep" : "scamper";
}

const CharacterClass piglet_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(48), PX(36)},
    .info.poses = WORDS("peep", "scamper"),
    .body = BODY_SOLID | BODY_RIDEABLE | BODY_LOOSE,
    .hit_points = 1,
    .update = update,
    .bump = bump,
    .hurt = enemy_take_hit,
    .pose = pose,
    .aid = walking_aid,
};
