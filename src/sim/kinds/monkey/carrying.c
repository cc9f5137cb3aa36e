/* A monkey that has been won. It falls from its perch, and then carries the hero: under the reins
 * it runs, climbs any wall but ice, and kicks off a wall when it is steered away. */
#include "monkey.h"
#include "walking.h"

static const Fixed AMBLE_SPEED = PX(2);
static const Fixed RUN_SPEED = PX(6);
static const Fixed CLIMB_SPEED = PX(4);
static const Fixed SLIDE_SPEED = PX(1);
static const Fixed KICK_SPEED = PX(13);
static const Fixed TUMBLE_HOP = PX(9);
static const Fixed SLOWEST_TUMBLE = PX(2.5);
static const Vec PELT_AHEAD = {PX(11), -PX(2.5)};
static const Vec PELT_UP = {0, -PX(12)};

enum { TUMBLE_FLIGHT_TICKS = 36, TUMBLE_TICKS = 90 };

void monkey_tumble(Character *self, Fixed goal_x)
{
    Fixed way = goal_x - self->position.x;
    self->as.monkey.tumble_x = goal_x;
    self->as.monkey.tumble_speed = int_max(int_abs(way) / TUMBLE_FLIGHT_TICKS, SLOWEST_TUMBLE);
    self->velocity.y = -TUMBLE_HOP;
    enemy_set_state(self, MONKEY_TUMBLING, TUMBLE_TICKS);
}

static void tumble(Step *step, Character *self)
{
    Fixed way = self->as.monkey.tumble_x - self->position.x;
    bool landed = self->footing != FOOTING_AIR && self->velocity.y >= 0;
    bool too_high = enemy_way_to_hero(step, self).y > CELL;
    self->velocity.x = int_approach(0, way, self->as.monkey.tumble_speed);
    self->body |= too_high ? BODY_DROPPING : 0;
    if (enemy_time_is_up(self) || (landed && way == 0 && !too_high)) {
        enemy_set_state(self, MONKEY_ON_FOOT, 0);
    }
}

/* The stage's edges and an arena's sides are no tiles, so it cannot climb them. */
static bool can_grip(const Step *step, const Character *self, int32_t direction)
{
    Box box = character_box(self);
    Fixed x = direction < 0 ? box.left - 1 : box.right;
    const Fixed heights[] = {box.top, box.bottom - 1};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Tile tile = terrain_tile_at(step->terrain, vec(x, heights[i]));
        if (tile_is_block(tile) && !tile_has(tile, TRAIT_SLIPPERY)) {
            return true;
        }
    }
    return false;
}

static void carry(Step *step, Character *self, WildMode mode)
{
    bool was_on_wall = self->state == MONKEY_CLIMBING || self->state == MONKEY_CLINGING;
    Reins reins = enemy_obey_reins(step, self);
    bool grips = can_grip(step, self, self->facing);
    self->state = MONKEY_ON_FOOT;
    if (grips && reins.held && reins.pace == 0) {
        self->state = MONKEY_CLIMBING;
    } else if (grips && was_on_wall && self->footing == FOOTING_AIR && !self->as.monkey.afloat) {
        self->state = MONKEY_CLINGING;
    } else if (was_on_wall && reins.held && can_grip(step, self, -self->facing)) {
        self->velocity.y = -KICK_SPEED;
    }
    if (reins.held) {
        walking_go(step, self, reins_speed(reins, RUN_SPEED, 0));
    } else if (mode == WILD_RIDDEN && self->state == MONKEY_ON_FOOT) {
        walking_patrol(step, self, AMBLE_SPEED);
    } else {
        walking_go(step, self, 0);
    }
}

void monkey_update_won(Step *step, Character *self, WildMode mode)
{
    if (self->state == MONKEY_TUMBLING && mode == WILD_STUNNED) {
        tumble(step, self);
    } else {
        carry(step, self, mode);
    }
    if (self->state == MONKEY_CLIMBING) {
        self->velocity.y = -CLIMB_SPEED;
    } else {
        Fixed fastest = self->state == MONKEY_CLINGING ? SLIDE_SPEED : FASTEST_FALL;
        self->velocity.y = int_min(self->velocity.y + GRAVITY, fastest);
    }
}

/* On a wall it throws straight up, at what waits above. */
void monkey_pelt(Step *step, Character *self, int32_t age)
{
    if (age != 0) {
        return;
    }
    Vec ahead = vec(self->facing * PELT_AHEAD.x + self->velocity.x / 2, PELT_AHEAD.y);
    chestnut_throw_for_hero(step, self, self->state == MONKEY_CLIMBING ? PELT_UP : ahead);
}

const char *monkey_won_pose(const World *world, const Character *self)
{
    bool rousing = wild_is_rousing(self);
    if (self->state != MONKEY_ON_FOOT && !rousing) {
        static const char *const POSES[] = {
            [MONKEY_TUMBLING] = "tumble", [MONKEY_CLIMBING] = "climb", [MONKEY_CLINGING] = "cling"};
        return POSES[self->state];
    }
    if (self->attack_ticks > 0) {
        return "pelt";
    }
    bool airborne = self->footing == FOOTING_AIR && !self->as.monkey.afloat;
    return airborne && enemy_is_ridden(world, self) ? "bound" : wild_pose(world, self);
}
