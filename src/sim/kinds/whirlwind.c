/* The gust from the tengu lord's fan. It crosses the arena through whatever is there. A dash passes
 * through it, and the stump breaks it but is blown away. */
#include "harm.h"
#include "hero/hero.h"
#include "tengu_lord.h"

static const Fixed SPEED = PX(4);

enum { GROW_TICKS = 18 };
enum { DASHED_THROUGH };

static void update(Step *step, Character *self)
{
    (void)step;
    self->timer += self->timer < GROW_TICKS;
    self->velocity.x = self->timer < GROW_TICKS ? 0 : self->facing * SPEED;
}

static void resolve(Step *step, Character *self)
{
    Box box = character_box(self);
    Box arena = boss_fight(step)->arena;
    if (self->position.x < arena.left || self->position.x > arena.right ||
        enemy_uproot(step, box)) {
        harm_pop(step, self);
        return;
    }
    /* A dash that ends inside it has got through all the same. */
    bool meets = box_overlaps(box, character_box(world_hero(step->world)));
    self->memory[DASHED_THROUGH] =
        meets && (self->memory[DASHED_THROUGH] || hero_of(step)->dash_ticks > 0);
    if (meets && !self->memory[DASHED_THROUGH] && self->timer == GROW_TICKS) {
        hero_strike(step, self->position.x);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->timer < GROW_TICKS ? "grow" : "spin";
}

const CharacterClass whirlwind_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(36), PX(184)},
    .info.poses = WORDS("grow", "spin"),
    .update = update,
    .resolve = resolve,
    .pose = pose,
};
