/* An oni, three cells tall. It clubs what stands before it, and answers each blow with a leap that
 * shakes the ground; while it does either, blows glance off. After three it sits down, low enough
 * to jump onto. Ridden, it stands up, walks through blocks and enemies, and stamps through floors.
 */
#include "collision/body.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "walking.h"
#include "wild.h"

#include <kodama/sim/hazards.h>

#define FULL_HEIGHT PX(144)
static const Fixed SEATED_HEIGHT = PX(88);
static const Fixed RISING_SPEED = PX(8);

static const Fixed WALK_SPEED = PX(1);
static const Fixed STALKING_SPEED = PX(2);
static const Fixed CLUB_REACH = PX(84);
/* This is within the club's reach, and just beyond the blade's. */
static const Fixed CLUBBING_DISTANCE = PX(116);
static const Fixed LEAP_SPEED = PX(11);
static const Fixed LONGEST_LEAP = 3 * CELL;
static const Vec QUAKE_REACH = {PX(64), PX(24)};

static const Fixed SPURRED_SPEED = PX(5);
static const Fixed HOP_SPEED = PX(10);

enum { WALKING, RAISING, SMASHING, STUCK, CROUCHING, LEAPING, QUAKING };
enum { CLUB = 1, LEAP }; /* its attacks, as events name them */
enum { CARRYING, HOPPING, STAMPING, LANDED };
enum {
    SIGHT_CELLS = 8,
    RAISE_TICKS = 36,
    SMASH_TICKS = 8,
    SWING_TICKS = 2, /* of those, before the club is down */
    STUCK_TICKS = 55,
    CROUCH_TICKS = 30,
    LEAP_TICKS = 32, /* which follows from LEAP_SPEED */
    QUAKE_TICKS = 10,
    STAMP_TICKS = 22, /* from the hop until it is down again, on level ground */
    REST_TICKS = 24,
    PATIENCE_TICKS = 150, /* for which it follows a hero out of reach, before it leaps */
    STANDING_TICKS = 60,  /* for which it stays up once its rider has jumped */
};

static void set_height(Step *step, Character *self, Fixed height)
{
    self->size.y = height;
    workspace_index(step->workspace, step->world, step_slot(step, self));
}

/* Strikes all that stands on the ground beside it, or under it. */
static void shake_ground(Step *step, Character *self)
{
    Box box = box_around(enemy_reach(step, self, SIDE_LEFT, QUAKE_REACH.x),
                         enemy_reach(step, self, SIDE_RIGHT, QUAKE_REACH.x));
    box.top = box.bottom - QUAKE_REACH.y;
    box.bottom += self->footing == FOOTING_CHARACTER;
    if (wild_is_tame(self)) {
        mount_attack_strike(step, self, box, 0);
    } else {
        wild_strike_from_below(step, self, box);
        enemy_destroy_stump(step, box);
    }
    step_emit(step, EVENT_CRASH, self, 0);
}

/* ---- Wild ---- */

static void crouch(Step *step, Character *self)
{
    enemy_face_hero(step, self);
    enemy_set_state(self, CROUCHING, CROUCH_TICKS);
    /* Only the landing hurts, since a hero who has just struck it is right beside it. */
    self->harmless_ticks = CROUCH_TICKS + LEAP_TICKS + QUAKE_TICKS + MIN_WARNING_TICKS;
    step_emit(step, EVENT_WARN, self, LEAP);
}

static void raise_club(Step *step, Character *self)
{
    enemy_set_state(self, RAISING, RAISE_TICKS);
    step_emit(step, EVENT_WARN, self, CLUB);
}

static void stalk(Step *step, Character *self, bool rested)
{
    Vec way = enemy_way_to_hero(step, self);
    if (int_abs(way.x) > self->size.x / 2) {
        enemy_face_hero(step, self);
    }
    walking_go(step, self, rested && !walking_at_ledge(step, self) ? STALKING_SPEED : 0);
    if (!rested) {
        return;
    }
    if (int_abs(way.x) <= CLUBBING_DISTANCE && -way.y < self->size.y) {
        self->as.oni.waited_ticks = 0;
        raise_club(step, self);
    } else if (++self->as.oni.waited_ticks == PATIENCE_TICKS) {
        self->as.oni.waited_ticks = 0;
        crouch(step, self);
    }
}

/* It leaps toward the hero, but only as far as there is level floor under its middle. */
static Fixed leap_length(const World *world, Terrain terrain, const Character *self)
{
    Fixed way = world_hero(world)->position.x - self->position.x;
    Fixed wanted = int_clamp(way * self->facing, 0, LONGEST_LEAP);
    Fixed length = 0;
    while (length < wanted) {
        Fixed next = int_min(length + CELL / 2, wanted);
        Vec below = vec(self->position.x + self->facing * next, self->position.y);
        if (!tile_is_level_floor(terrain_tile_at(terrain, below))) {
            break;
        }
        length = next;
    }
    return length;
}

static void leap(Step *step, Character *self)
{
    Fixed length = leap_length(step->world, step->terrain, self);
    self->velocity = vec(self->facing * length / LEAP_TICKS, -LEAP_SPEED);
    enemy_set_state(self, LEAPING, LEAP_TICKS);
    step_emit(step, EVENT_ATTACK, self, LEAP);
}

bool oni_landing(const World *world, const Stage *stage, int32_t slot, Box *quake)
{
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_ONI || wild_is_tame(self) || self->stun_ticks > 0 ||
        (self->state != CROUCHING && self->state != LEAPING)) {
        return false;
    }
    Terrain terrain = world_terrain(world, stage);
    Fixed way = self->state == LEAPING ? self->velocity.x * self->timer
                                       : self->facing * leap_length(world, terrain, self);
    Vec feet = vec(self->position.x + way, self->position.y);
    Box foot = box_on_feet(feet, vec(PX(2), PX(2)));
    feet.y += terrain_sweep(terrain, foot, SIDE_BOTTOM, FULL_HEIGHT, PLANKS_ALL).distance;
    *quake = box_on_feet(feet, vec(self->size.x + 2 * QUAKE_REACH.x, QUAKE_REACH.y));
    return true;
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    if (self->state == WALKING && enemy_notices_hero(step, self, SIGHT_CELLS)) {
        stalk(step, self, over);
    } else if (self->state == WALKING) {
        walking_patrol(step, self, WALK_SPEED);
    } else if (self->state != LEAPING) {
        walking_go(step, self, 0);
        if (over && self->state == RAISING) {
            enemy_set_state(self, SMASHING, SMASH_TICKS);
            step_emit(step, EVENT_ATTACK, self, CLUB);
        } else if (over && self->state == SMASHING) {
            enemy_set_state(self, STUCK, STUCK_TICKS);
            /* This is the time to run up and strike it. */
            self->harmless_ticks = STUCK_TICKS + MIN_WARNING_TICKS;
        } else if (over && self->state == CROUCHING) {
            leap(step, self);
        } else if (over) {
            enemy_set_state(self, WALKING, REST_TICKS);
        }
    }
}

static void bring_club_down(Step *step, Character *self)
{
    Box box = enemy_reach(step, self, side_ahead(self), CLUB_REACH);
    wild_strike(step, self, box);
    enemy_destroy_stump(step, box);
    cells_break(step, box_stretched(box, side_ahead(self), 1));
    step_emit_at(step, EVENT_CRASH, self, vec(box_centre(box).x, box.bottom), 0);
}

/* ---- The ride ---- */

/* Whether it and its rider fit under the roof, here and in the next cell. A wall is no roof. */
static bool has_headroom(Step *step, const Character *self)
{
    Fixed rider = world_hero(step->world)->size.y;
    Box stooping = box_on_feet(self->position, vec(self->size.x, SEATED_HEIGHT + rider));
    Box above = box_beside(stooping, SIDE_TOP, FULL_HEIGHT - SEATED_HEIGHT);
    Side ahead = side_ahead(self);
    stooping.bottom -= CELL;
    Fixed way = terrain_sweep(step->terrain, stooping, ahead, CELL, PLANKS_NONE).distance;
    return !terrain_overlaps(step->terrain, box_stretched(above, ahead, way));
}

static void carry(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    bool walks = reins.direction != 0 && self->state <= HOPPING;
    walking_go(step, self, walks ? reins_speed(reins, SPURRED_SPEED, 0) : 0);
    wild_seat_rider(step, self);
    bool over = enemy_time_is_up(self);
    if (self->state == HOPPING && self->velocity.y >= 0) {
        self->state = STAMPING;
    } else if (self->state == LANDED && over) {
        self->state = CARRYING;
    }
    Box whole = enemy_box_with_rider(step->world, self);
    if (self->state == STAMPING) {
        self->velocity = vec(0, FASTEST_FALL);
        cells_smash(step, box_beside(whole, SIDE_BOTTOM, FASTEST_FALL + 1));
    } else if (walks) {
        cells_smash(step, box_beside(whole, side_ahead(self), int_abs(self->velocity.x) + 1));
        if (self->timer == 0) {
            enemy_ram_ahead(step, self);
        }
    }
}

/* It hops, which also takes it up a step, and comes down through every floor that can break. */
static void attack(Step *step, Character *self, int32_t age)
{
    (void)step;
    if (age == 0 && self->state != STAMPING) {
        self->state = HOPPING;
        self->velocity.y = self->footing == FOOTING_AIR ? self->velocity.y : -HOP_SPEED;
    }
}

/* ---- Both ---- */

static bool wants_to_stand(Step *step, const Character *self)
{
    return !wild_is_tame(self) || (self->as.oni.standing_ticks > 0 && has_headroom(step, self));
}

/* It grows only into free space, and lifts its rider with it. */
static void stand_up(Step *step, Character *self)
{
    Fixed rise = int_min(RISING_SPEED, FULL_HEIGHT - self->size.y);
    Character *rider = enemy_is_ridden(step->world, self) ? step_hero(step) : NULL;
    if (!step_is_free(step, box_beside(character_box(self), SIDE_TOP, rise), rider) ||
        (rider && !step_is_free(step, box_beside(character_box(rider), SIDE_TOP, rise), NULL))) {
        return;
    }
    if (rider) {
        body_shift(step, rider, vec(0, -rise));
    }
    set_height(step, self, self->size.y + rise);
}

static void update(Step *step, Character *self)
{
    WildMode mode = wild_update(step, self);
    int32_t *standing = &self->as.oni.standing_ticks;
    *standing = mode == WILD_RIDDEN ? STANDING_TICKS : int_max(*standing - 1, 0);
    if (self->size.y > SEATED_HEIGHT && self->footing != FOOTING_AIR &&
        !wants_to_stand(step, self)) {
        set_height(step, self, int_approach(self->size.y, SEATED_HEIGHT, RISING_SPEED));
    }
    walking_fall(step, self);
    if (mode == WILD_HUNTING) {
        hunt(step, self);
    } else {
        carry(step, self);
    }
}

static void resolve(Step *step, Character *self)
{
    if (self->size.y < FULL_HEIGHT && wants_to_stand(step, self)) {
        stand_up(step, self);
    }
    bool tame = wild_is_tame(self);
    if (self->state == (tame ? STAMPING : LEAPING) && self->footing != FOOTING_AIR) {
        enemy_set_state(self, tame ? LANDED : QUAKING, QUAKE_TICKS);
        shake_ground(step, self);
    } else if (!tame && self->state == SMASHING && self->timer == SMASH_TICKS - SWING_TICKS) {
        bring_club_down(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (!contact.moving || contact.side != side_ahead(self)) {
        return;
    }
    if (wild_is_tame(self)) {
        /* It kicks what it could not trample only now and then. */
        self->timer = contact.other && self->timer == 0 ? REST_TICKS : self->timer;
    } else if (self->state == WALKING && !enemy_notices_hero(step, self, SIGHT_CELLS)) {
        walking_turn(step, self, true);
    } else if (self->state == WALKING && contact.other && self->timer == 0) {
        /* It clubs whatever stands between it and the hero. */
        raise_club(step, self);
    }
}

/* It is too big for a ram to beat it outright, and once it is tame, shots do not harm it. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    bool tame = wild_is_tame(self);
    bool shrugs = tame ? blow.type == BLOW_SEED : self->state != WALKING && self->state != STUCK;
    if (shrugs && self->stun_ticks == 0 && blow.type != BLOW_SHIELD) {
        return BLOW_BLOCKED;
    }
    bool rammed = blow.type == BLOW_RAM;
    BlowResult result =
        wild_take_hit(step, self, rammed ? (Blow){BLOW_CLAW, blow.direction} : blow);
    if (result == BLOW_LANDED && !tame && wild_is_tame(self)) {
        set_height(step, self, SEATED_HEIGHT);
    } else if (result == BLOW_LANDED && !tame) {
        crouch(step, self);
    }
    return rammed && character_alive(self) ? BLOW_BLOCKED : result;
}

static const char *tame_pose(const World *world, const Character *self)
{
    static const char *const POSES[] = {"ridden", "hop", "stamp", "landed"};
    bool walks = self->velocity.x != 0;
    if (self->size.y == FULL_HEIGHT) {
        return self->state == CARRYING && walks ? "reined" : POSES[self->state];
    }
    if (self->size.y > SEATED_HEIGHT) {
        return "rise";
    }
    if (self->as.oni.standing_ticks > 0) {
        return walks ? "stoop" : "squat";
    }
    return wild_pose(world, self);
}

static const char *pose(const World *world, const Character *self)
{
    static const char *const POSES[] = {"walk",   "raise", "smash", "stuck",
                                        "crouch", "leap",  "quake"};
    if (wild_is_tame(self)) {
        return tame_pose(world, self);
    }
    if (self->size.y < FULL_HEIGHT && self->state == WALKING) {
        return "crouch";
    }
    return self->state == WALKING && self->velocity.x == 0 ? "stand" : POSES[self->state];
}

const CharacterClass oni_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(72), FULL_HEIGHT},
    .info.poses = WORDS("stand", "walk", "raise", "smash", "stuck", "crouch", "leap", "quake",
                        "rise", "stoop", "squat", "hop", "stamp", "landed", WILD_POSES),
    .info.attacks = WORDS("oni_club", "oni_leap"),
    .body = BODY_WILD | BODY_LOOSE,
    .hit_points = 3,
    .attack_ticks = STAMP_TICKS,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .attack = attack,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
