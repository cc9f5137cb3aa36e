/* A monkey's chestnut. In its burr it is lobbed at the hero. A slash shells it and sends it back to
 * the monkey, and a shelled one harms only enemies. */
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "monkey.h"

/* It is light, so that it comes down slowly enough to be slashed. */
static const Fixed NUT_GRAVITY = PX(0.25);
static const Fixed HARMLESS_MARGIN = PX(10);
static const Fixed KERNEL_RADIUS = PX(5); /* only this much of it meets a wall */
static const Fixed STRAY_SPEED = PX(10);
static const Fixed RETURN_SPEED = PX(11);

/* The ticks that a lob takes: its usual arc, then one under a roof, then one over a wall. */
static const int32_t FLIGHT_TICKS[] = {58, 36, 80};

enum { IN_BURR, SHELLED, RETURNING };
enum { LIFE_TICKS = 3 * TICKS_PER_SECOND, SHORTEST_RETURN_TICKS = 10, FARTHEST_CELLS = 10 };

static Vec hand_of(const Character *monkey)
{
    return vec(monkey->position.x + monkey->facing * monkey->size.x / 4,
               character_box(monkey).top + KERNEL_RADIUS + 1);
}

static bool meets_wall(const Step *step, Vec middle)
{
    Box kernel =
        box_grown((Box){middle.x, middle.y, middle.x, middle.y}, KERNEL_RADIUS, KERNEL_RADIUS);
    return terrain_overlaps(step->terrain, kernel);
}

static bool arc_is_clear(const Step *step, Vec place, Vec velocity, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        velocity.y += NUT_GRAVITY;
        place = vec_add(place, velocity);
        if (meets_wall(step, place)) {
            return false;
        }
    }
    return true;
}

/* It aims where a mount will have taken its rider, so a rider must change pace or slash. */
static bool find_lob(const Step *step, const Character *monkey, Vec *velocity)
{
    Vec hand = hand_of(monkey);
    Vec way = vec_sub(box_centre(character_box(world_hero(step->world))), hand);
    way = vec(int_clamp(way.x, -FARTHEST_CELLS * CELL, FARTHEST_CELLS * CELL),
              int_clamp(way.y, -FARTHEST_CELLS * CELL, FARTHEST_CELLS * CELL));
    const Fixed paces[] = {enemy_riders_pace(step->world), 0};
    for (int pace = paces[0] == 0; pace < COUNT_OF(paces); pace++) {
        for (int i = 0; i < COUNT_OF(FLIGHT_TICKS); i++) {
            Vec lead = vec(paces[pace] * FLIGHT_TICKS[i], 0);
            *velocity = arc_velocity(vec_add(way, lead), NUT_GRAVITY, FLIGHT_TICKS[i]);
            if (arc_is_clear(step, hand, *velocity, FLIGHT_TICKS[i])) {
                return true;
            }
        }
    }
    *velocity = arc_velocity(way, NUT_GRAVITY, FLIGHT_TICKS[0]);
    return false;
}

bool chestnut_can_reach_hero(const Step *step, const Character *monkey)
{
    Vec velocity;
    return find_lob(step, monkey, &velocity);
}

static void launch(Step *step, const Character *monkey, Vec velocity, int32_t state)
{
    Character nut = manager_prepare(step, KIND_CHESTNUT, hand_of(monkey), monkey->facing);
    nut.position.y += nut.size.y / 2;
    nut.velocity = velocity;
    nut.as.chestnut.thrower = handle_of(step, monkey);
    enemy_set_state(&nut, state, LIFE_TICKS);
    manager_spawn(step, &nut);
}

void chestnut_lob_at_hero(Step *step, const Character *monkey)
{
    Vec velocity;
    find_lob(step, monkey, &velocity);
    launch(step, monkey, velocity, IN_BURR);
}

void chestnut_throw_for_hero(Step *step, const Character *monkey, Vec velocity)
{
    launch(step, monkey, velocity, SHELLED);
}

static const Character *wild_thrower(const Step *step, const Character *self)
{
    const Character *monkey = world_find(step->world, self->as.chestnut.thrower);
    return monkey && !wild_is_tame(monkey) ? monkey : NULL;
}

static Vec way_to(const Character *self, const Character *other)
{
    return vec_sub(box_centre(character_box(other)), box_centre(character_box(self)));
}

/* One that returns corrects its arc on every tick, so a good slash is never wasted. */
static void update(Step *step, Character *self)
{
    const Character *monkey = self->state == RETURNING ? wild_thrower(step, self) : NULL;
    if (monkey && vec_longer_side(way_to(self, monkey)) <= 2 * FARTHEST_CELLS * CELL) {
        self->velocity = arc_velocity(way_to(self, monkey), NUT_GRAVITY, self->timer);
    } else if (self->state == RETURNING) {
        enemy_set_state(self, SHELLED, LIFE_TICKS);
    }
    self->velocity.y += NUT_GRAVITY;
}

/* It passes the one that threw it, the mount under that one, and the hero. */
static bool passes(const Step *step, const Character *self, const Character *other)
{
    const Character *monkey = world_find(step->world, self->as.chestnut.thrower);
    if (self->state == RETURNING) {
        return other != monkey;
    }
    return other == world_hero(step->world) || other == monkey ||
           (monkey && handle_names(step->world, monkey->support, other));
}

/* True if it has met something that uses it up. */
static bool strike(Step *step, const Character *self)
{
    Box box = box_grown(character_box(self), -HARMLESS_MARGIN, -HARMLESS_MARGIN);
    Blow blow = {self->state == RETURNING ? BLOW_RETURNED_SEED : BLOW_MOUNT, self->facing};
    SlotList met;
    step_overlaps(step, box, &met);
    for (int32_t i = 0; i < met.count; i++) {
        const Character *other = &step->world->characters[met.slots[i]];
        if (other == self || passes(step, self, other)) {
            continue;
        }
        bool is_solid = other->body & BODY_SOLID;
        bool can_strike = self->state != IN_BURR && (is_solid || (other->body & BODY_AIRY));
        if ((can_strike && hero_strike(step, step_edit(step, met.slots[i]), blow,
                                       box_centre(box)) != BLOW_MISSED) ||
            is_solid) {
            return true;
        }
    }
    return false;
}

static void resolve(Step *step, Character *self)
{
    if (strike(step, self) || enemy_time_is_up(self) ||
        (self->state != RETURNING && meets_wall(step, box_centre(character_box(self))))) {
        harm_pop(step, self);
    }
}

static void touch(Step *step, Character *self)
{
    if (self->state == IN_BURR && enemy_hurt_by_touch(step, self, HARMLESS_MARGIN)) {
        harm_pop(step, self);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (self->state != IN_BURR) {
        return BLOW_MISSED;
    }
    if (blow.type != BLOW_SLASH && blow.type != BLOW_POGO) {
        harm_pop(step, self);
        return BLOW_BLOCKED;
    }
    const Character *monkey = wild_thrower(step, self);
    if (monkey) {
        Vec way = way_to(self, monkey);
        self->facing = way.x < 0 ? -1 : 1;
        enemy_set_state(self, RETURNING,
                        int_max(vec_longer_side(way) / RETURN_SPEED, SHORTEST_RETURN_TICKS));
    } else {
        self->facing = world_hero(step->world)->facing;
        self->velocity = vec(self->facing * STRAY_SPEED, -STRAY_SPEED / 2);
        enemy_set_state(self, SHELLED, LIFE_TICKS);
    }
    return BLOW_BLOCKED;
}

/* It must not hang in the air where the hero has left it. */
static bool wakes(const Character *self, Box area)
{
    (void)self;
    (void)area;
    return true;
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->state == IN_BURR ? "fly" : "shelled";
}

const CharacterClass chestnut_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(32), PX(32)},
    .info.poses = WORDS("fly", "shelled"),
    .body = BODY_AIRY | BODY_WAKES_ITSELF,
    .hit_points = 1,
    .update = update,
    .resolve = resolve,
    .touch = touch,
    .hurt = hurt,
    .wakes = wakes,
    .pose = pose,
};
