/* A bat, which hangs until it sees the hero and then swoops at its head. It is never a ride, but a
 * slash that strikes one in the air is another leap, so a line of bats is a bridge. A beaten bat
 * therefore comes back to its roost. It hears a charm coming, and no charm hits it. */
#include "collision/body.h"
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "walking.h"

/* The leap takes the hero's feet about this far above the bat's, wherever the blade met it. So
 * one leap that is early or late does not spoil the next. */
static const Fixed LEAP_HEIGHT = PX(124);
static const Fixed SLOWEST_LEAP = PX(9);
static const Fixed FASTEST_LEAP = PX(14);

static const Fixed FLIGHT_SPEED = PX(4);
static const Fixed SWOOP_SPEED = PX(5);
static const Fixed HARMLESS_MARGIN = PX(12);
static const Fixed HEAD_DEPTH = PX(18);
/* Where it waits for a rider, from the rider's head. */
static const Vec STATION = {3 * CELL, -CELL};

enum { MODE };
enum { RETURNS, ONCE };
enum { ROOSTING, WARNING, SWOOPING, HOMING, GONE, ARRIVING };
enum { SIGHT_CELLS = 4, RIDER_SIGHT_CELLS = 6, CHASE_CELLS = 8, SWOOPS = 3, FLOCK = 3 };
enum {
    FIRST_WARN_TICKS = 36,
    WARN_TICKS = 24,
    STAGGER_TICKS = 18, /* between the bats of a flock, so that each can have its own slash */
    SHORTEST_DIVE_TICKS = 22,
    HOMING_TICKS = 2 * TICKS_PER_SECOND,
    REST_TICKS = 70,
    GONE_TICKS = 2 * TICKS_PER_SECOND,
    ARRIVE_TICKS = 28,
    LATE_SLASH_TICKS = 5, /* for which a hero in the air can touch it and still slash */
};

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    Cell above = {placement->cell.x, placement->cell.y - 1};
    self->as.bat.hangs = tile_is_block(stage_tile(stage, above));
}

/* Away from its roost it stays awake, so that a bridge is whole again whenever the hero is back. */
static void enter(Step *step, Character *self, int32_t state, int32_t ticks)
{
    if (self->state == ROOSTING) {
        self->as.bat.roost = self->position;
    }
    enemy_set_state(self, state, ticks);
    self->velocity = vec(0, 0);
    int32_t body = self->body & ~(BODY_WAKES_ITSELF | BODY_AIRY);
    body |= state == ROOSTING ? 0 : BODY_WAKES_ITSELF;
    enemy_set_body(step, self, state < GONE ? body | BODY_AIRY : body);
}

static bool is_there(const Character *self)
{
    return self->body & BODY_AIRY;
}

static Vec way_to_head(const Step *step, const Character *self)
{
    const Character *hero = world_hero(step->world);
    Vec head = vec(hero->position.x, character_box(hero).top + HEAD_DEPTH);
    return vec_sub(head, box_centre(character_box(self)));
}

/* It attacks only a hero who stands or swims, so that a bridge holds still under one who is
 * crossing. */
static bool hero_stands(const Step *step)
{
    return world_hero(step->world)->footing != FOOTING_AIR || step->world->run.hero.in_water;
}

static bool sees_prey(const Step *step, const Character *self)
{
    Vec way = way_to_head(step, self);
    int32_t cells = hero_mount(step->world) ? RIDER_SIGHT_CELLS : SIGHT_CELLS;
    if (!hero_stands(step) || int_abs(way.x) >= cells * CELL || way.y < -2 * CELL ||
        way.y > RIDER_SIGHT_CELLS * CELL) {
        return false;
    }
    Vec eye = box_centre(character_box(self));
    int32_t steps = vec_longer_side(way) / (CELL / 2) + 1;
    for (int32_t i = 1; i < steps; i++) {
        Vec point = vec_add(eye, vec(way.x * i / steps, way.y * i / steps));
        if (tile_is_block(terrain_tile_at(step->terrain, point))) {
            return false;
        }
    }
    return true;
}

/* Bats set off one after another, and three at most are out at once. */
static bool has_its_turn(Step *step, const Character *self)
{
    SlotList near;
    Box hero = character_box(world_hero(step->world));
    step_non_solids(step, box_grown(hero, CHASE_CELLS * CELL, CHASE_CELLS * CELL), &near);
    int32_t out = 0;
    for (int32_t i = 0; i < near.count; i++) {
        const Character *other = &step->world->characters[near.slots[i]];
        if (other->kind != self->kind || (other->state != WARNING && other->state != SWOOPING)) {
            continue;
        }
        if (other->as.bat.swoops == 0 && other->timer > FIRST_WARN_TICKS - STAGGER_TICKS) {
            return false;
        }
        out++;
    }
    return out < FLOCK;
}

static void warn(Step *step, Character *self, int32_t ticks)
{
    enter(step, self, WARNING, 0);
    enemy_warn(step, self, WARNING, ticks);
}

/* A curve that is level as it passes the head, and climbs as far again on the other side. */
static void swoop(Step *step, Character *self, Vec way)
{
    int32_t ticks = int_max(vec_longer_side(way) / SWOOP_SPEED, SHORTEST_DIVE_TICKS);
    enter(step, self, SWOOPING, 2 * ticks);
    self->as.bat.swoops++;
    self->as.bat.dive_ticks = ticks;
    self->as.bat.dive = way;
    self->as.bat.pace = enemy_riders_pace(step->world);
    step_emit(step, EVENT_ATTACK, self, 0);
}

static void keep_swooping(Step *step, Character *self)
{
    int32_t ticks = self->as.bat.dive_ticks;
    int32_t ticks_to_head = self->timer - ticks;
    Fixed across = int_abs(self->as.bat.dive.x) / ticks;
    across = ticks_to_head > 0 ? across : int_max(across, SWOOP_SPEED);
    self->velocity = vec(self->facing * across + self->as.bat.pace,
                         self->as.bat.dive.y * (2 * ticks_to_head - 1) / (ticks * ticks));
    if (!enemy_time_is_up(self)) {
        return;
    }
    if (self->as.bat.swoops < SWOOPS) {
        warn(step, self, WARN_TICKS);
    } else {
        enter(step, self, HOMING, HOMING_TICKS);
    }
}

static void keep_warning(Step *step, Character *self)
{
    Vec way = way_to_head(step, self);
    self->facing = way.x ? int_sign(way.x) : self->facing;
    Fixed pace = enemy_riders_pace(step->world);
    Vec to_station = vec(way.x - self->facing * STATION.x, way.y + STATION.y);
    self->velocity = vec(0, 0);
    if (pace != 0) {
        self->velocity = vec(pace + int_approach(0, to_station.x, 2 * FLIGHT_SPEED),
                             int_approach(0, to_station.y, FLIGHT_SPEED / 2));
    }
    bool ready = enemy_time_is_up(self);
    if (vec_longer_side(way) > CHASE_CELLS * CELL) {
        enter(step, self, HOMING, HOMING_TICKS);
    } else if (ready && hero_stands(step)) {
        swoop(step, self, way);
    }
}

static void fly_home(Step *step, Character *self)
{
    Vec way = vec_sub(self->as.bat.roost, self->position);
    self->velocity =
        vec(int_approach(0, way.x, FLIGHT_SPEED), int_approach(0, way.y, FLIGHT_SPEED));
    self->facing = way.x ? int_sign(way.x) : self->facing;
    if (way.x == 0 && way.y == 0) {
        enter(step, self, ROOSTING, REST_TICKS);
    }
}

static void update(Step *step, Character *self)
{
    if (self->state == ROOSTING) {
        if (enemy_time_is_up(self) && !(self->body & BODY_ATTACHED) && sees_prey(step, self) &&
            has_its_turn(step, self)) {
            self->as.bat.swoops = 0;
            warn(step, self, FIRST_WARN_TICKS);
        }
    } else if (self->state == WARNING) {
        keep_warning(step, self);
    } else if (self->state == SWOOPING) {
        keep_swooping(step, self);
    } else if (self->state == HOMING) {
        fly_home(step, self);
    }
}

static void give_leap(Step *step, const Character *self, Blow blow)
{
    Character *hero = step_hero(step);
    Fixed rise = hero->position.y - self->position.y + LEAP_HEIGHT;
    Fixed speed = blow.type == BLOW_POGO ? POGO_SPEED : SLOWEST_LEAP;
    while (speed < FASTEST_LEAP && speed * speed < 2 * GRAVITY * rise) {
        speed += PX(0.25);
    }
    hero_bounce(step, hero, speed);
    step_emit(step, EVENT_LEAP, hero, 0);
}

static void vanish_to_roost(Step *step, Character *self, int32_t state, int32_t ticks)
{
    enter(step, self, state, ticks);
    body_shift(step, self, vec_sub(self->as.bat.roost, self->position));
}

static void resolve(Step *step, Character *self)
{
    bool touched = box_overlaps(character_box(self), character_box(world_hero(step->world)));
    self->as.bat.touch_ticks = touched ? self->as.bat.touch_ticks + 1 : 0;
    if (self->state == HOMING && enemy_time_is_up(self)) {
        /* It is far from home, or a wall is in the way. */
        step_emit(step, EVENT_POP, self, 0);
        vanish_to_roost(step, self, ARRIVING, ARRIVE_TICKS);
    } else if (self->state == GONE && enemy_time_is_up(self)) {
        enter(step, self, ARRIVING, ARRIVE_TICKS);
    } else if (self->state == ARRIVING && enemy_time_is_up(self)) {
        enter(step, self, ROOSTING, REST_TICKS);
    }
}

static void touch(Step *step, Character *self)
{
    if (is_there(self) && (hero_stands(step) || self->as.bat.touch_ticks > LATE_SLASH_TICKS)) {
        enemy_hurt_by_touch(step, self, HARMLESS_MARGIN);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (!is_there(self) || blow.type == BLOW_CHARM || blow.type == BLOW_SHIELD) {
        return BLOW_MISSED;
    }
    if ((blow.type == BLOW_SLASH || blow.type == BLOW_POGO) && !hero_stands(step)) {
        give_leap(step, self, blow);
    }
    self->facing = blow.direction ? -blow.direction : self->facing;
    if (character_option(step, self, MODE) == ONCE) {
        harm_defeat(step, self);
    } else {
        step_emit(step, EVENT_DEFEAT, self, self->facing);
        enemy_count_as_beaten(step, self);
        self->stun_ticks = self->harmless_ticks = 0;
        vanish_to_roost(step, self, GONE, GONE_TICKS);
    }
    return BLOW_LANDED;
}

static bool wakes(const Character *self, Box area)
{
    (void)area;
    return self->state != ROOSTING;
}

static bool hears_charm(const World *world, const Character *self)
{
    for (int i = 0; i < MAX_CHARMS; i++) {
        const Character *charm = world_find(world, world->run.hero.charms[i]);
        if (charm && box_overlaps(box_grown(character_box(charm), CELL, 0), character_box(self))) {
            return true;
        }
    }
    return false;
}

static const char *pose(const World *world, const Character *self)
{
    if (is_there(self) && hears_charm(world, self)) {
        return "dodge";
    }
    return self->state == ROOSTING && self->as.bat.hangs ? "hang"
                                                         : class_of(self)->info.poses[self->state];
}

static int32_t resistance(const Character *self)
{
    return !(self->done & DONE_REMOVED);
}

const CharacterClass bat_class = {
    .info.roles = ROLE_ENEMY,
    .info.size = {PX(48), PX(48)},
    .info.poses = WORDS([ROOSTING] = "hover", [WARNING] = "warn", [SWOOPING] = "swoop",
                        [HOMING] = "fly", [GONE] = "gone", [ARRIVING] = "arrive", "hang", "dodge"),
    .info.options = {[MODE] = {"mode", OPTION_CHOICE, .fallback = RETURNS,
                               .choices = WORDS("returns", "once")}},
    .body = BODY_SHOT | BODY_AIRY,
    .hit_points = 1,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .touch = touch,
    .hurt = hurt,
    .wakes = wakes,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = resistance,
};
