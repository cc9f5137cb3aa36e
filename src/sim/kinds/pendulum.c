/* A spiked weight on a chain, which swings or goes round its cell to the stage's beat. It passes
 * walls and beats enemies. A pogo bounces off it, and a stump holds it back. While it is off, its
 * chain is wound in. */
#include "enemy.h"
#include "hazard.h"
#include "manager.h"
#include "wiring.h"

static const Fixed WINDING_SPEED = PX(4);
/* The corners of its box are empty, and a near miss should be one. */
static const Fixed GRAZE = PX(6);

enum { LENGTH, EVERY, PHASE, MODE, ANGLE };
enum { SWING, CIRCLE };
enum { WOUND_IN, WARNING, MOVING, HELD };
enum { WARNING_TICKS = 24 };

static int32_t tick_of_cycle(const Placement *placement, int32_t beat_ticks)
{
    return beat_at(beat_ticks, placement->options[EVERY], placement->options[PHASE]);
}

/* A circle starts at the bottom, and a swing at the far end from the way that it faces. */
static Vec feet_at(const Placement *placement, const Character *self, int32_t beat_ticks)
{
    int32_t turned = tick_of_cycle(placement, beat_ticks) * ANGLE_TURN / placement->options[EVERY];
    if (placement->options[MODE] == SWING) {
        turned = -vec_at_angle(turned, placement->options[ANGLE] * ANGLE_TURN / 360).y;
    }
    Vec way = vec_at_angle(ANGLE_TURN / 2 + self->facing * turned, self->as.pendulum.length);
    return vec_add(self->as.pendulum.hub, vec(way.x, way.y + self->size.y / 2));
}

static Vec hub_of(const Placement *placement)
{
    return box_centre(cell_box(placement->cell));
}

static void start(const Placement *placement, Character *self, bool is_on)
{
    self->state = is_on ? MOVING : WOUND_IN;
    self->as.pendulum.length = is_on ? placement->options[LENGTH] * CELL : 0;
    self->position = feet_at(placement, self, 0);
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    Fixed length = placement->options[LENGTH] * CELL;
    bool circles = placement->options[MODE] == CIRCLE;
    Fixed aside = vec_at_angle(placement->options[ANGLE] * ANGLE_TURN / 360, length).x;
    Box reach = box_grown(cell_box(placement->cell), circles ? length : aside, 0);
    reach.top -= circles ? length : 0;
    self->as.pendulum.reach = box_stretched(reach, SIDE_BOTTOM, length);
    self->as.pendulum.hub = hub_of(placement);
    start(placement, self, true);
}

static void restore(const World *world, const Stage *stage, Character *self)
{
    int32_t slot = (int32_t)(self - world->characters);
    start(&stage->placements[slot], self, receiver_is_on(world, stage, slot));
}

/* It is the hub that travels with a parent, and not the weight. */
static void follow_parent(Step *step, const Placement *placement, Character *self)
{
    const Character *parent = world_find(step->world, self->parent);
    if (parent) {
        Vec moved = vec_sub(parent->position, step->stage->start[self->parent.slot].position);
        self->as.pendulum.hub = vec_add(hub_of(placement), moved);
        enemy_set_body(step, self, self->body & ~BODY_ATTACHED);
    }
}

static void wind(Step *step, const Placement *placement, Character *self)
{
    bool is_on = signal_is_on(step, self);
    if (self->state == WOUND_IN) {
        if (is_on) {
            enemy_warn(step, self, WARNING, WARNING_TICKS);
        }
    } else if (self->state != WARNING || enemy_time_is_up(self)) {
        Fixed *length = &self->as.pendulum.length;
        *length = int_approach(*length, is_on * placement->options[LENGTH] * CELL, WINDING_SPEED);
        self->state = *length > 0 ? MOVING : WOUND_IN;
    }
}

/* It is heard as it sweeps through the bottom of its arc. */
static bool is_at_bottom(const Placement *placement, int32_t beat_ticks)
{
    int32_t every = placement->options[EVERY];
    int32_t tick = tick_of_cycle(placement, beat_ticks);
    return placement->options[MODE] == CIRCLE ? tick == 0
                                              : tick == every / 4 || tick == every * 3 / 4;
}

static void update(Step *step, Character *self)
{
    const Placement *placement = &step->stage->placements[step_slot(step, self)];
    bool was_held = self->state == HELD;
    follow_parent(step, placement, self);
    wind(step, placement, self);
    int32_t *lag = &self->as.pendulum.lag_ticks;
    int32_t beat_ticks = step->world->run.beat_ticks;
    int32_t less_lag = *lag - (*lag > 0 && !was_held && beat_ticks % 2 == 0);
    Vec feet = feet_at(placement, self, beat_ticks - less_lag);
    if (self->state == MOVING && hazard_meets_stump(step->world, box_on_feet(feet, self->size)) &&
        !hazard_meets_stump(step->world, character_box(self))) {
        if (!was_held) {
            step_emit(step, EVENT_BLOCK, self, 0);
        }
        self->state = HELD;
        self->velocity = vec(0, 0);
        *lag = (*lag + 1) % placement->options[EVERY];
        return;
    }
    *lag = less_lag;
    self->velocity = vec_sub(feet, self->position);
    if (self->state == MOVING && is_at_bottom(placement, beat_ticks - *lag)) {
        step_emit(step, EVENT_ATTACK, self, 0);
    }
}

static void resolve(Step *step, Character *self)
{
    Box box = box_grown(character_box(self), -GRAZE, -GRAZE);
    hazard_hurt_hero(step, box);
    if (self->state == MOVING) {
        hazard_strike_enemies(step, box, int_sign(self->velocity.x));
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    (void)step;
    (void)self;
    return blow.type == BLOW_SHIELD ? BLOW_MISSED : BLOW_BLOCKED;
}

static Box danger(const Character *self)
{
    return self->as.pendulum.reach;
}

static bool wakes(const Character *self, Box area)
{
    return box_overlaps(self->as.pendulum.reach, area);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->state == WARNING ? "tremble" : "idle";
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return hazard_pogo_aid(start->as.pendulum.reach);
}

bool pendulum_pivot(const World *world, const Stage *stage, int32_t slot, Pivot *pivot)
{
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_PENDULUM) {
        return false;
    }
    const int32_t *options = stage->placements[slot].options;
    *pivot = (Pivot){self->as.pendulum.hub, options[LENGTH] * CELL, options[MODE] == CIRCLE};
    return true;
}

const CharacterClass pendulum_class = {
    .info.roles = ROLE_SWITCHED,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle", "tremble"),
    .info.options =
        {
            [LENGTH] = {"length", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 8},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = 180, .min = 60, .max = 3600},
            [PHASE] = PHASE_OPTION,
            [MODE] = {"mode", OPTION_CHOICE, .fallback = SWING,
                      .choices = WORDS("swing", "circle")},
            [ANGLE] = {"angle", OPTION_NUMBER, .fallback = 60, .min = 0, .max = 90},
        },
    .body = BODY_WAKES_ITSELF,
    .keeps_beat = true,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .wakes = wakes,
    .restore = restore,
    .danger = danger,
    .pose = pose,
    .aid = aid,
};
