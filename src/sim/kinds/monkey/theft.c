/* A monkey leaps onto a free mount, gallops away from the hero, and lobs from its back.
 *
 * A theft never costs the stage its mount. The thief turns at ledges, stays near the place of the
 * theft, and tires of it. A mount that falls all the same is put back at that place. */
#include "collision/body.h"
#include "manager.h"
#include "monkey.h"
#include "walking.h"

static const Fixed FASTEST_LEAP = PX(9);
static const Fixed LONGEST_DROP = CELL; /* of a stolen mount, before it is put back */
static const Fixed LEVEL_MARGIN = PX(12);

enum { LEAP_ATTACK = 1 }; /* in the class's `attacks` */
enum { REACH_CELLS = 5, REACH_ABOVE_CELLS = 2, GETAWAY_CELLS = 4 };
enum {
    CROUCH_TICKS = 24,
    LEAP_TICKS = 40,
    FEWEST_STEERING_TICKS = 3,
    JEER_TICKS = 36,
    THEFT_TICKS = 3 * TICKS_PER_SECOND,
    REST_TICKS = 6 * TICKS_PER_SECOND, /* in which the hero can take the mount */
};

static bool is_free_mount(Step *step, const Character *other)
{
    int32_t roles = class_of(other)->info.roles & (ROLE_MOUNT | ROLE_STATIONARY);
    return roles == ROLE_MOUNT &&
           (other->body & (BODY_RIDEABLE | BODY_ATTACHED)) == BODY_RIDEABLE &&
           !enemy_keeps_pace(step->world, other) && !enemy_is_ridden(step->world, other) &&
           !step_has_body(step, box_beside(character_box(other), SIDE_TOP, CELL), other);
}

static Vec way_to_saddle(const Character *self, const Character *mount)
{
    return vec_sub(vec(mount->position.x, character_box(mount).top), self->position);
}

static bool leap_is_clear(const Step *step, const Character *self, Vec way)
{
    Box box = character_box(self);
    Vec velocity = arc_velocity(way, GRAVITY, LEAP_TICKS);
    for (int32_t tick = 0; tick < LEAP_TICKS; tick++) {
        velocity.y += GRAVITY;
        box = box_moved(box, velocity);
        /* A graze of a corner or a roof does not spoil it. */
        if (terrain_overlaps(step->terrain, box_grown(box, -self->size.x / 3, -self->size.y / 3))) {
            return false;
        }
    }
    return true;
}

static void crouch(Step *step, Character *self, Handle mount)
{
    self->as.monkey.mount = mount;
    enemy_set_state(self, MONKEY_CROUCHING, CROUCH_TICKS);
    step_emit(step, EVENT_WARN, self, LEAP_ATTACK);
}

bool theft_begin(Step *step, Character *self)
{
    if (self->as.monkey.mischief_ticks > 0 || self->footing != FOOTING_GROUND) {
        return false;
    }
    Box reach = box_grown(character_box(self), REACH_CELLS * CELL, REACH_CELLS * CELL);
    reach.top = self->position.y - REACH_ABOVE_CELLS * CELL;
    SlotList near;
    step_bodies(step, reach, &near);
    const Character *best = NULL;
    for (int32_t i = 0; i < near.count; i++) {
        const Character *other = &step->world->characters[near.slots[i]];
        if (is_free_mount(step, other) && body_prefers(self, other, best) &&
            leap_is_clear(step, self, way_to_saddle(self, other))) {
            best = other;
        }
    }
    if (best) {
        self->facing = best->position.x < self->position.x ? -1 : 1;
        crouch(step, self, handle_of(step, best));
    }
    return best != NULL;
}

/* It leaps at the mount that it has chosen, or with none back to its perch. */
static Vec way_to_goal(const Step *step, const Character *self)
{
    const Character *mount = world_find(step->world, self->as.monkey.mount);
    return mount ? way_to_saddle(self, mount) : vec_sub(self->as.monkey.perch, self->position);
}

void theft_crouch(Step *step, Character *self)
{
    if (!enemy_time_is_up(self)) {
        return;
    }
    const Character *mount = world_find(step->world, self->as.monkey.mount);
    if (self->footing == FOOTING_GROUND && !(mount && is_free_mount(step, mount))) {
        /* The hero got there first. */
        self->as.monkey.mount = (Handle){0};
        enemy_set_state(self, MONKEY_SITTING, 0);
        return;
    }
    Vec way = way_to_goal(step, self);
    way.y = int_clamp(way.y, -2 * REACH_CELLS * CELL, REACH_CELLS * CELL);
    self->velocity.y = arc_velocity(way, GRAVITY, LEAP_TICKS).y;
    self->as.monkey.mischief_ticks = REST_TICKS;
    enemy_set_state(self, MONKEY_LEAPING, LEAP_TICKS);
    step_emit(step, EVENT_ATTACK, self, LEAP_ATTACK);
    theft_leap(step, self);
}

void theft_leap(Step *step, Character *self)
{
    const Character *mount = world_find(step->world, self->as.monkey.mount);
    Fixed way = way_to_goal(step, self).x;
    Fixed speed =
        way / int_max(self->timer, FEWEST_STEERING_TICKS) + (mount ? mount->velocity.x : 0);
    self->velocity.x = int_clamp(speed, -FASTEST_LEAP, FASTEST_LEAP);
    self->facing = int_abs(way) > self->size.x ? int_sign(way) : self->facing;
    self->body |= mount && way_to_saddle(self, mount).y > 0 ? BODY_DROPPING : 0;
    enemy_time_is_up(self);
}

static bool put_back(Step *step, Character *character, Vec feet)
{
    if (!step_is_free(step, box_on_feet(feet, character->size), character)) {
        return false;
    }
    step_emit(step, EVENT_POP, character, 0);
    body_shift(step, character, vec_sub(feet, character->position));
    body_leave_footing(character);
    character->velocity = vec(0, 0);
    step_emit(step, EVENT_POP, character, 0);
    return true;
}

bool theft_return_to_perch(Step *step, Character *self)
{
    Vec perch = self->as.monkey.perch;
    return perch.x != 0 && terrain_holds(step->terrain, box_on_feet(perch, self->size)) &&
           put_back(step, self, perch);
}

bool theft_is_under_way(const World *world, const Character *self)
{
    const Character *mount = world_find(world, self->as.monkey.loot);
    return mount && enemy_thief(world, mount) == self;
}

static void steal(Step *step, Character *self, Character *mount)
{
    mount->thief = handle_of(step, self);
    self->as.monkey.loot = handle_of(step, mount);
    self->as.monkey.loot_place = mount->position;
    self->as.monkey.loot_facing = mount->facing;
    self->as.monkey.mischief_ticks = THEFT_TICKS;
    mount->facing = enemy_way_to_hero(step, mount).x > 0 ? -1 : 1;
    self->body |= BODY_SPURS;
    enemy_set_state(self, MONKEY_JEERING, JEER_TICKS);
    step_emit(step, EVENT_STEAL, self, 0);
}

static void land(Step *step, Character *self)
{
    Character *mount = manager_find(step, self->as.monkey.mount);
    self->as.monkey.mount = (Handle){0};
    if (mount && handle_names(step->world, self->support, mount) && (mount->body & BODY_RIDEABLE) &&
        !enemy_is_ridden(step->world, mount) && !enemy_thief(step->world, mount)) {
        steal(step, self, mount);
        return;
    }
    if (vec_longer_side(vec_sub(self->as.monkey.perch, self->position)) > CELL) {
        theft_return_to_perch(step, self);
    }
    enemy_set_state(self, MONKEY_SITTING, JEER_TICKS);
}

/* It gallops only away from the hero, so a stolen mount never charges unannounced. */
static void steer(Step *step, Character *self, Character *mount)
{
    Fixed gone = (mount->position.x - self->as.monkey.loot_place.x) * mount->facing;
    bool downhill = mount->position.y > self->as.monkey.loot_place.y + LONGEST_DROP / 2;
    if (gone >= GETAWAY_CELLS * CELL || (downhill && gone > 0) || walking_at_ledge(step, mount)) {
        mount->facing = -mount->facing;
    }
    if (enemy_way_to_hero(step, mount).x * mount->facing > 0) {
        self->body &= ~BODY_SPURS;
    }
}

/* Leaves the mount as it was found, but for a few cells along its floor. */
static void give_up(Step *step, Character *self, Character *mount)
{
    self->as.monkey.loot = (Handle){0};
    self->as.monkey.mischief_ticks = REST_TICKS;
    self->body &= ~BODY_SPURS;
    if (!mount || !handle_names(step->world, mount->thief, self)) {
        return;
    }
    mount->thief = (Handle){0};
    mount->facing = self->as.monkey.loot_facing;
    if (int_abs(mount->position.y - self->as.monkey.loot_place.y) > LEVEL_MARGIN &&
        !enemy_is_ridden(step->world, mount)) {
        put_back(step, mount, self->as.monkey.loot_place);
    }
}

static void ride(Step *step, Character *self, Character *mount)
{
    if (!mount || wild_is_tame(self) || !(mount->body & BODY_RIDEABLE) ||
        mount->position.y > self->as.monkey.loot_place.y + LONGEST_DROP ||
        enemy_is_ridden(step->world, mount) || !theft_is_under_way(step->world, self)) {
        if (!wild_is_tame(self) && self->state != MONKEY_LEAPING &&
            theft_return_to_perch(step, self)) {
            enemy_set_state(self, MONKEY_SITTING, JEER_TICKS);
        }
        give_up(step, self, mount);
        return;
    }
    steer(step, self, mount);
    if (self->as.monkey.mischief_ticks == 0 && self->state == MONKEY_SITTING) {
        crouch(step, self, (Handle){0});
    }
}

/* On its way down to a mount it goes on through a plank, or over the edge of its perch. */
static bool has_landed(const Character *self)
{
    if (self->footing == FOOTING_GROUND) {
        return self->timer == 0 || self->as.monkey.mount.generation == 0;
    }
    return self->footing == FOOTING_CHARACTER || self->as.monkey.afloat;
}

void theft_resolve(Step *step, Character *self)
{
    if (self->as.monkey.loot.generation != 0) {
        ride(step, self, manager_find(step, self->as.monkey.loot));
    }
    if (!wild_is_tame(self) && self->state == MONKEY_LEAPING && has_landed(self)) {
        land(step, self);
    }
}
