/* A breaker rolls along water and up the shore. It wounds nobody, but sweeps the hero along. It
 * passes over a diver, tosses what floats, and breaks on a wall, a gate or the stump. */
#include "breaker.h"

#include "enemy.h"
#include "hazard.h"
#include "hero/hero.h"
#include "manager.h"
#include "safe_place.h"
#include "water.h"

static const Fixed LEAST_HEIGHT = PX(12); /* and the step from one pose to the next */
static const Fixed COLLAPSE_SPEED = PX(8);
static const Fixed FASTEST_CLIMB = PX(12);
static const Fixed DEEPEST_DROP = 2 * CELL;
static const Fixed FOAM = PX(10); /* of its top, which is only spray */
static const Fixed SWELL_REACH = 4 * CELL;
static const Fixed SWEEP_LEAD = PX(1);
static const Fixed SWEEP_LIFT = PX(1);
static const Fixed TOSS_SPEED = PX(8);

enum { SWELLING, ROLLING, COLLAPSING };
enum { SWELL_TICKS = 40, SWEEP_TICKS = 36, DAZE_TICKS = 6 };

/* The y of the water or the ground in the column of `place`, at most `climb` above it. False at a
 * wall or over a drop. */
static bool find_surface(const Step *step, Vec place, Fixed climb, Fixed *surface)
{
    Box probe = box_on_feet(vec(place.x, place.y - climb), vec(PX(2), PX(1)));
    if (place.x < 0 || place.x >= step->stage->columns * CELL ||
        terrain_overlaps(step->terrain, probe)) {
        return false;
    }
    Fixed most = climb + DEEPEST_DROP;
    Fixed drop = terrain_sweep(step->terrain, probe, SIDE_BOTTOM, most, PLANKS_NONE).distance;
    *surface = water_surface_below(step->terrain, vec(place.x, probe.bottom), drop);
    return *surface < probe.bottom + most;
}

bool breaker_send(Step *step, Vec place, int32_t facing, BreakerShape shape)
{
    if (!find_surface(step, place, CELL, &place.y)) {
        return false;
    }
    Character breaker = manager_prepare(step, KIND_BREAKER, place, facing);
    breaker.as.breaker.full_height = shape.height;
    breaker.as.breaker.speed = shape.speed;
    breaker.as.breaker.range = shape.range;
    breaker.as.breaker.run_up = shape.run_up;
    enemy_set_state(&breaker, SWELLING, SWELL_TICKS);
    return manager_spawn(step, &breaker) != NULL;
}

static Box crest_of(const Character *self)
{
    Fixed height = self->as.breaker.height;
    return box_on_feet(self->position, vec(CELL / 2 + height / 2, int_max(height - FOAM, 0)));
}

static void collapse(Step *step, Character *self)
{
    enemy_set_state(self, COLLAPSING, 0);
    self->velocity = vec(0, 0);
    Box crest = crest_of(self);
    Vec front = vec(self->facing > 0 ? crest.right : crest.left, crest.bottom);
    step_emit_at(step, EVENT_SPLASH, self, front, 0);
}

static void roll(Step *step, Character *self)
{
    Fixed speed = self->as.breaker.speed;
    Vec next = vec(self->position.x + self->facing * speed, self->position.y);
    Fixed climb = int_max(self->as.breaker.height / 2, speed + PX(2));
    Fixed surface;
    self->as.breaker.range -= speed;
    if (self->as.breaker.range < 0 || !find_surface(step, next, climb, &surface)) {
        collapse(step, self);
        return;
    }
    self->velocity = vec(self->facing * speed, int_approach(0, surface - next.y, FASTEST_CLIMB));
    if (!water_at(step, vec(next.x, surface))) {
        int64_t loss = (int64_t)self->as.breaker.full_height * speed;
        self->as.breaker.height -= (Fixed)(loss / int_max(self->as.breaker.run_up, speed));
    }
}

static void update(Step *step, Character *self)
{
    if (self->state == SWELLING) {
        bool is_full = enemy_time_is_up(self);
        self->as.breaker.height =
            self->as.breaker.full_height * (SWELL_TICKS - self->timer) / SWELL_TICKS;
        self->state = is_full ? ROLLING : SWELLING;
        return;
    }
    if (self->state == ROLLING) {
        roll(step, self);
    } else {
        self->as.breaker.height -= COLLAPSE_SPEED;
    }
    if (self->as.breaker.height < LEAST_HEIGHT) {
        manager_remove(step, self);
    }
}

/* A hero is safe in a boat, on a ladder or a rope, and in a dash. */
static bool hero_holds_out(Step *step)
{
    const Character *support = world_find(step->world, world_hero(step->world)->support);
    return step->world->run.state != STATE_PLAYING || hero_of(step)->climbing ||
           hero_of(step)->dash_ticks > 0 || (support && support->kind == KIND_BOAT);
}

/* It lets go after a while, so that it costs a few cells and not the whole way. A mount that swims
 * is swept along with its rider still seated. */
static void sweep_hero(Step *step, Character *self)
{
    Character *hero = step_hero(step);
    Character *mount = world_steers_freely(step->world) ? manager_find(step, hero->support) : NULL;
    Box swept = mount ? enemy_box_with_rider(step->world, mount) : character_box(hero);
    if (self->as.breaker.swept_ticks == SWEEP_TICKS || !box_overlaps(crest_of(self), swept) ||
        hero_holds_out(step)) {
        return;
    }
    if (self->as.breaker.swept_ticks++ == 0) {
        step_emit_at(step, EVENT_ATTACK, self, hero->position, 0);
    }
    Fixed speed = self->facing * (self->as.breaker.speed + SWEEP_LEAD);
    if (mount) {
        mount->velocity.x = speed;
    } else {
        hero_lose_control(step, hero, vec(speed, -SWEEP_LIFT), DAZE_TICKS);
    }
}

static bool is_tossed(const Step *step, const Character *self, const Character *other)
{
    Fixed behind = (self->position.x - other->position.x) * self->facing;
    return (other->body & BODY_LOOSE) && step_slot(step, other) != HERO_SLOT && behind >= 0 &&
           behind < self->as.breaker.speed + TOSS_SPEED && !enemy_is_ridden(step->world, other) &&
           water_at(step, vec(other->position.x, other->position.y - 1));
}

static void resolve(Step *step, Character *self)
{
    if (self->state != ROLLING) {
        return;
    }
    /* The front meets the stump before it meets a hero who stands on that. */
    Box front = box_grown(crest_of(self), self->as.breaker.speed, 0);
    bool breaks = hazard_meets_stump(step->world, front);
    SlotList met;
    step_bodies(step, front, &met);
    for (int32_t i = 0; i < met.count; i++) {
        const Character *other = &step->world->characters[met.slots[i]];
        breaks |= other->kind != KIND_BOAT && character_is_barrier(other);
        if (is_tossed(step, self, other)) {
            step_edit(step, met.slots[i])->velocity.y = -TOSS_SPEED;
        }
    }
    if (breaks) {
        collapse(step, self);
    } else {
        sweep_hero(step, self);
    }
}

static Swell swell_of(const Character *self, Fixed x)
{
    Fixed way = self->position.x - x;
    int64_t near = int_max(SWELL_REACH - int_abs(way), 0);
    /* A smooth step, so that a boat neither jerks at the foot nor at the top. */
    int64_t eased = near * near / SWELL_REACH * (3 * SWELL_REACH - 2 * near) / SWELL_REACH;
    bool on_slope = near > SWELL_REACH / 5 && int_abs(way) > SWELL_REACH / 6;
    return (Swell){self->position.y - (Fixed)(self->as.breaker.height * eased / SWELL_REACH),
                   (Fixed)(self->velocity.x * eased / SWELL_REACH / 4),
                   on_slope ? int_sign(way) : 0};
}

bool breaker_swell_at(const Step *step, Vec place, Swell *swell)
{
    bool found = false;
    SlotList near;
    step_non_solids(step, box_grown(box_on_feet(place, vec(0, 0)), SWELL_REACH, CELL), &near);
    for (int32_t i = 0; i < near.count; i++) {
        const Character *other = &step->world->characters[near.slots[i]];
        if (other->kind == KIND_BREAKER && int_abs(other->position.x - place.x) < SWELL_REACH &&
            (!found || swell_of(other, place.x).surface < swell->surface)) {
            *swell = swell_of(other, place.x);
            found = true;
        }
    }
    return found;
}

/* One that has set off must not stand still out of sight. */
static bool wakes(const Character *self, Box area)
{
    (void)self;
    (void)area;
    return true;
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return class_of(self)->info.poses[int_max(self->as.breaker.height / LEAST_HEIGHT - 1, 0)];
}

const CharacterClass breaker_class = {
    .info.roles = ROLE_SPAWNED_ONLY | ROLE_SCENERY,
    .info.size = {2 * CELL, BREAKER_MOST_CELLS *CELL},
    .info.poses = WORDS("roll_1", "roll_2", "roll_3", "roll_4", "roll_5", "roll_6", "roll_7",
                        "roll_8", "roll_9", "roll_10", "roll_11", "roll_12"),
    .body = BODY_WAKES_ITSELF,
    .update = update,
    .resolve = resolve,
    .wakes = wakes,
    .pose = pose,
    .aid = wall_passing_aid,
};
