/* A great carp, which leaps from the water at the hero. Won, it porpoises along the surface, climbs
 * waterfalls and leaps high from their lips. It cannot stay under, and on land it only flops. */
#include "drift.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "walking.h"
#include "water.h"
#include "wild.h"

static const Fixed FLOAT_DEPTH = PX(20);

static const Fixed CRUISING_SPEED = PX(1.5);
static const Fixed SURFACING_SPEED = PX(4);
static const Fixed FASTEST_POUNCE = PX(6);
static const Vec FLOP_SPEED = {PX(2.5), PX(5)};

static const Fixed SWIM_SPEED = PX(6);
static const Fixed FLIGHT_SPEED = PX(9);
static const Fixed DIVE_SPEED = PX(6);
static const Fixed CLIMB_SPEED = PX(7);
static const Fixed SIDLING_SPEED = PX(3);
static const Fixed WHIRL_REACH = PX(36);

/* The speeds with which it leaves the water. */
static const Fixed PORPOISE_SPEED = PX(7);
static const Fixed LEAP_SPEED = PX(11);
static const Fixed HIGH_LEAP_SPEED = PX(16);
static const Fixed LIP_SPEED = PX(18);
static const Fixed KICK_SPEED = PX(10);

/* Changes of speed in a tick. It rises harder than it is braked, so each leap tops the last. */
static const Fixed STEERING_GAIN = PX(0.625);
static const Fixed WATER_BRAKE = PX(1);
static const Fixed RISING_GAIN = PX(2.5);

enum { RANGE, LEAP };
enum { CRUISING, WARNING, LEAPING };
enum {
    SIGHT_CELLS = 5,
    WARN_TICKS = 36,
    REST_TICKS = 80,
    DIVE_TICKS = 22,
    WHIRL_TICKS = 20,
    TICKS_A_SLAP = 5, /* of a whirl */
};

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.koi.home_x = self->position.x;
}

static bool is_afloat(const Step *step, const Character *self)
{
    return water_at(step, vec(self->position.x, self->position.y - FLOAT_DEPTH));
}

/* Whether it floats, or will have risen out of the water after this tick. */
static bool is_surfacing(const Step *step, const Character *self)
{
    Fixed rise = int_min(self->velocity.y, -1);
    return !water_at(step, vec(self->position.x, self->position.y - FLOAT_DEPTH + rise));
}

static void fall(Character *self)
{
    self->velocity.y = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
}

static void float_up(const Step *step, Character *self)
{
    self->velocity.y = int_approach(self->velocity.y, -SURFACING_SPEED, WATER_BRAKE);
    water_stop_at_surface(step, self, FLOAT_DEPTH);
}

/* ---- Wild ---- */

/* It comes down where the hero was as it left the water. */
static void pounce(Step *step, Character *self)
{
    Fixed height = character_option(step, self, LEAP) * CELL;
    int32_t ticks = 1;
    while (GRAVITY * ticks * (ticks + 1) / 2 < height) {
        ticks++;
    }
    enemy_face_hero(step, self);
    Fixed across = enemy_way_to_hero(step, self).x / (2 * ticks);
    self->velocity = vec(int_clamp(across, -FASTEST_POUNCE, FASTEST_POUNCE), -GRAVITY * ticks);
    enemy_set_state(self, LEAPING, 0);
    step_emit(step, EVENT_ATTACK, self, 0);
}

static void cruise(Step *step, Character *self)
{
    Fixed from_home = self->position.x - self->as.koi.home_x;
    if (int_abs(from_home) > character_option(step, self, RANGE) * CELL) {
        self->facing = -int_sign(from_home);
    }
    self->velocity.x = int_approach(self->velocity.x, self->facing * CRUISING_SPEED, STEERING_GAIN);
    if (self->timer == 0 && is_surfacing(step, self) &&
        vec_longer_side(enemy_way_to_hero(step, self)) <= SIGHT_CELLS * CELL) {
        enemy_face_hero(step, self);
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

/* Stranded, it makes for its pool. One that has never had any goes for the hero. */
static void flop(Step *step, Character *self)
{
    Fixed way = self->as.koi.has_swum ? self->as.koi.home_x - self->position.x
                                      : enemy_way_to_hero(step, self).x;
    self->facing = way == 0 ? self->facing : int_sign(way);
    self->velocity = vec(self->facing * FLOP_SPEED.x, -FLOP_SPEED.y);
    enemy_set_state(self, CRUISING, REST_TICKS);
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    if (!is_afloat(step, self) || (self->state == LEAPING && self->velocity.y < 0)) {
        fall(self);
        /* It slides off the hero's head, where it would otherwise bounce for ever. */
        if (self->footing != FOOTING_AIR &&
            !handle_names(step->world, self->support, world_hero(step->world))) {
            flop(step, self);
        }
        return;
    }
    self->as.koi.has_swum = true;
    float_up(step, self);
    if (self->state == LEAPING) {
        enemy_set_state(self, CRUISING, REST_TICKS);
    } else if (self->state == CRUISING) {
        cruise(step, self);
    } else if (over) {
        pounce(step, self);
    } else {
        self->velocity.x = int_approach(self->velocity.x, 0, STEERING_GAIN);
    }
}

/* ---- The ride ---- */

static void steer(Character *self, Reins reins, Fixed speed)
{
    Fixed wanted = reins.direction * reins_speed(reins, speed, 0);
    self->velocity.x = int_approach(self->velocity.x, wanted, STEERING_GAIN);
}

static void leap(Step *step, Character *self, Fixed speed)
{
    self->velocity.y = int_min(self->velocity.y, -speed);
    self->as.koi.leaping = true;
    self->as.koi.dive_ticks = 0;
    if (speed > PORPOISE_SPEED) {
        step_emit(step, EVENT_JUMP, self, 0);
    }
}

static void swim(Step *step, Character *self, Reins reins)
{
    steer(self, reins, SWIM_SPEED);
    self->as.koi.kick_spent = false;
    if (reins.vertical > 0 && self->as.koi.dive_ticks < DIVE_TICKS) {
        self->as.koi.dive_ticks++;
        self->velocity.y = int_approach(self->velocity.y, DIVE_SPEED, WATER_BRAKE);
        return;
    }
    /* It stays level under a rider who has jumped, and who means to come down on it. */
    bool porpoises = reins.direction != 0 && reins.vertical == 0 && reins.pace == 0;
    if (reins.vertical >= 0 && !porpoises) {
        self->as.koi.dive_ticks *= reins.vertical > 0 || !is_surfacing(step, self);
        float_up(step, self);
        return;
    }
    self->velocity.y =
        int_approach(self->velocity.y, porpoises ? -PORPOISE_SPEED : -HIGH_LEAP_SPEED,
                     self->velocity.y > 0 ? WATER_BRAKE : RISING_GAIN);
    if (self->velocity.y < 0 && is_surfacing(step, self)) {
        leap(step, self, porpoises ? PORPOISE_SPEED : LEAP_SPEED);
    }
}

/* With up held it keeps inside the fall, so that a rider can lean toward the lip all the way. */
static void climb(Character *self, Reins reins, Box waterfall)
{
    steer(self, reins, reins.vertical < 0 ? SIDLING_SPEED : FLIGHT_SPEED);
    if (reins.vertical < 0) {
        Fixed x = self->position.x;
        self->velocity.x = int_clamp(self->velocity.x, int_min(waterfall.left + CELL / 2 - x, 0),
                                     int_max(waterfall.right - CELL / 2 - x, 0));
    }
    self->velocity.y =
        -reins_speed((Reins){.held = true, .flaring = reins.flaring}, CLIMB_SPEED, 0) -
        self->drift.y;
    self->as.koi.lip_y = waterfall.top;
    self->as.koi.kick_spent = false;
}

static void travel_on_land(Character *self, Reins reins)
{
    bool stands = self->footing != FOOTING_AIR;
    self->as.koi.stranded |= stands;
    steer(self, reins, self->as.koi.stranded ? SIDLING_SPEED : FLIGHT_SPEED);
    fall(self);
    if (stands && reins.pace == 0 && (reins.direction != 0 || reins.vertical < 0)) {
        self->velocity.y = reins.vertical < 0 ? -KICK_SPEED : -FLOP_SPEED.y;
    }
}

static void carry(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    Box waterfall;
    bool climbed = self->as.koi.climbing;
    self->as.koi.climbing = enemy_is_reined(step->world, self) && reins.vertical <= 0 &&
                            drift_waterfall_over(step, self, &waterfall);
    self->as.koi.leaping &= self->velocity.y < 0;
    bool afloat = is_afloat(step, self) && !self->as.koi.leaping;
    self->as.koi.stranded &= !afloat && !self->as.koi.climbing;
    if (self->as.koi.climbing) {
        climb(self, reins, waterfall);
    } else if (climbed) {
        bool at_lip = box_centre(character_box(self)).y < self->as.koi.lip_y;
        self->velocity.y = 0;
        if (reins.held && reins.vertical <= 0) {
            leap(step, self, at_lip ? LIP_SPEED : LEAP_SPEED);
        }
    } else if (afloat) {
        swim(step, self, reins);
    } else {
        travel_on_land(self, reins);
    }
    wild_seat_rider(step, self);
    enemy_keep_rider(step, self);
}

/* It whirls its tail all round. Once in a flight that lifts it, and again after a blow that lands.
 */
static void attack(Step *step, Character *self, int32_t age)
{
    if (age == 0 && !self->as.koi.kick_spent && !self->as.koi.wet && !self->as.koi.climbing) {
        self->velocity.y = int_min(self->velocity.y, -KICK_SPEED);
        self->as.koi.kick_spent = true;
    }
    Box blow = box_grown(enemy_box_with_rider(step->world, self), WHIRL_REACH, WHIRL_REACH);
    if (age % TICKS_A_SLAP == 0) {
        cells_break(step, blow);
        self->as.koi.kick_spent &=
            mount_attack_strike(step, self, blow, self->facing) != BLOW_LANDED;
    }
}

/* ---- Both ---- */

static void update(Step *step, Character *self)
{
    water_note_crossing(step, self, &self->as.koi.wet);
    if (wild_update(step, self) == WILD_HUNTING) {
        hunt(step, self);
    } else {
        carry(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (!wild_is_tame(self) && self->state == CRUISING && self->as.koi.wet && contact.moving &&
        contact.side == side_ahead(self)) {
        walking_turn(step, self, false);
    }
}

static const char *tame_pose(const World *world, const Character *self)
{
    if (self->attack_ticks > 0) {
        return "whirl";
    }
    if (!enemy_is_reined(world, self)) {
        return wild_pose(world, self);
    }
    if (self->as.koi.climbing) {
        return "climb";
    }
    if (int_abs(self->velocity.y) > SURFACING_SPEED) {
        return self->velocity.y < 0 ? "rise" : "dive";
    }
    return self->velocity.x == 0 ? "ridden" : "reined";
}

static const char *pose(const World *world, const Character *self)
{
    if (wild_is_tame(self)) {
        return tame_pose(world, self);
    }
    if (self->state == LEAPING) {
        if (int_abs(self->velocity.y) <= SURFACING_SPEED) {
            return "arch";
        }
        return self->velocity.y < 0 ? "leap" : "plunge";
    }
    if (self->state == WARNING) {
        return "warn";
    }
    return self->as.koi.wet ? "swim" : "flop";
}

const CharacterClass koi_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(64), PX(32)},
    .info.poses = WORDS("swim", "warn", "leap", "arch", "plunge", "flop", "rise", "dive", "climb",
                        "whirl", WILD_POSES),
    .info.options =
        {
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 60},
            [LEAP] = {"leap", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 6},
        },
    .body = BODY_WILD | BODY_LOOSE | BODY_STEERS_FREELY,
    .hit_points = 1,
    .attack_ticks = WHIRL_TICKS,
    .setup = setup,
    .update = update,
    .bump = bump,
    .hurt = wild_take_hit,
    .attack = attack,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
