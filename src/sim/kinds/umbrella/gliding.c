/* The umbrella as a ride. It skips along the ground, and opens over a drop. Open, it pays in height
 * for the speed that it gains, and gets that height back as it slows, so no way of steering climbs
 * for nothing. Only steam, a spring, rising air or a plunge that strikes something adds to it. */
#include "umbrella.h"

#include "collision/sweep.h"
#include "harm.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "walking.h"
#include "water.h"

static const Fixed SKIP_SPEED = PX(6);
static const Fixed PADDLING_SPEED = PX(3);
static const Fixed GROUND_GRIP = PX(0.75);
static const Fixed ICE_GRIP = PX(0.25);
static const Fixed HOP_SPEED = PX(9.5);
static const Fixed BANK_HOP_SPEED = PX(11); /* out of water, in which it lies lower */
static const Fixed OPENING_DROP = 3 * CELL / 2;

static const Fixed CRUISING_SPEED = PX(9);
static const Fixed TOP_SPEED = PX(14);
/* Changes of speed in a tick: steered ahead, the same above cruising speed, let go, and reined
 * back. */
static const Fixed DIVING_GAIN = PX(0.25);
static const Fixed COASTING_LOSS = PX(0.0625);
static const Fixed FLARING_LOSS = PX(0.4375);
static const Fixed TURNING_LOSS = PX(0.75);
/* Speed and height are exchanged as in a fall under this gravity. */
static const Fixed EXCHANGE_GRAVITY = PX(0.4375);
static const Fixed HOVERING_SINK = PX(1);
static const Fixed LEVEL_STEAM_LIFT = PX(3.25);

static const Fixed STEAM_LIFT = PX(9);
static const Fixed STEAM_GRIP = PX(2);
static const Fixed LIFT_LOSS = PX(0.375);
static const Fixed PLUNGE_SPEED = PX(11);
static const Fixed REBOUND_LIFT = PX(13);
static const Fixed PLUNGE_REACH = PX(28);
static const Fixed TWIRL_REACH = PX(44);

enum { FURLED, OPEN, PLUNGING };
enum {
    SPEED_A_SINK = 8, /* it sinks 1 faster for this much speed */
    SETTLING_TICKS = 6,
    PLUNGE_TICKS = 12,
    TICKS_A_RIB = 6, /* of a twirl */
};

/* The height that a change from one speed to the other costs. */
static Fixed height_for(Fixed from, Fixed to)
{
    return (to * to - from * from) / (2 * EXCHANGE_GRAVITY);
}

static Fixed steered(Fixed momentum, int32_t direction)
{
    if (direction == 0) {
        return int_approach(momentum, 0, FLARING_LOSS);
    }
    Fixed ahead = momentum * direction;
    Fixed change = ahead < 0 ? TURNING_LOSS : ahead < CRUISING_SPEED ? DIVING_GAIN : COASTING_LOSS;
    return int_approach(momentum, direction * CRUISING_SPEED, change);
}

static void glide(Character *self, Fixed momentum)
{
    /* What it owes is paid over a few ticks, which rounds off the turns of its path. */
    Fixed *owed = &self->as.umbrella.owed;
    *owed += height_for(self->as.umbrella.momentum, momentum);
    Fixed paid = *owed / SETTLING_TICKS;
    *owed -= paid;
    self->as.umbrella.momentum = momentum;
    self->velocity.y =
        HOVERING_SINK + int_abs(momentum) / SPEED_A_SINK + paid - self->as.umbrella.lift;
    self->as.umbrella.lift = int_approach(self->as.umbrella.lift, 0, LIFT_LOSS);
}

/* Steered, it turns its fall into speed, for as long as the fall has paid for that. */
static void plunge(Character *self, int32_t direction)
{
    Fixed *momentum = &self->as.umbrella.momentum;
    Fixed faster = int_approach(*momentum, direction * TOP_SPEED, 2 * DIVING_GAIN);
    self->as.umbrella.owed += height_for(*momentum, direction ? faster : *momentum) - PLUNGE_SPEED +
                              HOVERING_SINK + int_abs(faster) / SPEED_A_SINK;
    *momentum = faster;
    self->as.umbrella.lift = 0;
    self->velocity.y = PLUNGE_SPEED;
    if (enemy_time_is_up(self)) {
        self->as.umbrella.owed = int_max(self->as.umbrella.owed, 0);
        self->state = OPEN;
    }
}

static void open_up(Step *step, Character *self)
{
    self->state = OPEN;
    self->as.umbrella.owed = 0;
    self->as.umbrella.lift = -int_max(self->velocity.y, 0) / 2;
    step_emit(step, EVENT_JUMP, self, 0);
}

static void skip(Step *step, Character *self, Reins reins, bool is_steady)
{
    Fixed *momentum = &self->as.umbrella.momentum;
    bool afloat = self->as.umbrella.afloat;
    Fixed speed = reins_speed(reins, afloat ? PADDLING_SPEED : SKIP_SPEED, 0);
    if (!is_steady) {
        *momentum = int_approach(*momentum, reins.direction * speed,
                                 walking_on_ice(step, self) ? ICE_GRIP : GROUND_GRIP);
    }
    walking_fall(step, self);
    if (reins.direction * *momentum > 0 && walking_at_ledge(step, self)) {
        self->velocity.y = -HOP_SPEED;
    } else if (self->footing == FOOTING_AIR && !afloat && self->velocity.y >= 0 &&
               !sweep_body(step, self, SIDE_BOTTOM, OPENING_DROP).blocked) {
        open_up(step, self);
    }
}

void umbrella_ride(Step *step, Character *self, WildMode mode)
{
    Reins reins = enemy_obey_reins(step, self);
    bool is_steady = enemy_keeps_pace(step->world, self);
    wild_seat_rider(step, self);
    if (self->footing != FOOTING_AIR && self->as.umbrella.lift <= 0) {
        self->state = FURLED;
    }
    if (self->state == FURLED) {
        self->as.umbrella.lift = 0;
        skip(step, self, reins, is_steady);
    } else if (self->state == PLUNGING) {
        plunge(self, reins.direction);
    } else if (mode == WILD_STUNNED) {
        /* With no weight on it, it does not soar away from a hero who has jumped off. */
        self->as.umbrella.momentum = steered(self->as.umbrella.momentum, 0);
        glide(self, self->as.umbrella.momentum);
    } else {
        Fixed momentum = self->as.umbrella.momentum;
        glide(self, is_steady ? momentum : steered(momentum, reins.direction));
    }
    self->velocity.x = self->as.umbrella.momentum;
    bool afloat = self->as.umbrella.lift <= 0 && water_float(step, self, UMBRELLA_FLOAT_DEPTH);
    if (afloat && !self->as.umbrella.afloat) {
        water_splash(step, self, self->position);
    }
    self->as.umbrella.afloat = afloat;
    self->state = afloat ? FURLED : self->state;
    if (terrain_thorns_touch(step->terrain, character_box(self))) {
        harm_defeat(step, self);
    }
}

/* It hops at whatever stops it, which takes it up a step. */
void umbrella_ride_bump(Step *step, Character *self, Contact contact)
{
    if (contact.side == SIDE_TOP && contact.moving && !contact.other) {
        self->as.umbrella.lift = 0;
    }
    if (!enemy_is_stopped(step, self, contact, self->as.umbrella.momentum)) {
        return;
    }
    self->as.umbrella.momentum = 0;
    if (enemy_is_steered(step, self) &&
        (self->footing != FOOTING_AIR || self->as.umbrella.afloat)) {
        self->velocity.y = self->as.umbrella.afloat ? -BANK_HOP_SPEED : -HOP_SPEED;
    }
}

static void strike_below(Step *step, Character *self)
{
    Box point = box_grown(character_box(self), PLUNGE_REACH, 0);
    point.bottom += PLUNGE_REACH;
    cells_break(step, box_stretched(character_box(self), SIDE_BOTTOM, PLUNGE_SPEED + 1));
    if (mount_attack_strike(step, self, point, 0) != BLOW_MISSED) {
        self->state = OPEN;
        self->as.umbrella.owed = 0;
        self->as.umbrella.lift = REBOUND_LIFT;
        step_emit(step, EVENT_POGO, self, 0);
    }
}

/* In the air it furls and plunges, and rebounds from what it strikes. On the ground it twirls. */
void umbrella_attack(Step *step, Character *self, int32_t age)
{
    if (age == 0) {
        self->as.umbrella.twirls = self->footing != FOOTING_AIR || self->as.umbrella.afloat;
    }
    if (age == 0 && !self->as.umbrella.twirls) {
        self->as.umbrella.owed = self->state == OPEN ? self->as.umbrella.owed : 0;
        enemy_set_state(self, PLUNGING, PLUNGE_TICKS);
    }
    if (!wild_is_tame(self)) {
        return;
    }
    if (self->state == PLUNGING) {
        strike_below(step, self);
    } else if (self->as.umbrella.twirls && age % TICKS_A_RIB == 0) {
        cells_break(step, box_grown(enemy_box_with_rider(step->world, self), TWIRL_REACH, 0));
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            mount_attack_strike(step, self, box_beside(character_box(self), side, TWIRL_REACH),
                                side_sign(side));
        }
    }
}

/* One that lies on the ground with no rider stays there, where the hero can get on. */
void umbrella_blown(Step *step, Character *self, Side toward)
{
    bool is_aloft = self->footing == FOOTING_AIR && !self->as.umbrella.afloat;
    if (!wild_is_tame(self) || self->state == PLUNGING ||
        !(is_aloft || enemy_is_ridden(step->world, self))) {
        return;
    }
    if (side_is_level(toward)) {
        /* It must not be blown out from under a rider who has jumped. */
        if (!enemy_keeps_pace(step->world, self)) {
            self->as.umbrella.momentum =
                int_approach(self->as.umbrella.momentum, side_sign(toward) * TOP_SPEED, STEAM_GRIP);
        }
        /* Level steam holds it up for as long as it stays in the jet. */
        self->as.umbrella.owed = self->state == OPEN ? -SETTLING_TICKS * LEVEL_STEAM_LIFT : 0;
        return;
    }
    if (self->state == FURLED) {
        open_up(step, self);
    }
    if (self->as.umbrella.lift <= 0 && toward == SIDE_TOP) {
        /* One that bobs at the top of a jet catches it again and again, and does so quietly. */
        if (self->velocity.x != 0 || self->velocity.y > HOVERING_SINK) {
            step_emit(step, EVENT_FLOW, self, 0);
        }
        self->as.umbrella.lift = 0;
    }
    self->as.umbrella.lift =
        int_approach(self->as.umbrella.lift, -side_sign(toward) * STEAM_LIFT, STEAM_GRIP);
}

/* It goes up furled, and opens at the top. */
void umbrella_launched(Step *step, Character *self)
{
    (void)step;
    self->state = wild_is_tame(self) ? FURLED : self->state;
}

const char *umbrella_ride_pose(const World *world, const Character *self)
{
    if (self->state == PLUNGING) {
        return "plunge";
    }
    if (self->attack_ticks > 0 && self->as.umbrella.twirls) {
        return "twirl";
    }
    if (wild_is_rousing(self) || (self->state == FURLED && self->velocity.x == 0)) {
        return wild_pose(world, self);
    }
    if (self->state == FURLED) {
        return self->footing == FOOTING_AIR ? "hover" : "skip";
    }
    if (self->velocity.y < 0) {
        return "soar";
    }
    return int_abs(self->velocity.x) >= SKIP_SPEED ? "glide" : "hover";
}
