/* The gust from the tengu lord's fan. It crosses the arena through whatever is there. A dash passes
 * through it. The stump is blown away, and breaks it unless it is a gale. */
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "tengu_lord.h"

static const Fixed SPEED = PX(4);

/* How far under the deck its foot is: a jump clears a gust, but not a gale. */
static const Fixed GUST_FOOT = PX(104);
static const Fixed GALE_FOOT = PX(16);

enum { GUST, GALE };
enum { GROW_TICKS = 18 };

void whirlwind_raise(Step *step, const Character *lord, bool is_gale)
{
    Vec feet = vec(lord->position.x + lord->facing * CELL / 2,
                   tengu_deck(step) + (is_gale ? GALE_FOOT : GUST_FOOT));
    Character whirlwind = manager_prepare(step, KIND_WHIRLWIND, feet, lord->facing);
    whirlwind.state = is_gale ? GALE : GUST;
    manager_spawn(step, &whirlwind);
}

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
        (enemy_destroy_stump(step, box) && self->state == GUST)) {
        harm_pop(step, self);
        return;
    }
    /* A dash that ends inside it has got through all the same. */
    bool meets = box_overlaps(box, character_box(world_hero(step->world)));
    self->as.whirlwind.dashed_through =
        meets && (self->as.whirlwind.dashed_through || hero_of(step)->dash_ticks > 0);
    if (meets && !self->as.whirlwind.dashed_through && self->timer == GROW_TICKS) {
        hero_take_hit(step, self->position.x);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return class_of(self)->info.poses[2 * self->state + (self->timer == GROW_TICKS)];
}

const CharacterClass whirlwind_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(36), PX(184)},
    .info.poses = WORDS("grow", "spin", "grow_gale", "gale"),
    .update = update,
    .resolve = resolve,
    .pose = pose,
};
