/* One of the catfish's fry. It is a harmless step for the hero, and no blow can destroy it. */
#include "catfish.h"
#include "harm.h"
#include "manager.h"

static const Vec STAIR = {PX(120), PX(65)};
static const Fixed FIRST_STAIR_HEIGHT = PX(70);
static const Vec DRIFT = {PX(1.625), PX(0.8125)};
static const Fixed SWIM_SPEED = PX(1.5);
static const Fixed SPURRED_SPEED = PX(4);
static const Fixed LEAP_SPEED = PX(11);
static const Fixed LIGHT_GRAVITY = PX(0.3125);
static const Fixed FOLLOW_DISTANCE = PX(72);

enum { FLYING, HOVERING, SWIMMING, CROUCHING, LEAPING };
enum { STAIRS = 3, FLIGHT_TICKS = 32, CROUCH_TICKS = 28, BURST_TICKS = 50 };

void fry_spit(Step *step, const Character *parent, FryOrder order)
{
    Vec mouth = box_centre(character_box(parent));
    Character fry = manager_prepare(step, KIND_CATFISH_FRY, mouth, parent->facing);
    fry.parent = handle_of(step, parent);
    fry.timer = FLIGHT_TICKS;
    fry.as.fry.place = vec(order.head.x, order.head.y + fry.size.y);
    fry.as.fry.manner = (int32_t)order.manner;
    fry.as.fry.life_ticks = order.life_ticks;
    manager_spawn(step, &fry);
}

void fry_spit_stairs(Step *step, const Character *parent, Fixed top_x, int32_t life_ticks)
{
    for (int32_t i = 0; i < STAIRS; i++) {
        Vec head = vec(top_x - parent->facing * (STAIRS - 1 - i) * STAIR.x,
                       parent->position.y - FIRST_STAIR_HEIGHT - i * STAIR.y);
        fry_spit(step, parent, (FryOrder){FRY_HOVERS, head, life_ticks});
    }
}

void fry_dismiss(Step *step, const Character *parent)
{
    FOR_EACH_BIT (slot, step->world->live, SLOT_WORDS) {
        const Character *fry = &step->world->characters[slot];
        if (fry->kind == KIND_CATFISH_FRY && handle_equals(fry->parent, handle_of(step, parent))) {
            harm_pop(step, step_edit(step, slot));
        }
    }
}

/* It passes through everything on the way, and turns solid once its place is clear. */
static void fly(Step *step, Character *self)
{
    if (self->timer > 0) {
        Vec way = vec_sub(self->as.fry.place, self->position);
        Fixed lob = LIGHT_GRAVITY * (self->timer - 1);
        self->velocity = vec(way.x / self->timer, way.y / self->timer - lob);
        self->timer--;
        return;
    }
    self->velocity = vec(0, 0);
    if (step_is_free(step, character_box(self), NULL)) {
        enemy_set_body(step, self, BODY_SOLID | BODY_RIDEABLE);
        self->state = self->as.fry.manner == FRY_LEAPS ? SWIMMING : HOVERING;
    } else if (self->as.fry.manner == FRY_LEAPS) {
        /* A hero at the bottom of the pool, or the stump, may hold its place for good. */
        self->velocity.x = self->facing * SWIM_SPEED;
    } else if (terrain_overlaps(step->terrain, character_box(self))) {
        harm_pop(step, self);
    }
}

static void drift(Step *step, Character *self)
{
    self->velocity = vec(self->facing * DRIFT.x, -DRIFT.y);
    if (enemy_is_ridden(step->world, self)) {
        self->as.fry.life_ticks = int_min(self->as.fry.life_ticks, BURST_TICKS);
    }
}

static void steer(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    Fixed way = enemy_way_to_hero(step, self).x;
    if (reins.held) {
        self->velocity.x = reins.direction * reins_speed(reins, SPURRED_SPEED, 0);
    } else if (self->state == SWIMMING && int_abs(way) > FOLLOW_DISTANCE) {
        self->facing = int_sign(way);
        self->velocity.x = self->facing * SWIM_SPEED;
    } else {
        self->velocity.x = 0;
    }
}

static void swim(Step *step, Character *self)
{
    steer(step, self);
    Fixed above_water = self->as.fry.place.y - self->position.y;
    self->velocity.y = int_min(self->velocity.y + LIGHT_GRAVITY, above_water);
    if (self->state == SWIMMING && enemy_is_ridden(step->world, self)) {
        enemy_set_state(self, CROUCHING, CROUCH_TICKS);
    } else if (self->state == CROUCHING && enemy_time_is_up(self)) {
        self->state = LEAPING;
        self->velocity.y = -LEAP_SPEED;
        step_emit(step, EVENT_SPLASH, self, 0);
    } else if (self->state == LEAPING && above_water == 0) {
        self->state = SWIMMING;
        step_emit(step, EVENT_SPLASH, self, 0);
    }
}

static void update(Step *step, Character *self)
{
    if (self->as.fry.life_ticks > 0 && --self->as.fry.life_ticks == 0) {
        harm_pop(step, self);
    } else if (self->state == FLYING) {
        fly(step, self);
    } else if (self->as.fry.manner == FRY_LEAPS) {
        swim(step, self);
    } else if (self->as.fry.manner == FRY_DRIFTS) {
        drift(step, self);
    }
}

/* A leap may also end on a raft or the stump. */
static void bump(Step *step, Character *self, Contact contact)
{
    (void)step;
    if (self->state == LEAPING && contact.side == SIDE_BOTTOM && contact.moving) {
        self->state = SWIMMING;
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    bool bursting = self->as.fry.life_ticks > 0 && self->as.fry.life_ticks <= BURST_TICKS;
    return bursting ? "burst" : class_of(self)->info.poses[self->state];
}

const CharacterClass catfish_fry_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(56), PX(36)},
    .info.poses = WORDS([FLYING] = "fly", [HOVERING] = "hover", [SWIMMING] = "swim",
                        [CROUCHING] = "crouch", [LEAPING] = "leap", "burst"),
    .update = update,
    .bump = bump,
    .perish = harm_pop,
    .pose = pose,
};
