/* Running, jumping, dashing, swimming and the reins. */
#include "amulets/amulets.h"
#include "collision/body.h"
#include "collision/sweep.h"
#include "hero/hero.h"
#include "manager.h"
#include "walking.h"
#include "water.h"

static const Fixed RUN_SPEED = PX(6);
static const Fixed FLARE_RUN_SPEED = PX(7.5);
static const Fixed SWIM_SPEED = PX(4);

/* How much the hero's speed can change in a tick. */
typedef struct {
    Fixed gain, brake, turn;
} Grip;

static const Grip GROUND_GRIP = {PX(1), PX(1.25), PX(2)};
static const Grip AIR_GRIP = {PX(0.75), PX(0.75), PX(1)};
static const Grip ICE_GRIP = {PX(0.25), PX(0.125), PX(0.25)};

static const Fixed JUMP_SPEED = PX(15);
static const Fixed APEX_SPEED = PX(2);
static const Fixed DROP_SPEED = PX(2);
static const Fixed STROKE_SPEED = PX(6);
static const Fixed WATER_GRAVITY = PX(0.25);
static const Fixed WATER_DRAG = PX(2);
static const Fixed SINK_SPEED = PX(2);

static const Fixed SADDLE_MARGIN = PX(6);
static const Fixed SADDLE_SPEED = PX(2);

static const Fixed DASH_SPEED = PX(14);
static const Fixed DASH_JUMP_SPEED = PX(9);

enum {
    FORGIVEN_TICKS = 6, /* a jump may be this late, or this early */
    DASH_TICKS = 10,
    DASH_COOLDOWN_TICKS = 20,
};

const Character *hero_mount(const World *world)
{
    const Character *support = world_find(world, world_hero(world)->support);
    return support && (support->body & BODY_RIDEABLE) ? support : NULL;
}

bool world_steers_freely(const World *world)
{
    const Character *mount = world->run.hero.holds_reins ? hero_mount(world) : NULL;
    return mount && (mount->body & BODY_STEERS_FREELY);
}

bool hero_is_on_stump(const World *world)
{
    const Character *support = world_find(world, world_hero(world)->support);
    return support && support == world_find(world, world->run.hero.stump);
}

/* A hero that has landed on the very edge of a mount pulls itself toward the middle. */
static Fixed way_into_saddle(const Character *self, const Character *mount)
{
    Fixed offset = self->position.x - mount->position.x;
    Fixed saddle = mount->size.x / 2 - SADDLE_MARGIN;
    return int_approach(0, int_clamp(offset, -saddle, saddle) - offset, SADDLE_SPEED);
}

/* Level flight has neither up nor down held, so reins that steer both ways stay in the hand. */
static bool asks_for_reins(Step *step, const Character *self, const Character *mount)
{
    const Hero *hero = hero_of(step);
    if (!(mount->body & BODY_STEERS_FREELY)) {
        return step->held & BUTTON_DOWN;
    }
    return (step->held & (BUTTON_UP | BUTTON_DOWN)) ||
           (hero->holds_reins && handle_equals(hero->reined_mount, self->support));
}

void hero_take_reins(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    const Character *mount = hero_mount(step->world);
    bool holds = mount && asks_for_reins(step, self, mount) && hero->dash_ticks == 0;
    if (holds && !hero->holds_reins) {
        step_emit(step, EVENT_REINS, self, 0);
    }
    hero->holds_reins = holds;
    if (self->footing != FOOTING_AIR || hero->in_water) {
        hero->reined_mount = holds ? self->support : (Handle){0};
    }
    if (holds) {
        self->velocity.x = way_into_saddle(self, mount);
        self->facing = step_direction(step) ? step_direction(step) : mount->facing;
    }
    if (world_steers_freely(step->world)) {
        /* Up has been taken for steering, so no door may answer it. */
        step->pressed &= (Buttons)~BUTTON_UP;
        hero->door_spent = true;
    }
}

static Fixed top_speed(const Hero *hero)
{
    if (hero->in_water) {
        return SWIM_SPEED;
    }
    return int_max(hero->air_speed, hero->flare_ticks > 0 ? FLARE_RUN_SPEED : RUN_SPEED);
}

static const Grip *grip_of(const Step *step, const Character *self)
{
    if (self->footing == FOOTING_AIR) {
        return &AIR_GRIP;
    }
    return walking_on_ice(step, self) ? &ICE_GRIP : &GROUND_GRIP;
}

void hero_lose_momentum(Step *step)
{
    hero_of(step)->air_speed = 0;
    hero_of(step)->leapt_from = (Handle){0};
}

void hero_run(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    int32_t direction = step_direction(step);
    if (self->footing != FOOTING_AIR || hero->in_water || direction * self->velocity.x < 0) {
        hero_lose_momentum(step);
    }
    if (hero->holds_reins || hero->dash_ticks > 0 || hero->climbing) {
        return;
    }
    const Grip *grip = grip_of(step, self);
    if (direction == 0) {
        Fixed brake = hero->air_speed > 0 ? 0 : grip->brake;
        self->velocity.x = int_approach(self->velocity.x, 0, brake);
        return;
    }
    Fixed change = direction * self->velocity.x < 0 ? grip->turn : grip->gain;
    self->velocity.x = int_approach(self->velocity.x, direction * top_speed(hero), change);
    self->facing = direction;
}

void hero_dash(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    bool standing = self->footing != FOOTING_AIR || hero->climbing;
    if (hero->dash_ticks > 0 && --hero->dash_ticks == 0) {
        self->velocity.x = self->facing * top_speed(hero);
    }
    if (hero_pressed(step, BUTTON_DASH, ABILITY_DASH) && hero->dash_ticks == 0 &&
        !hero->dash_spent && !(standing && hero->dash_cooldown_ticks > 0)) {
        self->facing = step_direction(step) ? step_direction(step) : self->facing;
        hero->dash_ticks = DASH_TICKS;
        hero->dash_cooldown_ticks = DASH_COOLDOWN_TICKS;
        hero->dash_spent = !standing || hero_is_on_stump(step->world);
        hero->coyote_ticks = standing ? hero->coyote_ticks : 0;
        hero->jumping = false;
        hero->holds_reins = false;
        hero_let_go(step);
        step_emit(step, EVENT_DASH, self, 0);
    }
    if (hero->dash_ticks > 0) {
        self->velocity = vec(self->facing * DASH_SPEED, 0);
    }
}

static bool try_drop(Step *step, Character *self)
{
    if (self->footing != FOOTING_GROUND || !(step->held & BUTTON_DOWN)) {
        return false;
    }
    self->body |= BODY_DROPPING;
    if (sweep_body(step, self, SIDE_BOTTOM, 0).blocked) {
        self->body &= ~BODY_DROPPING;
        return false;
    }
    self->velocity.y = DROP_SPEED;
    hero_of(step)->dash_ticks = 0;
    step_emit(step, EVENT_DROP, self, 0);
    return true;
}

/* A jump keeps the speed of a dash, or of a mount whose reins the hero holds. */
static void keep_momentum(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    const Character *mount = hero_mount(step->world);
    if (hero->dash_ticks > 0) {
        hero->air_speed = DASH_JUMP_SPEED;
        self->velocity.x = self->facing * DASH_JUMP_SPEED;
    } else if (hero->holds_reins && mount) {
        hero->air_speed = int_abs(mount->velocity.x);
        hero->leapt_from = hero->air_speed > 0 ? self->support : (Handle){0};
        self->velocity.x = mount->velocity.x;
    }
    hero->dash_ticks = 0;
    hero->holds_reins = false;
}

static void leap(Step *step, Character *self)
{
    bool submerged =
        hero_of(step)->in_water && water_at(step, vec(self->position.x, character_box(self).top));
    keep_momentum(step, self);
    self->velocity.y = submerged ? -STROKE_SPEED : -spring_jump_speed(step, JUMP_SPEED);
    hero_of(step)->jumping = !submerged;
    step_emit(step, EVENT_JUMP, self, 0);
}

void hero_allow_jump(Step *step)
{
    hero_of(step)->coyote_ticks = FORGIVEN_TICKS + 1;
}

void hero_jump(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    if (self->footing != FOOTING_AIR) {
        hero_allow_jump(step);
    }
    if (step->pressed & BUTTON_JUMP) {
        /* The tick of the press counts too, and so does the one after the landing. */
        hero->jump_buffer_ticks = FORGIVEN_TICKS + 2;
    }
    if (hero->jump_buffer_ticks == 0 || (hero->coyote_ticks == 0 && !hero->in_water)) {
        return;
    }
    if (hero->holds_reins && body_is_enclosed(step->world, self)) {
        return; /* the mount takes the press from the buffer */
    }
    if (!try_drop(step, self)) {
        leap(step, self);
    }
    hero->jump_buffer_ticks = 0;
    hero->coyote_ticks = 0;
    body_leave_footing(self);
}

void hero_fall(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    Fixed *speed = &self->velocity.y;
    bool held = step->held & BUTTON_JUMP;
    hero->jumping = hero->jumping && *speed < 0;
    if (hero->dash_ticks > 0 || hero->climbing) {
        return;
    }
    if (hero->in_water && !hero->jumping) {
        *speed = int_approach(*speed, SINK_SPEED, *speed > SINK_SPEED ? WATER_DRAG : WATER_GRAVITY);
        return;
    }
    Fixed gravity = GRAVITY;
    if (hero->jumping && !held) {
        gravity *= 3;
    } else if (held && int_abs(*speed) < APEX_SPEED) {
        gravity /= 2;
    }
    *speed = int_min(*speed + gravity, FASTEST_FALL);
}

void hero_bounce(Step *step, Character *self, Fixed speed)
{
    Hero *hero = hero_of(step);
    if (hero->dash_ticks > 0) {
        self->velocity.x = self->facing * top_speed(hero);
    }
    self->velocity.y = -speed;
    body_leave_footing(self);
    hero_let_go(step);
    hero->jumping = false;
    hero->coyote_ticks = 0;
    hero->dash_ticks = 0;
    hero->holds_reins = false;
}

/* The length in ticks of a flight that starts at this speed and ends at the same level, counted as
 * if it had fallen at full speed all the way down. It also gives how high the flight gets. */
static int32_t longest_flight(Fixed speed, Fixed *rise)
{
    int32_t ticks = 0;
    Fixed height = 0;
    for (*rise = 0; speed < FASTEST_FALL; ticks++) {
        speed += int_abs(speed) < APEX_SPEED ? GRAVITY / 2 : GRAVITY;
        height -= int_min(speed, FASTEST_FALL);
        *rise = int_max(*rise, height);
    }
    return ticks + floor_div(height, FASTEST_FALL) + 1;
}

Reach hero_reach(int32_t abilities)
{
    bool dashes = abilities & ABILITY_DASH;
    Reach reach = {.speed = dashes ? DASH_JUMP_SPEED : RUN_SPEED, .fall = FASTEST_FALL};
    reach.range = longest_flight(-JUMP_SPEED, &reach.rise) * reach.speed;
    reach.range += (FORGIVEN_TICKS + 1) * (dashes ? DASH_SPEED : RUN_SPEED);
    reach.range += (reach.rise / CELL + 1) * CORNER_SLIP;
    if (abilities & ABILITY_PLANT) {
        reach.rise *= 2;
        reach.range = 2 * reach.range + 2 * CELL;
    }
    if (dashes) {
        /* After a dash in the air, the fall starts again from rest. */
        Fixed no_rise;
        reach.range += DASH_TICKS * DASH_SPEED + longest_flight(0, &no_rise) * reach.speed;
    }
    return reach;
}
