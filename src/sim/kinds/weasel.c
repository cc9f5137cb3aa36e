/* A sickle weasel. It whirls at the hero faster than any mount can run, and parries every blow
 * until it pauses for breath. It rides a little wind of its own, so water holds it up. Won, it is
 * the fastest ride on level ground, and flies off ramps. */
#include "mount_attack.h"
#include "removable_cells.h"
#include "slopes.h"
#include "walking.h"
#include "water.h"
#include "wild.h"

static const Fixed WALK_SPEED = PX(2);
static const Fixed WHIRL_SPEED = PX(15);
static const Fixed WHIRL_BRAKE = PX(3);
static const Fixed OVERSHOOT = 2 * CELL; /* how far past the hero it whirls */

static const Fixed RIDDEN_SPEED = PX(6);
static const Fixed SPURRED_SPEED = PX(12);
static const Fixed GROUND_GRIP = PX(0.75);
static const Fixed AIR_GRIP = PX(0.25); /* and on ice */
static const Fixed CRASHING_SPEED = PX(8);
static const Fixed CUT_REACH = PX(40);

enum { WALKING, WARNING, WHIRLING, PANTING, BLOCKING };
enum { RUNNING, DARTING };
enum {
    SIGHT_CELLS = 6,
    WARN_TICKS = 30,
    WHIRL_TICKS = 120,
    PANT_TICKS = 90,
    BLOCK_TICKS = 12,
    REST_TICKS = 20,
    CUT_TICKS = 14,
    CUT_REST_TICKS = 16,
    TICKS_A_SICKLE = 2, /* of a cut */
};

/* ---- Wild ---- */

static void prowl(Step *step, Character *self, bool rested)
{
    walking_patrol(step, self, self->as.weasel.afloat ? 0 : WALK_SPEED);
    if (rested && enemy_notices_hero(step, self, SIGHT_CELLS)) {
        enemy_face_hero(step, self);
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

static void pause_for_breath(Character *self)
{
    enemy_set_state(self, PANTING, PANT_TICKS);
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    self->as.weasel.momentum = 0;
    if (self->state == WALKING) {
        prowl(step, self, over);
    } else if (self->state == WHIRLING) {
        bool past = enemy_way_to_hero(step, self).x * self->facing < -OVERSHOOT;
        bool stops = walking_at_brink(step, self, self->as.weasel.afloat);
        self->velocity.x = stops ? 0 : self->facing * WHIRL_SPEED;
        if (over || past || stops) {
            pause_for_breath(self);
        }
    } else {
        self->velocity.x = walking_at_brink(step, self, self->as.weasel.afloat)
                               ? 0
                               : int_approach(self->velocity.x, 0, WHIRL_BRAKE);
        if (over && self->state == WARNING) {
            enemy_set_state(self, WHIRLING, WHIRL_TICKS);
            step_emit(step, EVENT_ATTACK, self, 0);
        } else if (over) {
            enemy_set_state(self, WALKING, self->state == PANTING ? REST_TICKS : 0);
        }
    }
}

/* ---- The ride ---- */

static bool is_aloft(const Character *self)
{
    return self->footing == FOOTING_AIR && !self->as.weasel.afloat;
}

static void run(Step *step, Character *self, WildMode mode)
{
    Fixed *momentum = &self->as.weasel.momentum;
    wild_seat_rider(step, self);
    if (self->state == DARTING) {
        bool over = enemy_time_is_up(self);
        *momentum = self->facing * (over ? SPURRED_SPEED : WHIRL_SPEED);
        self->state = over ? RUNNING : DARTING;
    } else if (!enemy_keeps_pace(step->world, self)) {
        Fixed speed = reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED,
                                  mode == WILD_RIDDEN ? RIDDEN_SPEED : 0);
        bool slips = is_aloft(self) || walking_on_ice(step, self);
        *momentum = int_approach(*momentum, self->facing * speed, slips ? AIR_GRIP : GROUND_GRIP);
    }
    self->as.weasel.dart_spent &= is_aloft(self);
    self->velocity.x = *momentum;
    slopes_launch(step, self, &self->as.weasel.climbing);
    if (self->state == DARTING) {
        enemy_ram_ahead(step, self);
    }
}

/* It cuts what is ahead. Once in each flight it also darts on, and does not fall meanwhile. */
static void attack(Step *step, Character *self, int32_t age)
{
    if (age == 0 && !self->as.weasel.dart_spent) {
        enemy_set_state(self, DARTING, CUT_TICKS);
        self->as.weasel.dart_spent = true;
    }
    if (age < CUT_TICKS) {
        Side ahead = side_ahead(self);
        cells_break(step, box_beside(enemy_box_with_rider(step->world, self), ahead, CUT_REACH));
        if (age % TICKS_A_SICKLE == 0) {
            mount_attack_strike(step, self, box_beside(character_box(self), ahead, CUT_REACH),
                                self->facing);
        }
    }
}

static bool is_darting(const Character *self)
{
    return wild_is_tame(self) && self->state == DARTING;
}

static void collide(Step *step, Character *self, Contact contact)
{
    if (int_abs(self->as.weasel.momentum) >= CRASHING_SPEED) {
        step_emit(step, EVENT_CRASH, self, 0);
    }
    enemy_set_state(self, RUNNING, 0);
    self->as.weasel.momentum = 0;
    self->as.weasel.climbing = false;
    enemy_turn_at_bump(step, self, contact);
}

/* ---- Both ---- */

static void update(Step *step, Character *self)
{
    WildMode mode = wild_update(step, self);
    if (mode == WILD_HUNTING) {
        hunt(step, self);
    } else {
        run(step, self, mode);
    }
    walking_fall(step, self);
    if (is_darting(self) && is_aloft(self)) {
        self->velocity.y = int_min(self->velocity.y, 0);
    }
    bool afloat = water_float(step, self, 0);
    if (afloat && !self->as.weasel.afloat) {
        water_splash(step, self, self->position);
    }
    self->as.weasel.afloat = afloat;
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (wild_is_tame(self)) {
        if (enemy_is_stopped(step, self, contact, self->as.weasel.momentum)) {
            collide(step, self, contact);
        }
    } else if (self->state == WHIRLING && enemy_is_stopped(step, self, contact, self->facing)) {
        /* It whirls on through whatever one cut beats. */
        wild_strike(step, self, box_beside(character_box(self), contact.side, 1));
        if (!contact.other || character_alive(contact.other)) {
            pause_for_breath(self);
        }
    } else if (self->state == WALKING && contact.side == side_ahead(self)) {
        walking_turn(step, self, true);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    bool open = wild_is_tame(self) || self->state == PANTING || self->stun_ticks > 0 ||
                blow.type == BLOW_SHIELD || (blow.type == BLOW_RAM && self->state != WHIRLING);
    if (open) {
        return wild_take_hit(step, self, blow);
    }
    if (self->state == WALKING) {
        enemy_set_state(self, BLOCKING, BLOCK_TICKS);
    }
    return BLOW_BLOCKED;
}

static const char *pose(const World *world, const Character *self)
{
    static const char *const POSES[] = {"walk", "warn", "whirl", "pant", "block"};
    if (!wild_is_tame(self)) {
        return self->state == WALKING && self->velocity.x == 0 ? "stand" : POSES[self->state];
    }
    if (self->attack_ticks > CUT_REST_TICKS) {
        return "cut";
    }
    if (int_abs(self->velocity.x) < RIDDEN_SPEED || self->footing != FOOTING_AIR) {
        return wild_pose(world, self);
    }
    return self->as.weasel.afloat ? "skim" : "leap";
}

const CharacterClass weasel_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(64), PX(40)},
    .info.poses =
        WORDS("stand", "walk", "warn", "whirl", "pant", "block", "cut", "skim", "leap", WILD_POSES),
    .body = BODY_WILD | BODY_LOOSE,
    .hit_points = 1,
    .attack_ticks = CUT_TICKS + CUT_REST_TICKS,
    .update = update,
    .bump = bump,
    .hurt = hurt,
    .attack = attack,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
