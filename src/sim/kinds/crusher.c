/* A stone head that slams along its lane when the hero is in it, or on a beat, and then draws back.
 * It is safe to touch and to ride, and crushes only as it slams. A stump props it. */
#include "enemy.h"
#include "hazard.h"
#include "manager.h"
#include "wiring.h"

static const Fixed ACCELERATION = PX(1.5);
static const Fixed SLAM_SPEED = PX(15);
static const Fixed RETURN_SPEED = PX(3);
static const Fixed SIGHT = 3 * CELL / 2; /* to each side of its lane */

enum { TOWARD, RANGE, EVERY, PHASE };
enum { WATCHES = 0 };
enum { RESTING, WARNING, SLAMMING, LANDED, RETURNING };
enum { REST_TICKS = 20, WARNING_TICKS = 30, LANDED_TICKS = 45 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    self->position.x += CELL / 2;
    Box box = character_box(self);
    Side side = (Side)placement->options[TOWARD];
    Fixed range = placement->options[RANGE] * CELL;
    Fixed travel = terrain_sweep(stage_terrain(stage), box, side, range, PLANKS_NONE).distance;
    self->as.crusher.lane = box_stretched(box, side, travel);
    self->as.crusher.home = self->position;
}

static Side side_of(const Step *step, const Character *self)
{
    return (Side)character_option(step, self, TOWARD);
}

static bool is_ridden(const Step *step, const Character *self)
{
    return handle_names(step->world, world_hero(step->world)->support, self);
}

/* The part of its lane that is still before it. */
static Box way_ahead(const Character *self, Side side)
{
    Box box = character_box(self);
    return box_common(self->as.crusher.lane, box_beside(box, side, STAGE_MAX_SIDE * CELL));
}

static bool is_due(const Step *step, const Character *self)
{
    int32_t every = character_option(step, self, EVERY);
    if (every != WATCHES) {
        int32_t phase = character_option(step, self, PHASE);
        return beat_at(step->world->run.beat_ticks - 1, every, phase) == 0;
    }
    Side side = side_of(step, self);
    Box seen = box_grown(way_ahead(self, side), side_is_level(side) ? 0 : SIGHT, 0);
    bool is_spurred = is_ridden(step, self) && (step->held & BUTTON_DOWN);
    return self->timer == 0 &&
           (is_spurred || box_overlaps(seen, character_box(world_hero(step->world))));
}

static void slam(Step *step, Character *self)
{
    Side side = side_of(step, self);
    Box ahead = way_ahead(self, side);
    Fixed left = side_is_level(side) ? ahead.right - ahead.left : ahead.bottom - ahead.top;
    Fixed *speed = &self->as.crusher.speed;
    *speed = int_min(*speed + ACCELERATION, SLAM_SPEED);
    self->velocity = side_vec(side, int_clamp(left, 0, *speed));
    /* The stump is shorter than the hero, but it must save one who shelters beside it. */
    bool is_propped = hazard_meets_stump(step->world, ahead);
    enemy_set_body(step, self, is_propped ? self->body & ~BODY_PUSHES : self->body | BODY_PUSHES);
}

static void draw_back(Character *self)
{
    Vec way = vec_sub(self->as.crusher.home, self->position);
    self->velocity = vec(int_clamp(way.x, -RETURN_SPEED, RETURN_SPEED),
                         int_clamp(way.y, -RETURN_SPEED, RETURN_SPEED));
    if (vec_both_sides(way) == 0) {
        enemy_set_state(self, RESTING, REST_TICKS);
    }
}

static bool rests_on_stump(const Step *step, const Character *self)
{
    return hazard_meets_stump(step->world, box_beside(character_box(self), side_of(step, self), 1));
}

static void update(Step *step, Character *self)
{
    bool time_is_up = enemy_time_is_up(self);
    self->velocity = vec(0, 0);
    /* One that has held its rider against a roof for a while must not keep it there. */
    bool pins_rider = self->state == RETURNING && time_is_up && is_ridden(step, self);
    if (pins_rider || (self->state == RESTING && signal_is_on(step, self) && is_due(step, self))) {
        enemy_warn(step, self, WARNING, WARNING_TICKS);
    } else if (self->state == WARNING && time_is_up) {
        self->state = SLAMMING;
        self->as.crusher.speed = 0;
        step_emit(step, EVENT_ATTACK, self, 0);
    } else if (self->state == LANDED && time_is_up && !rests_on_stump(step, self)) {
        enemy_set_state(self, RETURNING, LANDED_TICKS);
    }
    if (self->state == SLAMMING) {
        slam(step, self);
    } else if (self->state == RETURNING) {
        draw_back(self);
    }
}

/* What stops a body takes its velocity away. */
static void resolve(Step *step, Character *self)
{
    bool moves = vec_both_sides(self->velocity) > 0;
    if (self->state == RETURNING && moves) {
        self->timer = LANDED_TICKS;
    } else if (self->state == SLAMMING && !moves) {
        Box face = box_beside(character_box(self), side_of(step, self), 0);
        enemy_set_state(self, LANDED, LANDED_TICKS);
        enemy_set_body(step, self, self->body & ~BODY_PUSHES);
        step_emit_at(step, EVENT_CRASH, self, box_centre(face), 0);
    }
}

static Box danger(const Character *self)
{
    return self->as.crusher.lane;
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return (Aid){.type = AID_FOOTHOLD, .area = start->as.crusher.lane};
}

const CharacterClass crusher_class = {
    .info.roles = ROLE_SWITCHED,
    .info.size = {2 * CELL, 2 * CELL},
    .info.poses = WORDS("idle", "tremble", "slam", "landed", "return"),
    .info.options =
        {
            [TOWARD] = {"toward", OPTION_CHOICE, .fallback = SIDE_BOTTOM, .choices = SIDE_WORDS},
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 6, .min = 1, .max = 24},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = WATCHES, .min = WATCHES, .max = 3600},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_SOLID | BODY_ANCHORED,
    .keeps_beat = true,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .danger = danger,
    .pose = state_pose,
    .aid = aid,
};
