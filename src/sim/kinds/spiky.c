/* A chestnut burr that hurts from every side and turns at ledges. A pogo bounces off it without
 * harming it, so a row of them stays a way across. */
#include "enemy.h"
#include "walking.h"

static const Fixed WALK_SPEED = PX(1.5);

static void update(Step *step, Character *self)
{
    walking_patrol(step, self, WALK_SPEED);
    walking_fall(step, self);
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.side == side_ahead(self)) {
        walking_turn(step, self, true);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    return blow.type == BLOW_POGO ? BLOW_BLOCKED : enemy_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->velocity.x != 0 ? "walk" : "stand";
}

const CharacterClass spiky_class = {
    .info.code = "S",
    .info.roles = ROLE_ENEMY,
    .info.size = {PX(40), PX(40)},
    .info.poses = WORDS("walk", "stand"),
    .body = BODY_SOLID | BODY_LOOSE | BODY_HURTS_AT_SIDES | BODY_HURTS_ON_TOP,
    .hit_points = 2,
    .update = update,
    .bump = bump,
    .hurt = hurt,
    .pose = pose,
    .aid = plain_walking_aid,
};
