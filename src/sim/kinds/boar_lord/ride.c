/* The great boar with the hero on its back: the reins, the buck and the wall. */
#include "boar.h"
#include "hero/hero.h"
#include "manager.h"

static const Fixed TROT_SPEED = PX(2);
static const Fixed GALLOP_SPEED = PX(12);
static const Fixed GALLOP_GRIP = PX(0.2);
static const Fixed AUDIBLE_SPEED = PX(3); /* of a bump that does no harm */
static const Fixed TURN_GRIP = PX(0.7);
static const Fixed REEL_SPEED = PX(1);
/* From anywhere on its back, this lands the hero behind it. */
static const Vec THROW = {PX(8), PX(10)};

enum {
    BUCK_DELAY_TICKS = 24, /* from a landing to the next crouch */
    CROUCH_TICKS = 36,
    BUCK_TICKS = 20,
    TOSS_TICKS = 40,
    CRASH_TICKS = 150,
    RAGE_TICKS = 100,
    THROWN_TICKS = 32,
    REEL_TICKS = 70,
};

static bool is_under_hero(const Step *step, const Character *self)
{
    Box hero = character_box(world_hero(step->world));
    Box box = character_box(self);
    return hero.bottom <= box.top && hero.right > box.left && hero.left < box.right;
}

static void throw_rider(Step *step, const Character *self)
{
    bool walled_in = boar_is_near_wall_or_drop(step, self, side_opposite(side_ahead(self)), CELL);
    int32_t way = walled_in ? self->facing : -self->facing;
    hero_lose_control(step, step_hero(step), vec(way * THROW.x, -THROW.y), THROWN_TICKS);
}

void boar_start_ride(Character *self)
{
    enemy_set_state(self, BOAR_RIDDEN, BUCK_DELAY_TICKS);
}

/* It stays under a rider that has jumped, so that a jump over a buck comes down on it again. */
static void carry(Step *step, Character *self, Fixed spurred_speed)
{
    if (!enemy_is_ridden(step->world, self)) {
        Fixed pace = world_hero(step->world)->velocity.x;
        bool chased = self->state != BOAR_RIDDEN || self->as.boar.bucks > 0;
        if (chased || enemy_keeps_pace(step->world, self)) {
            self->as.boar.momentum = pace;
        }
        return;
    }
    Reins reins = enemy_obey_reins(step, self);
    if (!reins.held && boar_is_near_wall_or_drop(step, self, side_ahead(self), 2 * CELL)) {
        boar_gather_speed(self, 0, 2 * TURN_GRIP);
        return;
    }
    Fixed wanted = reins.held ? spurred_speed : TROT_SPEED;
    bool slows = boar_speed(self) < 0 || boar_speed(self) > wanted;
    boar_gather_speed(self, wanted, slows ? TURN_GRIP : GALLOP_GRIP);
}

/* It bucks no times in the first phase, once in the second and twice in the third. */
static bool has_a_buck_left(const Character *self)
{
    return self->as.boar.bucks < boss_phase(self);
}

void boar_bear_rider(Step *step, Character *self)
{
    carry(step, self, has_a_buck_left(self) ? TROT_SPEED : GALLOP_SPEED);
    self->as.boar.patience_ticks--;
    if (!is_under_hero(step, self) || self->as.boar.patience_ticks <= 0) {
        boar_start_quivering(step, self);
    } else if (enemy_is_ridden(step->world, self) && enemy_time_is_up(self) &&
               has_a_buck_left(self)) {
        boss_warn(step, self, BOAR_BUCK, BOAR_CROUCHING, CROUCH_TICKS);
    }
}

void boar_crouch(Step *step, Character *self)
{
    carry(step, self, 0);
    if (!enemy_time_is_up(self)) {
        return;
    }
    boss_attack(step, self, BOAR_BUCK);
    if (enemy_is_ridden(step->world, self)) {
        self->as.boar.momentum = 0;
        enemy_set_state(self, BOAR_TOSSING, TOSS_TICKS);
        throw_rider(step, self);
    } else {
        self->as.boar.bucks += is_under_hero(step, self);
        enemy_set_state(self, BOAR_BUCKING, BUCK_TICKS);
    }
}

void boar_buck(Step *step, Character *self)
{
    carry(step, self, TROT_SPEED);
    if (enemy_time_is_up(self)) {
        boar_start_ride(self);
    }
}

static void crash(Step *step, Character *self)
{
    Vec snout = vec(self->position.x + self->facing * self->size.x / 2, self->position.y - CELL);
    step_emit_at(step, EVENT_CRASH, self, snout, 0);
    step_emit_at(step, EVENT_HIT, NULL, snout, 0);
    throw_rider(step, self);
    self->as.boar.patience_ticks = 0;
    enemy_set_state(self, BOAR_CRASHED, CRASH_TICKS);
    if (boss_wound(step, self)) {
        self->as.boar.turn = 0;
    }
    if (self->hit_points > 0) {
        boar_shake_roof(step, self);
    }
}

void boar_meet_wall(Step *step, Character *self)
{
    Fixed speed = boar_speed(self);
    self->as.boar.momentum = 0;
    if (self->state == BOAR_RIDDEN && speed >= BOAR_RAMMING_SPEED && !has_a_buck_left(self)) {
        crash(step, self);
    } else if (speed >= AUDIBLE_SPEED) {
        Box ahead = box_beside(character_box(self), side_ahead(self), 0);
        step_emit_at(step, EVENT_BLOCK, self, box_centre(ahead), 0);
    }
}

/* It staggers back from the last wall, so that its fall is in view. */
void boar_reel(Step *step, Character *self)
{
    bool reels = boss_fight(step)->ticks < REEL_TICKS;
    self->as.boar.momentum = reels ? -self->facing * REEL_SPEED : 0;
}

void boar_shed_rider(Step *step, Character *self)
{
    if (handle_equals(world_hero(step->world)->support, handle_of(step, self))) {
        throw_rider(step, self);
    }
    self->as.boar.patience_ticks = 0;
    if (!enemy_time_is_up(self)) {
        return;
    }
    if (self->state == BOAR_CRASHED && boss_has_just_changed_phase(self)) {
        self->facing = enemy_way_to_hero(step, self).x < 0 ? -1 : 1;
        enemy_set_state(self, BOAR_RAGING, RAGE_TICKS);
        step_emit(step, EVENT_EMERGE, self, 0);
    } else {
        enemy_set_state(self, BOAR_STALKING, 0);
    }
}
