/* A spitter's seed: a slow shot, and a moving step. It bursts at any touch but one from above, and
 * harms what it flies into. A slash sends it back, fast, and harmless to the hero. So is one
 * that is spat for the statue's rider. */
#include "seed.h"

#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"

static const Fixed SPEED = PX(2);
static const Fixed SPURRED_SPEED = PX(5);
static const Fixed RETURNED_SPEED = PX(8);
static const Fixed RETURNED_RANGE = 12 * CELL;
/* An aimed seed starts faster by this much for each of these ticks, and slows to the usual speed.
 */
static const Fixed AIMED_SLOWING = PX(0.375);

enum { AIMED_TICKS = 24 };

static void update(Step *step, Character *self)
{
    Fixed speed = reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED, SPEED);
    if (self->state == SEED_RETURNED) {
        speed = RETURNED_SPEED;
    } else if (self->state == SEED_AIMED) {
        self->timer += self->timer < AIMED_TICKS;
        speed += (AIMED_TICKS - self->timer) * AIMED_SLOWING;
        self->body &= ~BODY_HURTS_AT_SIDES;
    }
    self->velocity.x = self->facing * speed;
    self->as.seed.range -= speed;
    if (self->as.seed.range < 0) {
        harm_pop(step, self);
    }
}

/* Of two seeds that meet, the tougher flies on. The one that carries the hero is the toughest. */
static int32_t toughness(const World *world, const Character *self)
{
    bool carries = enemy_is_ridden(world, self) || enemy_keeps_pace(world, self);
    return carries ? 2 : self->state == SEED_AIMED;
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.side == SIDE_TOP) {
        return;
    }
    if (contact.other && contact.other->kind == self->kind) {
        int32_t lead = toughness(step->world, self) - toughness(step->world, contact.other);
        if (lead >= 0) {
            harm_pop(step, contact.other);
        }
        if (lead > 0) {
            return;
        }
    } else if (contact.other && contact.side == side_ahead(self)) {
        Blow blow = {self->state == SEED_RETURNED ? BLOW_RETURNED_SEED : BLOW_SEED, self->facing};
        Vec point = box_centre(box_beside(character_box(self), contact.side, 0));
        if (self->state == SEED_SPAT) {
            harm_strike(step, contact.other, blow, point);
        } else {
            hero_strike(step, contact.other, blow, point);
        }
    }
    harm_pop(step, self);
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (blow.type == BLOW_SLASH && blow.direction != 0) {
        self->facing = blow.direction;
        self->body &= ~BODY_HURTS_AT_SIDES;
        self->state = SEED_RETURNED;
        self->as.seed.range = RETURNED_RANGE;
        return BLOW_BLOCKED;
    }
    harm_pop(step, self);
    return blow.type == BLOW_SHIELD ? BLOW_BLOCKED : BLOW_LANDED;
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    (void)self;
    return "fly";
}

const CharacterClass seed_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(36), PX(20)},
    .info.poses = WORDS("fly"),
    .body = BODY_MOUNT,
    .hit_points = 1,
    .update = update,
    .bump = bump,
    .hurt = hurt,
    .perish = harm_pop,
    .pose = pose,
};
