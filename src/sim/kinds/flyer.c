/* A crow that patrols at its own height and swoops on a hero below. Under any weight it flies
 * straight on and sinks slowly, so it serves as a ferry. Its rider can make it dive, and it
 * comes out of a dive higher for each enemy that it strikes. */
#include "collision/sweep.h"
#include "enemy.h"
#include "mount_attack.h"

static const Fixed PATROL_SPEED = PX(2);
static const Fixed FERRY_SPEED = PX(2.5);
static const Fixed SPURRED_SPEED = PX(6);
static const Fixed SINK_SPEED = PX(0.5);
static const Fixed CLIMB_SPEED = PX(2);
static const Fixed SWOOP_SPEED = PX(6);
static const Fixed HOMING_SPEED = PX(7);
static const Vec DIVE_SPEED = {PX(8), PX(7)};
static const Fixed PULL_UP_SPEED = PX(8);
/* As much as a spurred flight loses over the same distance, so that diving goes no farther. */
static const Fixed DIVE_LOSS = PX(20);
static const Fixed TALON_REACH = PX(20);

enum { TO_X };
enum { PATROLLING, WARNING, SWOOPING };
enum { PATROL_CELLS = 3, SIGHT_CELLS = 5, WARN_TICKS = 30, REST_TICKS = 90 };
enum { PULL_UP_TICK = 12, LAST_RAKING_TICK = 18, DIVE_TICKS = 30, STRAYED_CELLS = 3 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    Fixed from = self->position.x - PATROL_CELLS * CELL;
    Fixed to = self->position.x + PATROL_CELLS * CELL;
    if (placement->options[TO_X] != OPTION_UNSET) {
        from = self->position.x;
        to = placement->options[TO_X] * CELL + CELL / 2;
    }
    self->as.flyer.height = self->position.y;
    self->as.flyer.left_end = int_min(from, to);
    self->as.flyer.right_end = int_max(from, to);
}

static bool is_laden(Step *step, const Character *self)
{
    if (sweep_is_surely_clear(step, self, SIDE_TOP, 0)) {
        return false;
    }
    Hit above = sweep_body(step, self, SIDE_TOP, 0);
    for (int32_t i = 0; i < above.body_count; i++) {
        if (step->world->characters[above.bodies[i]].body & BODY_LOOSE) {
            return true;
        }
    }
    return false;
}

static bool sees_prey(const Step *step, const Character *self)
{
    Vec way = enemy_way_to_hero(step, self);
    Fixed ahead = way.x * self->facing;
    bool standing = world_hero(step->world)->footing != FOOTING_AIR;
    return standing && ahead > CELL && ahead <= SIGHT_CELLS * CELL && way.y > 2 * CELL &&
           way.y <= (SIGHT_CELLS + 1) * CELL;
}

/* A hero on the ground may be waiting for a crow that a ride has taken far off. */
static bool hurries_back(const Step *step, const Character *self)
{
    Fixed x = self->position.x;
    Fixed strayed = int_max(self->as.flyer.left_end - x, x - self->as.flyer.right_end);
    return strayed > STRAYED_CELLS * CELL && world_hero(step->world)->footing == FOOTING_GROUND &&
           vec_longer_side(enemy_way_to_hero(step, self)) > STRAYED_CELLS * CELL;
}

static void patrol(Step *step, Character *self)
{
    if (self->position.x <= self->as.flyer.left_end) {
        self->facing = 1;
    } else if (self->position.x >= self->as.flyer.right_end) {
        self->facing = -1;
    }
    bool hovers = self->as.flyer.left_end == self->as.flyer.right_end &&
                  int_abs(self->position.x - self->as.flyer.left_end) <= PATROL_SPEED;
    Fixed climb = int_approach(0, self->as.flyer.height - self->position.y, CLIMB_SPEED);
    Fixed speed = hurries_back(step, self) ? HOMING_SPEED : PATROL_SPEED;
    self->velocity = vec(hovers ? 0 : self->facing * speed, climb);
    if (enemy_time_is_up(self) && climb == 0 && sees_prey(step, self)) {
        self->velocity = vec(0, 0);
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

/* Dives at the hero's knees, where a jump lands on its back. */
static void swoop(Step *step, Character *self)
{
    Vec way = enemy_way_to_hero(step, self);
    way.x = self->facing * int_clamp(way.x * self->facing, CELL, SIGHT_CELLS * CELL);
    way.y = int_clamp(way.y - PX(12), CELL, (SIGHT_CELLS + 1) * CELL);
    int32_t ticks = int_max(int_abs(way.x), way.y) / SWOOP_SPEED;
    self->velocity = vec(way.x / ticks, way.y / ticks);
    enemy_set_state(self, SWOOPING, ticks);
    step_emit(step, EVENT_ATTACK, self, 0);
}

static void dive(Step *step, Character *self)
{
    int32_t age = mount_attack_age(self);
    if (age == 0) {
        self->as.flyer.dive_end = self->position.y + DIVE_LOSS;
    }
    Fixed pull_up =
        int_clamp(self->as.flyer.dive_end - self->position.y, -PULL_UP_SPEED, SINK_SPEED);
    enemy_obey_reins(step, self);
    self->velocity = vec(self->facing * DIVE_SPEED.x, age < PULL_UP_TICK ? DIVE_SPEED.y : pull_up);
}

/* The talons come from above, so no shield turns them. */
static void rake(Step *step, Character *self, int32_t age)
{
    Box talons = box_stretched(character_box(self), side_ahead(self), TALON_REACH);
    talons = box_stretched(talons, SIDE_BOTTOM, TALON_REACH);
    if (age <= LAST_RAKING_TICK && mount_attack_strike(step, self, talons, 0) == BLOW_LANDED) {
        self->as.flyer.dive_end -= CELL;
    }
}

static void update(Step *step, Character *self)
{
    if (self->attack_ticks > 0) {
        dive(step, self);
    } else if (is_laden(step, self) || enemy_keeps_pace(step->world, self)) {
        Fixed speed = reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED, FERRY_SPEED);
        self->velocity = vec(self->facing * speed, SINK_SPEED);
        enemy_set_state(self, PATROLLING, REST_TICKS);
    } else if (self->state == PATROLLING) {
        patrol(step, self);
    } else if (self->state == WARNING && enemy_time_is_up(self)) {
        swoop(step, self);
    } else if (self->state == SWOOPING && enemy_time_is_up(self)) {
        enemy_set_state(self, PATROLLING, REST_TICKS);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (self->state == SWOOPING && contact.moving) {
        enemy_set_state(self, PATROLLING, REST_TICKS);
    }
    if (self->state == PATROLLING) {
        enemy_turn_at_bump(step, self, contact);
    }
}

static const char *pose(const World *world, const Character *self)
{
    if (self->attack_ticks > 0) {
        return mount_attack_age(self) <= PULL_UP_TICK ? "dive" : "pull_up";
    }
    if (self->state != PATROLLING) {
        return self->state == WARNING ? "warn" : "swoop";
    }
    return enemy_is_ridden(world, self) ? "ridden" : "fly";
}

const CharacterClass flyer_class = {
    .info.code = "F",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(48), PX(28)},
    .info.poses = WORDS("fly", "warn", "swoop", "ridden", "dive", "pull_up"),
    .info.options = {[TO_X] = {"to_x", OPTION_COLUMN, .fallback = OPTION_UNSET}},
    .body = BODY_MOUNT,
    .hit_points = 1,
    .attack_ticks = DIVE_TICKS,
    .setup = setup,
    .update = update,
    .bump = bump,
    .hurt = enemy_take_hit,
    .attack = rake,
    .pose = pose,
    .aid = roaming_aid,
};
