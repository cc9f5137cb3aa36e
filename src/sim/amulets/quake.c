/* The quake: a pogo sends a shock each way along the ground below, which stuns what stands there.
 * So does a landing in the middle of one. With jump held it bounces higher, and off bare ground
 * too. */
#include "amulets/amulets.h"
#include "hero/hero.h"
#include "safe_place.h"
#include "stun.h"

static const Fixed HIGH_POGO_SPEED = PX(16.5);
static const Fixed DEEPEST_GROUND = 3 * CELL; /* below the hero's feet */
static const Fixed SHOCK_SPEED = PX(10);
static const Fixed SHOCK_STEP = PX(12); /* up or down in a tick, which is enough for a slope */
static const Vec SHOCK_SIZE = {PX(2), PX(16)};
static const Vec TOSS = {0, PX(-6)};

enum { SHOCK_TICKS = 22 };

static bool asks_for_height(const Step *step)
{
    return world_wears(step->world, AMULET_QUAKE) && (step->held & BUTTON_JUMP);
}

/* Brings a point down onto the ground. False if it is inside a wall, or none is so near. */
static bool settle(const Step *step, Vec *point, Fixed depth)
{
    Box box = box_on_feet(*point, SHOCK_SIZE);
    if (terrain_overlaps(step->terrain, box)) {
        return false;
    }
    TerrainHit below = terrain_sweep(step->terrain, box, SIDE_BOTTOM, depth, PLANKS_ALL);
    point->y += below.distance;
    return below.blocked;
}

bool quake_meets_ground(Step *step, Box blade)
{
    const Character *hero = world_hero(step->world);
    Vec feet = hero->position;
    return asks_for_height(step) && hero->velocity.y >= 0 &&
           settle(step, &feet, blade.bottom - feet.y);
}

/* False if there is no ground for it. */
static bool start_shock(Step *step)
{
    Vec ground = world_hero(step->world)->position;
    if (!settle(step, &ground, DEEPEST_GROUND)) {
        return false;
    }
    for (int i = 0; i < SHOCK_COUNT; i++) {
        amulet_state(step)->shocks[i] = (Shock){ground, SHOCK_TICKS};
    }
    amulet_emit(step, AMULET_QUAKE, ground);
    return true;
}

Fixed quake_pogo(Step *step, Fixed plain)
{
    if (!world_wears(step->world, AMULET_QUAKE)) {
        return plain;
    }
    if (!start_shock(step) && asks_for_height(step)) {
        amulet_emit(step, AMULET_QUAKE, world_hero(step->world)->position);
    }
    return asks_for_height(step) ? HIGH_POGO_SPEED : plain;
}

/* Stuns what stands at the shock's front. False if a gate stands there. */
static bool passes_bodies(Step *step, Vec front)
{
    SlotList met;
    step_bodies(step, box_grown(box_on_feet(front, SHOCK_SIZE), SHOCK_SPEED / 2, 0), &met);
    for (int32_t i = 0; i < met.count; i++) {
        Character *other = step_edit(step, met.slots[i]);
        if (character_is_barrier(other)) {
            return false;
        }
        if (stun_affects(other) && other->stun_ticks == 0 && other->footing == FOOTING_GROUND &&
            amulet_may_strike(step->world, other)) {
            stun_by_hero(step, other, TOSS);
        }
    }
    return true;
}

static bool has_landed_in_a_pogo(const World *world)
{
    const Hero *hero = &world->run.hero;
    return hero->slash_ticks > 0 && hero->slash_aim == SLASH_DOWN && !hero->slash_landed &&
           world_hero(world)->footing == FOOTING_GROUND;
}

void quake_spread(Step *step)
{
    if (has_landed_in_a_pogo(step->world)) {
        hero_of(step)->slash_landed = true;
        start_shock(step);
    }
    for (int i = 0; i < SHOCK_COUNT; i++) {
        Shock *shock = &amulet_state(step)->shocks[i];
        if (shock->ticks == 0) {
            continue;
        }
        shock->front = vec_add(shock->front, vec(shock_heading(i) * SHOCK_SPEED, -SHOCK_STEP));
        if (--shock->ticks == 0 || !settle(step, &shock->front, 2 * SHOCK_STEP) ||
            !passes_bodies(step, shock->front)) {
            *shock = (Shock){0};
        }
    }
}
