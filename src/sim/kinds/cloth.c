/* A flying bolt of cotton. It darts at the hero and wraps it, and squeezes one who does not
 * struggle free. Won, it flies wherever it is steered, and unravels as it goes. A blow that lands
 * weaves some of it back. */
#include "drift.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "water.h"
#include "wild.h"

#include <kodama/sim/hazards.h>

static const Fixed HOVER_SPEED = PX(1.5);
static const Fixed HOVER_HEIGHT = PX(40);
static const Fixed SWAY = PX(20);
static const Fixed DART_SPEED = PX(9);
static const Fixed SINK_SPEED = PX(1);

static const Fixed FLIGHT_SPEED = PX(7);
static const Fixed SWOOP_SPEED = PX(10); /* across, in a dive */
static const Fixed CLIMB_SPEED = PX(5);
static const Fixed DIVE_SPEED = PX(7);
static const Fixed GRIP = PX(0.75);
static const Fixed COASTING_LOSS = PX(0.0625);
static const Fixed LASH_REACH = 2 * CELL;

static const Buttons STRUGGLING =
    BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP | BUTTON_ATTACK | BUTTON_DASH;

enum { SECONDS };
enum { HOVERING, WARNING, DARTING, WRAPPING, SLACK };
enum {
    SIGHT_CELLS = 5,
    HOLD_CELLS = 3, /* it loses a hero who is taken farther than this */
    SWAY_TICKS = 128,
    WARN_TICKS = 32,
    DART_TICKS = 32,
    WRAP_TICKS = 80,
    STRUGGLES = 3,
    SLACK_TICKS = 70,
    REST_TICKS = 40,
    LASH_TICKS = 10,
    LASH_REST_TICKS = 10,
};

/* Its weave counts in ticks of level flight. */
enum { CLIMBING_WEAR = 2, SOAKED_WEAR = 3, BLOW_WEAVE = 90, LAST_THREADS = 50 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.cloth.home = self->position;
    self->as.cloth.weave = self->as.cloth.whole = placement->options[SECONDS] * TICKS_PER_SECOND;
}

static void slow_down(Character *self)
{
    self->velocity =
        vec(int_approach(self->velocity.x, 0, GRIP), int_approach(self->velocity.y, 0, GRIP));
}

/* ---- Wild ---- */

/* It sways in a figure of eight above its home. */
static void hover(Step *step, Character *self)
{
    self->as.cloth.sway_ticks = (self->as.cloth.sway_ticks + 1) % SWAY_TICKS;
    int32_t angle = self->as.cloth.sway_ticks * (ANGLE_TURN / SWAY_TICKS);
    Vec sway = vec(vec_at_angle(angle, SWAY).x, vec_at_angle(2 * angle, SWAY / 2).x - HOVER_HEIGHT);
    Vec way = vec_sub(vec_add(self->as.cloth.home, sway), self->position);
    self->velocity = vec(int_approach(0, way.x, HOVER_SPEED), int_approach(0, way.y, HOVER_SPEED));
    Fixed distance = vec_longer_side(enemy_aim_at_hero(step, self));
    if (distance <= 2 * SIGHT_CELLS * CELL) {
        enemy_face_hero(step, self);
    }
    if (self->timer == 0 && distance <= SIGHT_CELLS * CELL) {
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

static void dart(Step *step, Character *self)
{
    Vec way = enemy_aim_at_hero(step, self);
    int64_t length = int_max(vec_length(way), 1);
    enemy_face_hero(step, self);
    self->velocity = vec((Fixed)((int64_t)way.x * DART_SPEED / length),
                         (Fixed)((int64_t)way.y * DART_SPEED / length));
    enemy_set_state(self, DARTING, DART_TICKS);
    step_emit(step, EVENT_ATTACK, self, 0);
}

static void go_slack(Character *self)
{
    enemy_set_state(self, SLACK, SLACK_TICKS);
}

static void wrap(Step *step, Character *self)
{
    enemy_set_state(self, WRAPPING, WRAP_TICKS);
    self->velocity = vec(0, 0);
    self->as.cloth.struggles = 0;
    hero_lose_control(step, step_hero(step), vec(0, 0), 2);
    step_emit(step, EVENT_GRAB, self, 0);
}

/* A hero who gets free has its dash and its plant again, since it may be over a pit. */
static void hold_prey(Step *step, Character *self, bool squeezes)
{
    Character *prey = step_hero(step);
    if (step->pressed & STRUGGLING) {
        self->as.cloth.struggles++;
        step_emit(step, EVENT_CRACK, self, 0);
    }
    bool is_free = self->as.cloth.struggles == STRUGGLES || prey->hurt_ticks > 0 ||
                   vec_longer_side(enemy_aim_at_hero(step, self)) > HOLD_CELLS * CELL;
    if (is_free) {
        go_slack(self);
        self->harmless_ticks = SLACK_TICKS;
        hero_recharge(step);
    } else if (squeezes) {
        go_slack(self);
        hero_take_hit(step, self->position.x);
    } else {
        hero_of(step)->stun_ticks = 2;
        prey->velocity = vec(0, 0);
    }
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    self->as.cloth.weave = self->as.cloth.whole;
    if (self->state == HOVERING) {
        hover(step, self);
    } else if (self->state == WRAPPING) {
        hold_prey(step, self, over);
    } else if (!over && self->state != DARTING) {
        slow_down(self);
    } else if (self->state == WARNING) {
        dart(step, self);
    } else if (over && self->state == DARTING) {
        go_slack(self);
    } else if (over) {
        enemy_set_state(self, HOVERING, REST_TICKS);
    }
    /* It means to wrap, so its touch does no harm as yet. */
    if (self->state == DARTING || self->state == WRAPPING) {
        self->harmless_ticks = int_max(self->harmless_ticks, 2);
    }
}

/* ---- The ride ---- */

/* A dive speeds it up, and it is slow to lose that speed until it climbs. */
static void steer(Character *self, Reins reins)
{
    Fixed wanted = reins_speed(reins, reins.vertical > 0 ? SWOOP_SPEED : FLIGHT_SPEED, 0);
    bool coasts = self->velocity.x * reins.direction > wanted && reins.vertical == 0;
    self->velocity.x =
        int_approach(self->velocity.x, reins.direction * wanted, coasts ? COASTING_LOSS : GRIP);
    Fixed rate = reins.vertical < 0 ? CLIMB_SPEED : DIVE_SPEED;
    self->velocity.y = int_approach(self->velocity.y, reins.vertical * rate, GRIP);
}

/* It keeps its rider in the stage, and does not leave it behind on a plank. */
static void keep_in_bounds(const Step *step, Character *self)
{
    Box rider = character_box(world_hero(step->world));
    Fixed room_below = int_max(0, step->stage->rows * CELL - self->position.y);
    Fixed fall = int_clamp(self->velocity.y + self->drift.y, 0, room_below);
    fall = terrain_sweep(step->terrain, rider, SIDE_BOTTOM, fall, PLANKS_ALL).distance;
    self->velocity.y =
        int_clamp(self->velocity.y + self->drift.y, -int_max(rider.top, 0), fall) - self->drift.y;
}

static int32_t wear_of(const Step *step, const Character *self, Reins reins)
{
    if (water_at(step, box_centre(character_box(self)))) {
        return SOAKED_WEAR;
    }
    if (terrain_holds(step->terrain, character_box(self))) {
        return 0;
    }
    return reins.vertical < 0 ? CLIMBING_WEAR : 1;
}

static void unravel(Step *step, Character *self, Reins reins)
{
    int32_t before = self->as.cloth.weave;
    self->as.cloth.weave = int_max(0, before - wear_of(step, self, reins));
    if (hero_has_just_struck(step->world)) {
        self->as.cloth.weave = int_min(before + BLOW_WEAVE, self->as.cloth.whole);
        step_emit(step, EVENT_ARRIVE, self, 0);
    } else if (before > LAST_THREADS && self->as.cloth.weave <= LAST_THREADS) {
        step_emit(step, EVENT_WARN, self, 0);
    }
}

static void fly(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    unravel(step, self, reins);
    if (enemy_keeps_pace(step->world, self)) {
        self->velocity = vec(self->facing * reins.pace, 0);
        return;
    }
    steer(self, reins);
    wild_seat_rider(step, self);
    keep_in_bounds(step, self);
    enemy_keep_rider(step, self);
}

/* It sinks until a hero who stands below can jump onto it. */
static void wait_for_rider(Step *step, Character *self)
{
    const Character *hero = world_hero(step->world);
    Reins reins = enemy_obey_reins(step, self);
    bool too_high = hero->footing != FOOTING_AIR && enemy_way_to_hero(step, self).y > CELL;
    steer(self, reins);
    self->velocity.y = too_high ? SINK_SPEED : self->velocity.y;
}

/* It cracks like a whip, ahead of itself and of its rider. */
static void attack(Step *step, Character *self, int32_t age)
{
    if (age < LASH_TICKS) {
        Box lash =
            box_beside(enemy_box_with_rider(step->world, self), side_ahead(self), LASH_REACH);
        cells_break(step,
                    box_beside(enemy_box_with_rider(step->world, self), side_ahead(self), CELL));
        mount_attack_strike(step, self, box_stretched(lash, SIDE_BOTTOM, CELL / 2), self->facing);
    }
}

/* ---- Both ---- */

static void update(Step *step, Character *self)
{
    WildMode mode = wild_update(step, self);
    if (mode == WILD_HUNTING) {
        hunt(step, self);
    } else if (mode == WILD_RIDDEN) {
        fly(step, self);
    } else {
        wait_for_rider(step, self);
    }
}

static void resolve(Step *step, Character *self)
{
    if (self->as.cloth.weave == 0) {
        harm_pop(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (self->state != DARTING) {
        return;
    }
    const Character *hero = world_hero(step->world);
    if (contact.other == hero && hero->hurt_ticks == 0 && !hero_is_winding_up(step->world)) {
        wrap(step, self);
    } else if (contact.other != hero && side_is_level(contact.side)) {
        go_slack(self);
    }
}

bool cloth_wraps_hero(const Character *self)
{
    return self->kind == KIND_CLOTH && self->state == WRAPPING && self->stun_ticks == 0;
}

static const char *pose(const World *world, const Character *self)
{
    static const char *const FLYING[] = {"threads", "tattered", "frayed", "worn", "reined"};
    if (!wild_is_tame(self)) {
        return state_pose(world, self);
    }
    if (self->as.cloth.weave <= LAST_THREADS && !wild_is_rousing(self)) {
        return FLYING[0];
    }
    if (self->attack_ticks > LASH_REST_TICKS) {
        return "lash";
    }
    int32_t quarters = 1 + 4 * (self->as.cloth.weave - LAST_THREADS - 1) /
                               int_max(self->as.cloth.whole - LAST_THREADS, 1);
    return quarters < 4 && !wild_is_rousing(self) ? FLYING[quarters] : wild_pose(world, self);
}

const CharacterClass cloth_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(72), PX(24)},
    .info.poses =
        WORDS([HOVERING] = "hover", [WARNING] = "warn", [DARTING] = "dart", [WRAPPING] = "wrap",
              [SLACK] = "slack", "lash", "worn", "frayed", "tattered", "threads", WILD_POSES),
    .info.options = {[SECONDS] = {"seconds", OPTION_NUMBER, .fallback = 4, .min = 2, .max = 60}},
    .body = BODY_WILD | BODY_STEERS_FREELY,
    .hit_points = 1,
    .attack_ticks = LASH_TICKS + LASH_REST_TICKS,
    .drifting = &DRIFTING_GLIDES,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = wild_take_hit,
    .attack = attack,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
