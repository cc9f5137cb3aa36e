/* A mushroom that walks until it bumps into something, sinks gently off ledges, and floats. */
#include "drift.h"
#include "enemy.h"
#include "walking.h"
#include "water.h"

static const Fixed WALK_SPEED = PX(2);
static const Fixed SPURRED_SPEED = PX(7);
static const Fixed SINK_SPEED = PX(4);
static const Fixed FLOAT_DEPTH = PX(20);

enum { DRY, AFLOAT };

static void update(Step *step, Character *self)
{
    walking_go(step, self, reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED, WALK_SPEED));
    /* Only a spring sends it up; from the top of that it sinks as it always does. */
    self->velocity.y = self->velocity.y < 0 ? self->velocity.y + GRAVITY : SINK_SPEED;
    bool afloat = water_float(step, self, FLOAT_DEPTH);
    if (afloat && self->state == DRY) {
        water_splash(step, self, vec(self->position.x, self->position.y - FLOAT_DEPTH));
    }
    self->state = afloat ? AFLOAT : DRY;
}

static const char *pose(const World *world, const Character *self)
{
    if (self->state == AFLOAT) {
        return "swim";
    }
    if (self->footing == FOOTING_AIR) {
        return "glide";
    }
    if (enemy_is_ridden(world, self)) {
        return enemy_is_reined(world, self) ? "spurred" : "ridden";
    }
    return self->velocity.x != 0 ? "walk" : "stand";
}

const CharacterClass walker_class = {
    .info.code = "W",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(40), PX(40)},
    .info.poses = WORDS("walk", "stand", "glide", "swim", "ridden", "spurred"),
    .body = BODY_MOUNT | BODY_LOOSE,
    .hit_points = 1,
    .drifting = &DRIFTING_GLIDES,
    .update = update,
    .bump = enemy_turn_at_bump,
    .hurt = enemy_take_hit,
    .pose = pose,
    .aid = plain_walking_aid,
};
