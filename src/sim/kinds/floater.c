/* A paper lantern that drifts toward the hero, never far from home. It rises when it is ridden, so
 * it serves as a lift. Its greatest height counts from home, so hopping on it takes it no
 * higher. Its rider can make it drop a flame. */
#include "drift.h"
#include "enemy.h"
#include "manager.h"

static const Fixed DRIFT_SPEED = PX(0.75);
static const Fixed RETURN_SPEED = PX(1.5);
static const Fixed RISE_SPEED = PX(1.5);
static const Fixed SPURRED_SPEED = PX(3);
/* It sinks to a hero who waits below by this share of the way in each tick. */
enum { HURRY_TICKS = 24 };
static const Fixed FASTEST_RETURN = PX(12);

enum { RISE };
enum { DROP_TICK = 3, FLAME_TICKS = 24 };
enum { DRIFTING, MENACING, LIFTING, SPENT };
enum { SIGHT_CELLS = 7, LEASH_CELLS = 4, DIP_CELLS = 2, MENACE_CELLS = 2, LINGER_TICKS = 60 };
/* How far to either side the reins can take it: without a limit it would fly over any stage. */
enum { TETHER_CELLS = 16 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.floater.home = self->position;
}

static void lift(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    Fixed summit = self->as.floater.home.y - character_option(step, self, RISE) * CELL;
    Fixed rise = int_clamp(self->position.y - summit, 0, reins.held ? SPURRED_SPEED : RISE_SPEED);
    Fixed limit = self->as.floater.home.x + reins.direction * TETHER_CELLS * CELL;
    Fixed clearance = int_max(0, (limit - self->position.x) * reins.direction);
    Fixed sideways = int_min(reins_speed(reins, SPURRED_SPEED, 0), clearance);
    self->velocity = vec(reins.direction * sideways, reins.pace > 0 ? 0 : -rise);
    enemy_set_state(self, rise > 0 ? LIFTING : SPENT, LINGER_TICKS);
}

/* Whether the hero has come down to the ground below its home, and must wait for it there. */
static bool is_awaited(const Step *step, const Character *self)
{
    const Character *hero = world_hero(step->world);
    return hero->footing == FOOTING_GROUND && hero->position.y >= self->as.floater.home.y &&
           self->position.y < self->as.floater.home.y - DIP_CELLS * CELL;
}

static void drift(Step *step, Character *self)
{
    Vec way = enemy_way_to_hero(step, self);
    Fixed distance = vec_longer_side(way);
    Vec home = self->as.floater.home;
    Vec goal = distance <= SIGHT_CELLS * CELL ? world_hero(step->world)->position : home;
    goal.x = int_clamp(goal.x, home.x - LEASH_CELLS * CELL, home.x + LEASH_CELLS * CELL);
    goal.y = int_clamp(goal.y, home.y, home.y + DIP_CELLS * CELL);
    goal.y = int_min(goal.y, step->stage->rows * CELL);
    Fixed fall_speed = self->position.y < home.y ? RETURN_SPEED : DRIFT_SPEED;
    Fixed side_speed = DRIFT_SPEED;
    if (is_awaited(step, self)) {
        fall_speed = int_min((home.y - self->position.y) / HURRY_TICKS, FASTEST_RETURN);
        side_speed = fall_speed;
    }
    self->velocity = vec(int_approach(0, goal.x - self->position.x, side_speed),
                         int_approach(0, goal.y - self->position.y, fall_speed));
    self->facing = int_abs(way.x) > PX(8) ? int_sign(way.x) : self->facing;
    self->state = distance <= MENACE_CELLS * CELL ? MENACING : DRIFTING;
}

static void update(Step *step, Character *self)
{
    if (enemy_is_ridden(step->world, self) || enemy_keeps_pace(step->world, self)) {
        lift(step, self);
    } else if (enemy_time_is_up(self) || is_awaited(step, self)) {
        drift(step, self);
    } else {
        /* It waits where it is for the length of a jump. */
        self->velocity = vec(0, 0);
    }
}

static void drop_flame(Step *step, Character *self, int32_t age)
{
    if (age == DROP_TICK) {
        Character fireball = manager_prepare(step, KIND_FIREBALL, self->position, self->facing);
        fireball.velocity.x = self->velocity.x;
        manager_spawn(step, &fireball);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->attack_ticks > 0 ? "flame" : class_of(self)->info.poses[self->state];
}

static Light light(const World *world, const Character *self)
{
    (void)world;
    (void)self;
    return (Light){.radius = 2 * CELL};
}

const CharacterClass floater_class = {
    .info.code = "U",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(40), PX(48)},
    .info.poses =
        WORDS([DRIFTING] = "drift", [MENACING] = "warn", [LIFTING] = "ridden", [SPENT] = "tired",
              "flame"),
    .info.options = {[RISE] = {"rise", OPTION_NUMBER, .fallback = 6, .min = 1, .max = 500}},
    .body = BODY_MOUNT,
    .hit_points = 1,
    .drifting = &DRIFTING_GLIDES,
    .attack_ticks = FLAME_TICKS,
    .setup = setup,
    .update = update,
    .hurt = enemy_take_hit,
    .attack = drop_flame,
    .pose = pose,
    .light = light,
    .aid = roaming_aid,
};
