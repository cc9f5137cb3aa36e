/* A crab that keeps an armoured claw toward the hero and its pincers up, and lunges at close range.
 * Flipped, it is a sled: it gains speed downhill, keeps it on ice, flies off ramps and bowls
 * enemies over. */
#include "mount_attack.h"
#include "removable_cells.h"
#include "slopes.h"
#include "walking.h"
#include "water.h"
#include "wild.h"

static const Fixed WALK_SPEED = PX(1);
static const Fixed STALKING_SPEED = PX(2);
static const Fixed LUNGE_SPEED = PX(7);
static const Fixed SNAP_REACH = PX(24);

static const Fixed TOP_SPEED = PX(14);
static const Fixed PADDLING_SPEED = PX(4);
static const Fixed WADING_SPEED = PX(2);
static const Fixed KICKED_SPEED = PX(9);
static const Fixed BOWLING_SPEED = PX(5);
static const Fixed HOP_SPEED = PX(9);
static const Fixed SPIN_REACH = PX(36);

/* Changes of speed in a tick. A climb takes back half of what a descent gave, so that a run of
 * hills keeps a sled going. */
static const Fixed DOWNHILL_GAIN = PX(0.5);
static const Fixed UPHILL_LOSS = PX(0.25);
static const Fixed FRICTION = PX(0.09375);
static const Fixed PADDLING_GAIN = PX(0.75);
static const Fixed WATER_DRAG = PX(1);

enum { WALKING, WARNING, SNAPPING, BLOCKING };
enum {
    SIGHT_CELLS = 6,
    SNAP_CELLS = 3,
    TURN_TICKS = 16,
    WARN_TICKS = 26,
    SNAP_TICKS = 12,
    BLOCK_TICKS = 12,
    REST_TICKS = 45,
    SPIN_TICKS = 24,
    TICKS_A_CLAW = 6, /* of a spin */
};

/* ---- Wild ---- */

static void stalk(Step *step, Character *self)
{
    bool behind = enemy_way_to_hero(step, self).x * self->facing < 0;
    self->as.crab.turning_ticks = behind ? self->as.crab.turning_ticks + 1 : 0;
    if (self->as.crab.turning_ticks == TURN_TICKS) {
        self->facing = -self->facing;
    }
    bool waits = behind || self->timer > 0 || walking_at_ledge(step, self);
    walking_go(step, self, waits ? 0 : STALKING_SPEED);
    if (!behind && self->timer == 0 && enemy_notices_hero(step, self, SNAP_CELLS)) {
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    self->as.crab.momentum = 0;
    if (self->state != WALKING) {
        bool lunges = self->state == SNAPPING && !walking_at_ledge(step, self);
        walking_go(step, self, lunges ? LUNGE_SPEED : 0);
        if (over && self->state == WARNING) {
            enemy_set_state(self, SNAPPING, SNAP_TICKS);
            step_emit(step, EVENT_ATTACK, self, 0);
        } else if (over) {
            enemy_set_state(self, WALKING, self->state == SNAPPING ? REST_TICKS : 0);
        }
    } else if (enemy_notices_hero(step, self, SIGHT_CELLS)) {
        stalk(step, self);
    } else {
        walking_patrol(step, self, WALK_SPEED);
    }
}

/* ---- The sled ---- */

static bool is_fast(const Character *self)
{
    return int_abs(self->as.crab.momentum) >= BOWLING_SPEED;
}

static Fixed after_ground(Step *step, const Character *self, Fixed momentum)
{
    int32_t downhill = slopes_downhill(step, self);
    if (downhill == 0) {
        return int_approach(momentum, 0, walking_on_ice(step, self) ? 0 : FRICTION);
    }
    momentum += downhill * (momentum * downhill < 0 ? UPHILL_LOSS : DOWNHILL_GAIN);
    return int_clamp(momentum, -TOP_SPEED, TOP_SPEED);
}

static void slide(Step *step, Character *self, WildMode mode)
{
    Reins reins = enemy_obey_reins(step, self);
    Fixed momentum = self->as.crab.momentum;
    /* It lies where it was flipped, even on a slope, and holds its speed under a leaping rider. */
    bool steady = mode == WILD_STUNNED ? momentum == 0 : enemy_keeps_pace(step->world, self);
    if (!steady && self->footing != FOOTING_AIR) {
        momentum = after_ground(step, self, momentum);
    }
    if (!steady && reins.held && momentum * self->facing < PADDLING_SPEED) {
        momentum = int_approach(momentum, self->facing * PADDLING_SPEED, PADDLING_GAIN);
    }
    if (water_at(step, box_centre(character_box(self)))) {
        momentum =
            int_approach(momentum, int_clamp(momentum, -WADING_SPEED, WADING_SPEED), WATER_DRAG);
    }
    if (reins.direction == 0 && momentum != 0) {
        self->facing = int_sign(momentum);
    }
    self->velocity.x = self->as.crab.momentum = momentum;
    slopes_launch(step, self, &self->as.crab.climbing);
    if (is_fast(self)) {
        enemy_ram_ahead(step, self);
    }
}

/* It hops, and spins with its claws out. */
static void attack(Step *step, Character *self, int32_t age)
{
    if (age == 0 && self->footing != FOOTING_AIR) {
        Fixed ramp_speed = self->as.crab.climbing ? int_abs(self->as.crab.momentum) : 0;
        self->velocity.y = -int_max(HOP_SPEED, ramp_speed);
        self->as.crab.climbing = false;
    }
    cells_break(step, box_grown(enemy_box_with_rider(step->world, self), SPIN_REACH, 0));
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT && age % TICKS_A_CLAW == 0; side++) {
        Box claw = box_beside(character_box(self), side, SPIN_REACH);
        claw.bottom += SPIN_REACH; /* so that the hop does not carry it over its target */
        mount_attack_strike(step, self, claw, side_sign(side));
    }
}

static void rebound(Step *step, Character *self)
{
    bool fast = is_fast(self);
    self->as.crab.momentum = fast ? -self->as.crab.momentum / 2 : 0;
    self->as.crab.climbing = false;
    if (fast) {
        step_emit(step, EVENT_CRASH, self, 0);
    }
}

/* ---- Both ---- */

static void update(Step *step, Character *self)
{
    WildMode mode = wild_update(step, self);
    if (mode == WILD_HUNTING) {
        hunt(step, self);
    } else {
        slide(step, self, mode);
    }
    walking_fall(step, self);
}

static void resolve(Step *step, Character *self)
{
    if (self->state == SNAPPING &&
        wild_strike(step, self, enemy_reach(step, self, side_ahead(self), SNAP_REACH))) {
        enemy_set_state(self, WALKING, REST_TICKS);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (wild_is_tame(self)) {
        if (enemy_is_stopped(step, self, contact, self->as.crab.momentum)) {
            rebound(step, self);
        }
    } else if (self->state == WALKING && contact.moving && contact.side == side_ahead(self) &&
               !enemy_notices_hero(step, self, SIGHT_CELLS)) {
        walking_turn(step, self, true);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (wild_is_tame(self) && blow.type == BLOW_SLASH && blow.direction != 0 &&
        !wild_is_spared(self, blow)) {
        /* A slash sends an empty sled on its way. */
        self->as.crab.momentum = blow.direction * KICKED_SPEED;
        return BLOW_BLOCKED;
    }
    bool armoured = !wild_is_tame(self) && self->stun_ticks == 0 && blow.direction == -self->facing;
    if (armoured && blow.type != BLOW_SHIELD && blow.type != BLOW_RAM) {
        if (self->state == WALKING) {
            enemy_set_state(self, BLOCKING, BLOCK_TICKS);
        }
        return BLOW_BLOCKED;
    }
    return wild_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    static const char *const POSES[] = {"walk", "warn", "snap", "block"};
    if (!wild_is_tame(self)) {
        return self->state == WALKING && self->velocity.x == 0 ? "stand" : POSES[self->state];
    }
    if (self->attack_ticks > 0) {
        return "spin";
    }
    return is_fast(self) && !wild_is_rousing(self) ? "slide" : wild_pose(world, self);
}

const CharacterClass crab_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(64), PX(40)},
    .info.poses = WORDS("stand", "walk", "warn", "snap", "block", "slide", "spin", WILD_POSES),
    .body = BODY_WILD | BODY_LOOSE,
    .hit_points = 1,
    .attack_ticks = SPIN_TICKS,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .attack = attack,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
