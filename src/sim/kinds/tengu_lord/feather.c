/* One of the tengu lord's feathers. It shows itself, harmless, and then flies straight: at where
 * the hero is, or down. Any blow, a wall or the stump stops it. */
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "tengu_lord.h"

static const Fixed SPEED = PX(5);
static const Fixed DROP_SPEED = PX(7);

enum { POISED, HANGING, FLYING };
enum { FLIGHT_TICKS = 130 };

static void show(Step *step, Vec place, int32_t facing, int32_t state, int32_t ticks)
{
    Character feather = manager_prepare(step, KIND_FEATHER, place, facing);
    enemy_set_state(&feather, state, ticks);
    manager_spawn(step, &feather);
}

void feather_poise(Step *step, Vec place, int32_t facing, int32_t ticks)
{
    show(step, place, facing, POISED, ticks);
}

void feather_hang(Step *step, Vec place, int32_t ticks)
{
    show(step, place, 1, HANGING, ticks);
}

static Vec aim(const Step *step, const Character *self)
{
    Vec way = enemy_aim_at_hero(step, self);
    /* Within an eighth of the true length. */
    Fixed length = vec_longer_side(way) + int_min(int_abs(way.x), int_abs(way.y)) * 3 / 8;
    int32_t ticks = length / SPEED;
    return ticks == 0 ? vec(0, SPEED) : vec(way.x / ticks, way.y / ticks);
}

static void update(Step *step, Character *self)
{
    if (!enemy_time_is_up(self)) {
        return;
    }
    if (self->state == FLYING) {
        harm_pop(step, self);
        return;
    }
    self->velocity = self->state == HANGING ? vec(0, DROP_SPEED) : aim(step, self);
    self->facing = self->velocity.x < 0 ? -1 : 1;
    enemy_set_state(self, FLYING, FLIGHT_TICKS);
}

static void resolve(Step *step, Character *self)
{
    if (self->state != FLYING) {
        return;
    }
    Box box = character_box(self);
    Box arena = boss_fight(step)->arena;
    const Character *stump = world_find(step->world, hero_of(step)->stump);
    if (box.top > arena.bottom || box.right < arena.left || box.left > arena.right) {
        manager_remove(step, self);
    } else if (terrain_overlaps(step->terrain, box) ||
               (stump && box_overlaps(box, character_box(stump))) ||
               (box_overlaps(box, character_box(world_hero(step->world))) &&
                hero_take_hit(step, self->position.x))) {
        harm_pop(step, self);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    if (self->state != FLYING) {
        return self->state == POISED ? "poised" : "hanging";
    }
    Fixed across = int_abs(self->velocity.x);
    Fixed down = self->velocity.y;
    if (down > 3 * across) {
        return "down";
    }
    if (4 * down > 3 * across) {
        return "steep";
    }
    return 5 * down > across ? "slant" : "level";
}

const CharacterClass feather_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(16), PX(16)},
    .info.poses = WORDS("poised", "hanging", "level", "slant", "steep", "down"),
    .hit_points = 1,
    .update = update,
    .resolve = resolve,
    .hurt = enemy_burst,
    .pose = pose,
};
