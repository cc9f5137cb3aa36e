/* A jet of steam. It scalds the hero, but it carries a mount that can catch it, and that mount
 * shields its rider. It passes over other enemies, so it never takes away a ride. */
#include "hero/hero.h"
#include "jet.h"

/* A rider who has jumped off such a mount is shielded for as long as it stays this near above it.
 */
static const Vec SHELTER = {3 * CELL / 2, 6 * CELL};

static bool is_sheltered(const World *world)
{
    const Character *mount = hero_mount(world);
    mount = mount ? mount : world_find(world, world->run.hero.last_ride.mount);
    if (!mount || !class_of(mount)->blown || !(mount->body & BODY_RIDEABLE)) {
        return false;
    }
    Vec way = vec_sub(mount->position, world_hero(world)->position);
    return int_abs(way.x) < SHELTER.x && way.y > 0 && way.y < SHELTER.y;
}

static void resolve(Step *step, Character *self)
{
    Box blast;
    if (!jet_blast(self, &blast)) {
        return;
    }
    SlotList bodies;
    step_bodies(step, blast, &bodies);
    for (int32_t i = 0; i < bodies.count; i++) {
        const CharacterClass *class = class_of(&step->world->characters[bodies.slots[i]]);
        if (class->blown) {
            class->blown(step, step_edit(step, bodies.slots[i]), (Side)self->as.jet.side);
        }
    }
    if (!is_sheltered(step->world)) {
        hazard_hurt_hero(step, blast);
    }
}

const CharacterClass steam_class = {
    JET_CLASS,
    .info.options = {JET_OPTIONS(180, 80, 4)},
    .resolve = resolve,
    .aid = jet_aid,
};
