/* A kappa, which seizes a swimmer with its long arms and drags it down. Won, it swims in any
 * direction, holds its depth, and makes headway against any current. On land it only waddles. */
#include "hero/hero.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "walking.h"
#include "water.h"
#include "wild.h"

static const Fixed FLOAT_DEPTH = PX(28);
static const Drifting DRIFTING = {{50, 50, 100}, .sink_speed = PX(16)};

static const Fixed PROWLING_SPEED = PX(1.25);
static const Fixed STALKING_SPEED = PX(2.5);
static const Fixed LUNGE_SPEED = PX(7);
static const Fixed DRAGGING_SPEED = PX(3);
static const Fixed ARM_REACH = PX(28);
static const Fixed HOLD_REACH = PX(48);

static const Vec SWIM_SPEED = {PX(7), PX(5.5)};
static const Fixed WADDLE_SPEED = PX(3);
static const Fixed CLAMBER_SPEED = PX(11.5);
static const Fixed DART_SPEED = PX(13);
static const Fixed DART_REACH = PX(28);
static const Fixed STROKE_GAIN = PX(0.75); /* in a tick */

enum { RANGE };
enum { PROWLING, WARNING, LUNGING, GRIPPING };
enum {
    SIGHT_CELLS = 7,
    LUNGE_CELLS = 3,
    WARN_TICKS = 28,
    LUNGE_TICKS = 20,
    GRIP_TICKS = 70,
    REST_TICKS = 70,
    ATTACK_TICKS = 32,
    DART_TICKS = 12, /* the first of those */
};

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.kappa.home = self->position;
}

static bool is_afloat(const Step *step, const Character *self)
{
    return water_at(step, vec(self->position.x, self->position.y - FLOAT_DEPTH));
}

/* Gains on the velocity that it wants, and rises no farther than the surface. */
static void swim(const Step *step, Character *self, Vec wanted)
{
    self->velocity = vec(int_approach(self->velocity.x, wanted.x, STROKE_GAIN),
                         int_approach(self->velocity.y, wanted.y, STROKE_GAIN));
    water_stop_at_surface(step, self, FLOAT_DEPTH);
}

/* ---- Wild ---- */

static Vec at_speed(Vec way, Fixed speed)
{
    int64_t length = int_max(vec_longer_side(way), speed);
    return vec((Fixed)((int64_t)way.x * speed / length), (Fixed)((int64_t)way.y * speed / length));
}

static bool reaches_swimmer(Step *step, const Character *self, Fixed reach)
{
    const Character *hero = world_hero(step->world);
    Box arms = box_around(enemy_reach(step, self, SIDE_LEFT, reach),
                          enemy_reach(step, self, SIDE_RIGHT, reach));
    return step->world->run.state == STATE_PLAYING && hero_of(step)->in_water &&
           hero_of(step)->dash_ticks == 0 && !hero_of(step)->climbing && hero->hurt_ticks == 0 &&
           !hero_mount(step->world) && box_overlaps(box_grown(arms, 0, reach), character_box(hero));
}

static void prowl_in_water(Step *step, Character *self)
{
    Vec way = enemy_aim_at_hero(step, self);
    Vec from_home = vec_sub(self->position, self->as.kappa.home);
    Fixed range = character_option(step, self, RANGE) * CELL;
    if (vec_longer_side(way) > SIGHT_CELLS * CELL || int_abs(from_home.x + way.x) > range + CELL) {
        self->facing = int_abs(from_home.x) > range / 2 ? -int_sign(from_home.x) : self->facing;
        swim(step, self,
             vec(self->facing * PROWLING_SPEED, int_approach(0, -from_home.y, PROWLING_SPEED)));
        return;
    }
    enemy_face_hero(step, self);
    /* It keeps its distance until it lunges, so that it is never a danger unannounced. */
    bool is_near = vec_longer_side(way) <= LUNGE_CELLS * CELL;
    bool swims = hero_of(step)->in_water;
    Vec wanted = is_near ? vec(0, 0) : at_speed(way, STALKING_SPEED);
    swim(step, self, swims ? wanted : vec(wanted.x, -STALKING_SPEED));
    if (is_near && swims && self->timer == 0) {
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

static void prowl_on_land(Step *step, Character *self)
{
    walking_patrol(step, self, PROWLING_SPEED);
    walking_fall(step, self);
    if (self->timer == 0 && self->footing != FOOTING_AIR &&
        enemy_notices_hero(step, self, LUNGE_CELLS)) {
        enemy_face_hero(step, self);
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

static void rest(Step *step, Character *self)
{
    enemy_set_state(self, PROWLING, REST_TICKS);
    enemy_set_body(step, self, self->body | BODY_WILD);
}

/* Any slash frees the hero, however it is aimed, and so does a dash. Otherwise it bites at last. */
static void grip(Step *step, Character *self, bool over)
{
    Character *hero = step_hero(step);
    if (!reaches_swimmer(step, self, HOLD_REACH)) {
        rest(step, self);
    } else if (hero_of(step)->slash_ticks > 0) {
        rest(step, self);
        hero_strike(step, self, (Blow){BLOW_SLASH, 0}, box_centre(character_box(self)));
    } else if (over) {
        rest(step, self);
        hero_take_hit(step, self->position.x);
    } else {
        Fixed toward = int_approach(0, self->position.x - hero->position.x, PROWLING_SPEED);
        self->velocity = vec(0, DRAGGING_SPEED);
        hero->velocity = vec(toward, DRAGGING_SPEED);
    }
}

static void lunge(Step *step, Character *self)
{
    Vec aim = self->state == LUNGING ? self->as.kappa.aim : vec(0, 0);
    if (!is_afloat(step, self)) {
        walking_go(step, self, aim.x == 0 || walking_at_ledge(step, self) ? 0 : LUNGE_SPEED);
        walking_fall(step, self);
        return;
    }
    self->velocity = self->state == LUNGING ? aim : self->velocity;
    swim(step, self, aim);
    if (self->state == LUNGING && reaches_swimmer(step, self, ARM_REACH)) {
        enemy_set_state(self, GRIPPING, GRIP_TICKS);
        enemy_set_body(step, self, self->body & ~(BODY_HURTS_AT_SIDES | BODY_HURTS_ON_TOP));
        step_emit(step, EVENT_GRAB, self, 0);
        self->velocity = vec(0, 0);
    }
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    if (self->state == GRIPPING) {
        grip(step, self, over);
    } else if (self->state == PROWLING) {
        (is_afloat(step, self) ? prowl_in_water : prowl_on_land)(step, self);
    } else {
        lunge(step, self);
        if (over && self->state == WARNING) {
            enemy_face_hero(step, self);
            self->as.kappa.aim = at_speed(enemy_aim_at_hero(step, self), LUNGE_SPEED);
            enemy_set_state(self, LUNGING, LUNGE_TICKS);
            step_emit(step, EVENT_ATTACK, self, 0);
        } else if (over && self->state == LUNGING) {
            rest(step, self);
        }
    }
}

/* ---- The ride ---- */

static bool is_darting(const Character *self)
{
    return self->attack_ticks > ATTACK_TICKS - DART_TICKS;
}

static bool is_at_bank(const Step *step, const Character *self)
{
    Box box = character_box(self);
    TerrainHit ahead = terrain_sweep(step->terrain, box, side_ahead(self), PX(2), PLANKS_NONE);
    return ahead.distance < PX(2) && !ahead.slope &&
           !water_at(step, vec(self->position.x, box.top));
}

static void dart(Character *self, bool afloat)
{
    Vec aim = self->as.kappa.aim;
    self->velocity.x = aim.x;
    self->velocity.y = afloat ? aim.y : self->velocity.y;
}

static void carry(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    /* One that has leapt from the water is not held back by it. */
    self->as.kappa.leaping &= self->velocity.y < 0;
    bool afloat = is_afloat(step, self) && !self->as.kappa.leaping;
    if (afloat) {
        swim(step, self,
             vec(reins.direction * reins_speed(reins, SWIM_SPEED.x, 0),
                 reins.vertical * SWIM_SPEED.y));
    } else {
        bool flies = self->footing == FOOTING_AIR;
        Fixed pace = reins.direction * reins_speed(reins, flies ? SWIM_SPEED.x : WADDLE_SPEED, 0);
        self->velocity = vec(int_approach(self->velocity.x, pace, STROKE_GAIN),
                             int_min(self->velocity.y + GRAVITY, FASTEST_FALL));
    }
    if (is_darting(self)) {
        dart(self, is_afloat(step, self));
        self->as.kappa.leaping =
            !water_at(step, vec(self->position.x, character_box(self).top - DART_SPEED));
    } else if (afloat && reins.direction != 0 && reins.vertical <= 0 && is_at_bank(step, self)) {
        self->velocity.y = -CLAMBER_SPEED;
        self->as.kappa.leaping = true;
        step_emit(step, EVENT_JUMP, self, 0);
    }
    wild_seat_rider(step, self);
    enemy_keep_rider(step, self);
}

/* It darts head first the way that it is steered, through blocks and enemies. */
static void attack(Step *step, Character *self, int32_t age)
{
    if (age == 0) {
        int32_t vertical = is_afloat(step, self) ? step_vertical_direction(step) : 0;
        int32_t level = vertical == 0 ? self->facing : step_direction(step);
        self->as.kappa.aim = vec(level * DART_SPEED, vertical * DART_SPEED);
    }
    if (age < DART_TICKS) {
        Vec way = {int_sign(self->as.kappa.aim.x), int_sign(self->as.kappa.aim.y)};
        Box both = enemy_box_with_rider(step->world, self);
        Box blow = box_around(both, box_moved(both, vec(way.x * DART_REACH, way.y * DART_REACH)));
        cells_break(step, blow);
        mount_attack_strike(step, self, blow, way.x);
    }
}

/* ---- Both ---- */

static void update(Step *step, Character *self)
{
    water_note_crossing(step, self, &self->as.kappa.wet);
    if (wild_update(step, self) == WILD_HUNTING) {
        hunt(step, self);
    } else {
        carry(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (!wild_is_tame(self) && self->state == PROWLING && contact.moving &&
        contact.side == side_ahead(self)) {
        walking_turn(step, self, false);
    }
}

static const char *tame_pose(const World *world, const Character *self)
{
    if (self->attack_ticks > 0) {
        return is_darting(self) ? "dart" : "glide";
    }
    if (!enemy_is_reined(world, self)) {
        return wild_pose(world, self);
    }
    if (!self->as.kappa.wet && self->footing != FOOTING_AIR && self->velocity.x != 0) {
        return "waddle";
    }
    if (int_abs(self->velocity.y) > WADDLE_SPEED) {
        return self->velocity.y > 0 ? "dive" : "rise";
    }
    return self->velocity.x == 0 ? "ridden" : "reined";
}

static const char *pose(const World *world, const Character *self)
{
    static const char *const POSES[] = {"walk", "warn", "lunge", "grip"};
    if (wild_is_tame(self)) {
        return tame_pose(world, self);
    }
    return self->state == PROWLING && self->as.kappa.wet ? "swim" : POSES[self->state];
}

const CharacterClass kappa_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(56), PX(40)},
    .info.poses = WORDS("walk", "swim", "warn", "lunge", "grip", "waddle", "dive", "rise", "dart",
                        "glide", WILD_POSES),
    .info.options = {[RANGE] = {"range", OPTION_NUMBER, .fallback = 6, .min = 1, .max = 60}},
    .body = BODY_WILD | BODY_LOOSE | BODY_STEERS_FREELY,
    .hit_points = 1,
    .attack_ticks = ATTACK_TICKS,
    .drifting = &DRIFTING,
    .setup = setup,
    .update = update,
    .bump = bump,
    .hurt = wild_take_hit,
    .attack = attack,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
