/* A ridge of splinters that the great boar's stamp sends along the floor. It must be jumped, or
 * spent on the stump. */
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"

static const Fixed SPEED = PX(5);

static void update(Step *step, Character *self)
{
    (void)step;
    self->velocity.x = self->facing * SPEED;
}

static void resolve(Step *step, Character *self)
{
    Box box = character_box(self);
    if (enemy_destroy_stump(step, box) || self->velocity.x == 0 ||
        !terrain_holds(step->terrain, box)) {
        harm_pop(step, self);
    } else if (box_overlaps(box, character_box(world_hero(step->world)))) {
        hero_take_hit(step, self->position.x);
    }
}

const CharacterClass tremor_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(28), PX(32)},
    .info.poses = WORDS("idle"),
    .body = BODY_SHOT,
    .update = update,
    .resolve = resolve,
    .pose = idle_pose,
};
