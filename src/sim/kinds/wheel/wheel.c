/* A burning cartwheel with a monk's head for a hub. It rolls along its track, and rushes at a hero
 * who stands before it. Struck or doused, it takes its rider inside its rim, and runs along floors,
 * walls and ceilings. The rider's box lies within its own, so where it fits the rider does too. */
#include "collision/body.h"
#include "hero/hero.h"
#include "kinds/fire.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "surface.h"
#include "walking.h"
#include "water.h"
#include "wild.h"

static const Fixed RUSH_SPEED = PX(9);
static const Fixed SCORCH_REACH = PX(4);

static const Fixed CREEP_SPEED = PX(3);
static const Fixed SPURRED_SPEED = PX(8);
static const Fixed TOP_SPEED = PX(13);
static const Fixed WADING_SPEED = PX(4);
static const Fixed RAM_SPEED = PX(10);
static const Fixed BLAZE_REACH = PX(24);
static const Fixed LEAP_SPEED = PX(14);
static const Fixed DROP_SPEED = PX(4);

/* Changes of speed in a tick. */
static const Fixed GAIN = PX(0.75);
static const Fixed BRAKE = PX(1.5);
static const Fixed DESCENT_GAIN = PX(0.375);
static const Fixed COASTING_LOSS = PX(0.0625);
static const Fixed SLIDING_GRIP = PX(0.375); /* in the air and on ice */

/* No wind or current can pull it off a wall, but a waterfall bears it down. */
static const Drifting DRIFTING = {{[MEDIUM_WATERFALL] = 100}, .sink_speed = FASTEST_FALL};

enum { TRACK, SPEED };
enum { FLOOR, ROUND };
enum { ROLLING, WARNING, RUSHING, SPENT };
enum {
    SIGHT_CELLS = 6,
    WARN_TICKS = 32,
    RUSH_TICKS = 48,
    SPENT_TICKS = 70,
    REST_TICKS = 30,
    BLAZE_TICKS = 20,
    BLAZE_REST_TICKS = 34,
};

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.wheel.spin = placement->facing;
}

static bool holds_on_at(const Character *self, Side side)
{
    return self->as.wheel.grips && self->as.wheel.side == (int32_t)side;
}

/* Under a ceiling, a wheel that turns clockwise goes left. */
static void face_its_way(Character *self)
{
    self->facing = holds_on_at(self, SIDE_TOP) ? -self->as.wheel.spin : self->as.wheel.spin;
}

/* ---- Wild ---- */

static Fixed wild_speed(const Step *step, const Character *self)
{
    if (self->state == ROLLING) {
        return character_option(step, self, SPEED) * FIXED_ONE;
    }
    return self->state == RUSHING ? RUSH_SPEED : 0;
}

static void turn_back(Step *step, Character *self)
{
    if (self->state == RUSHING) {
        enemy_set_state(self, SPENT, SPENT_TICKS);
        step_emit(step, EVENT_CRASH, self, 0);
    } else if (self->as.wheel.grips) {
        self->as.wheel.spin = -self->as.wheel.spin;
    } else if (self->state == ROLLING) {
        walking_turn(step, self, true);
    }
}

static void keep_to_floor(Step *step, Character *self)
{
    if (self->state == RUSHING && walking_at_ledge(step, self)) {
        enemy_set_state(self, SPENT, SPENT_TICKS);
    }
    if (self->state == ROLLING) {
        walking_patrol(step, self, wild_speed(step, self));
    } else {
        walking_go(step, self, wild_speed(step, self));
    }
    walking_fall(step, self);
    self->as.wheel.spin = self->facing;
}

static void go_round(Step *step, Character *self)
{
    if (!self->as.wheel.grips && (self->velocity.y < 0 || !surface_grip(step, self, SIDE_BOTTOM))) {
        walking_fall(step, self);
        return;
    }
    self->as.wheel.roll = self->as.wheel.spin * wild_speed(step, self);
    if (!surface_roll(step, self)) {
        turn_back(step, self);
    }
    face_its_way(self);
}

static void hunt(Step *step, Character *self)
{
    if (enemy_time_is_up(self)) {
        if (self->state == WARNING) {
            enemy_set_state(self, RUSHING, RUSH_TICKS);
            step_emit(step, EVENT_ATTACK, self, 0);
        } else if (self->state != ROLLING) {
            bool rushed = self->state == RUSHING;
            enemy_set_state(self, rushed ? SPENT : ROLLING, rushed ? SPENT_TICKS : REST_TICKS);
        } else if (self->footing != FOOTING_AIR && enemy_sees_hero(step, self, SIGHT_CELLS)) {
            enemy_warn(step, self, WARNING, WARN_TICKS);
        }
    }
    if (character_option(step, self, TRACK) == ROUND) {
        go_round(step, self);
    } else {
        keep_to_floor(step, self);
    }
}

/* ---- The ride ---- */

static bool is_blazing(const Character *self)
{
    return self->attack_ticks > BLAZE_REST_TICKS;
}

static bool is_wet(const Step *step, const Character *self)
{
    return water_at(step, box_centre(character_box(self)));
}

/* A hero who has been knocked out of its seat, but not out of the rim, can take it again. */
static bool takes_rider_in(Step *step, Character *self)
{
    Character *rider = step_hero(step);
    const Hero *hero = hero_of(step);
    if (hero->dash_ticks > 0 || hero->climbing) {
        if (body_is_enclosed(step->world, rider) && enemy_is_ridden(step->world, self)) {
            body_leave_footing(rider);
        }
        return false;
    }
    if (enemy_is_ridden(step->world, self)) {
        return hero->holds_reins || (self->body & BODY_ENCLOSES_RIDER);
    }
    bool climbs_in = (step->held & BUTTON_DOWN) && hero->stun_ticks == 0 &&
                     rider->velocity.y >= 0 &&
                     box_overlaps(character_box(rider), character_box(self));
    if (climbs_in) {
        rider->footing = FOOTING_CHARACTER;
        rider->support = handle_of(step, self);
    }
    return climbs_in;
}

/* A new press means the way that it looks on the screen. One that is kept held means "go on", so it
 * takes the wheel all the way round. */
static void steer(const Step *step, Character *self)
{
    int32_t direction = step_direction(step);
    if (direction != 0 && direction != self->as.wheel.steering) {
        self->as.wheel.spin = holds_on_at(self, SIDE_TOP) ? -direction : direction;
    }
    self->as.wheel.steering = direction;
}

static Fixed wanted_speed(Step *step, const Character *self)
{
    const Hero *hero = hero_of(step);
    Reins reins = {.held = hero->holds_reins, .flaring = hero->flare_ticks > 0};
    Fixed speed = reins_speed(reins, SPURRED_SPEED, step_direction(step) ? CREEP_SPEED : 0);
    return is_wet(step, self) ? int_min(speed, WADING_SPEED) : speed;
}

/* It gains speed on the way down a wall, and under the reins it is slow to lose that. */
static void drive(Step *step, Character *self)
{
    int32_t spin = self->as.wheel.spin;
    Fixed speed = self->as.wheel.roll * spin;
    Fixed wanted = wanted_speed(step, self);
    bool coasts = wanted >= SPURRED_SPEED && speed >= wanted;
    if (is_blazing(self) && !is_wet(step, self)) {
        speed = TOP_SPEED;
    } else if (!coasts) {
        bool slides = !self->as.wheel.grips || walking_on_ice(step, self);
        Fixed grip = speed >= 0 && speed < wanted ? GAIN : BRAKE;
        speed = int_approach(speed, wanted, slides ? SLIDING_GRIP : grip);
    } else if (self->as.wheel.grips) {
        bool descends = surface_heading((Side)self->as.wheel.side, spin) == SIDE_BOTTOM;
        speed = descends ? int_approach(speed, TOP_SPEED, DESCENT_GAIN)
                         : int_approach(speed, wanted, COASTING_LOSS);
    }
    self->as.wheel.roll = speed * spin;
}

/* It goes up a wall that it meets in the air, and on along a floor or a ceiling. */
static void catch_hold(Step *step, Character *self)
{
    int32_t way = self->as.wheel.roll != 0 ? int_sign(self->as.wheel.roll) : self->as.wheel.spin;
    if (self->velocity.y >= 0 && surface_grip(step, self, SIDE_BOTTOM)) {
        self->as.wheel.spin = step_direction(step) ? step_direction(step) : self->as.wheel.spin;
    } else if (self->velocity.y <= 0 && surface_grip(step, self, SIDE_TOP)) {
        self->as.wheel.spin = -self->as.wheel.spin;
        self->as.wheel.roll = -self->as.wheel.roll;
    } else if (surface_grip(step, self, side_of_x(way))) {
        self->as.wheel.spin = way;
    } else {
        return;
    }
    step_emit(step, EVENT_GRAB, self, 0);
}

static void leap(Step *step, Character *self)
{
    Side side = (Side)self->as.wheel.side;
    Fixed roll = self->as.wheel.roll;
    if (side == SIDE_TOP) {
        self->velocity = vec(-roll, DROP_SPEED);
        self->as.wheel.spin = -self->as.wheel.spin;
    } else if (side == SIDE_BOTTOM) {
        self->velocity = vec(roll, -LEAP_SPEED);
    } else {
        self->as.wheel.spin = -side_sign(side);
        self->velocity =
            vec(self->as.wheel.spin * int_max(int_abs(roll), SPURRED_SPEED), -LEAP_SPEED);
    }
    surface_let_go(self);
    hero_of(step)->jump_buffer_ticks = 0;
    step_emit(step, EVENT_JUMP, self, 0);
}

static void carry(Step *step, Character *self)
{
    steer(step, self);
    if (!self->as.wheel.grips) {
        catch_hold(step, self);
    }
    drive(step, self);
    if (self->as.wheel.grips && hero_of(step)->holds_reins &&
        hero_of(step)->jump_buffer_ticks > 0) {
        leap(step, self);
    } else if (self->as.wheel.grips && !surface_roll(step, self)) {
        self->as.wheel.roll = 0;
    }
    if (!self->as.wheel.grips) {
        self->velocity.x = self->as.wheel.roll;
        walking_fall(step, self);
    }
    face_its_way(self);
    step_hero(step)->facing = self->facing;
    if (int_abs(self->velocity.x) >= RAM_SPEED && is_blazing(self)) {
        enemy_ram_ahead(step, self);
    }
}

/* With nobody inside it holds on to nothing. A thief may ride it along the floor. */
static void stand_empty(Step *step, Character *self)
{
    Fixed speed = reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED, 0);
    self->velocity.x =
        speed > 0 ? self->facing * speed : int_approach(self->velocity.x, 0, SLIDING_GRIP);
    walking_fall(step, self);
    surface_let_go(self);
    self->as.wheel.spin = self->facing;
    self->as.wheel.steering = 0;
}

/* It bursts into flame again, and spurts ahead. */
static void attack(Step *step, Character *self, int32_t age)
{
    if (age < BLAZE_TICKS) {
        Box flames = box_grown(character_box(self), BLAZE_REACH, BLAZE_REACH);
        mount_attack_strike(step, self, flames, self->facing);
        fire_light(step, flames);
        /* It spares what it runs on. */
        Side ahead = self->as.wheel.grips
                         ? surface_heading((Side)self->as.wheel.side, self->as.wheel.spin)
                         : side_ahead(self);
        cells_break(step, box_beside(character_box(self), ahead, BLAZE_REACH));
    }
}

/* ---- Both ---- */

static void update(Step *step, Character *self)
{
    bool hunts = wild_update(step, self) == WILD_HUNTING;
    bool carries = !hunts && takes_rider_in(step, self);
    self->body = (self->body & ~BODY_ENCLOSES_RIDER) | (carries ? BODY_ENCLOSES_RIDER : 0);
    if (hunts) {
        hunt(step, self);
    } else if (carries) {
        carry(step, self);
    } else {
        stand_empty(step, self);
    }
}

static void resolve(Step *step, Character *self)
{
    if (wild_is_tame(self)) {
        return;
    }
    if (water_at(step, vec(self->position.x, self->position.y - self->size.y / 4))) {
        water_splash(step, self, self->position);
        wild_win(step, self);
    } else {
        fire_light(step, box_grown(character_box(self), SCORCH_REACH, SCORCH_REACH));
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (!wild_is_tame(self) && !self->as.wheel.grips && contact.moving &&
        enemy_is_stopped(step, self, contact, self->facing)) {
        turn_back(step, self);
    }
}

static void launched(Step *step, Character *self)
{
    (void)step;
    self->as.wheel.spin = self->facing;
    surface_let_go(self);
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    bool unstoppable = self->state == RUSHING && self->stun_ticks == 0 && blow.type != BLOW_SHIELD;
    return unstoppable ? BLOW_BLOCKED : wild_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    bool backward = holds_on_at(self, SIDE_TOP);
    if (!wild_is_tame(self)) {
        return self->state == ROLLING && backward ? "burn_back" : state_pose(world, self);
    }
    if (!(self->body & BODY_ENCLOSES_RIDER)) {
        return wild_pose(world, self);
    }
    if (is_blazing(self)) {
        return backward ? "blaze_back" : "blaze";
    }
    if (int_abs(self->as.wheel.roll) > CREEP_SPEED) {
        return backward ? "race_back" : "race";
    }
    return self->as.wheel.roll == 0 ? "reined" : backward ? "creep_back" : "creep";
}

static Light light(const World *world, const Character *self)
{
    (void)world;
    return (Light){.radius = !wild_is_tame(self) || is_blazing(self) ? 4 * CELL : 0};
}

const CharacterClass wheel_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(92), PX(92)},
    .info.poses =
        WORDS([ROLLING] = "burn", [WARNING] = "warn", [RUSHING] = "rush", [SPENT] = "spent",
              "burn_back", "creep", "creep_back", "race", "race_back", "blaze", "blaze_back",
              WILD_POSES),
    .info.options =
        {
            [TRACK] = {"track", OPTION_CHOICE, .fallback = FLOOR,
                       .choices = WORDS("floor", "round")},
            [SPEED] = {"speed", OPTION_NUMBER, .fallback = 2, .min = 1, .max = 8},
        },
    .body = BODY_WILD | BODY_LOOSE,
    .hit_points = 1,
    .attack_ticks = BLAZE_TICKS + BLAZE_REST_TICKS,
    .drifting = &DRIFTING,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .attack = attack,
    .launched = launched,
    .pose = pose,
    .light = light,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
