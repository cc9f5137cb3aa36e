/* A spitter's seed: a slow shot, and a moving step. It bursts at any touch but one from above, and
 * harms what it flies into. A slash sends it back, fast, and harmless to the hero. */
#include "enemy.h"
#include "harm.h"

static const Fixed SPEED = PX(2);
static const Fixed SPURRED_SPEED = PX(5);
static const Fixed RETURNED_SPEED = PX(8);
static const Fixed RETURNED_RANGE = 12 * CELL;

enum { SPAT, RETURNED };

static void update(Step *step, Character *self)
{
    Fixed speed = reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED, SPEED);
    speed = self->state == RETURNED ? RETURNED_SPEED : speed;
    self->velocity.x = self->facing * speed;
    self->as.seed.range -= speed;
    if (self->as.seed.range < 0) {
        harm_pop(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.side == SIDE_TOP) {
        return;
    }
    if (contact.other && contact.side == side_ahead(self)) {
        Blow blow = {self->state == RETURNED ? BLOW_RETURNED_SEED : BLOW_SEED, self->facing};
        harm_strike(step, contact.other, blow,
                    box_centre(box_beside(character_box(self), contact.side, 0)));
    }
    harm_pop(step, self);
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (blow.type == BLOW_SLASH && blow.direction != 0) {
        self->facing = blow.direction;
        self->body &= ~BODY_HURTS_AT_SIDES;
        self->state = RETURNED;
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
