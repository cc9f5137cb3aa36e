/* A panel that hinges between floor and wall, on a beat or a signal. As it rises it flips what is
 * on it over its hinge. It is not solid on its way up, and waits until its place is clear, so it
 * never crushes. */
#include "enemy.h"
#include "hazard.h"
#include "hero/hero.h"
#include "manager.h"
#include "walking.h"
#include "wiring.h"

static const Fixed THICKNESS = PX(16);
static const Fixed FLIP_SPEED = PX(6);

enum { LENGTH, HEIGHT, EVERY, PHASE };
enum { RESTING, TREMBLING, SWINGING };
enum { UNSET = 0, USUAL_CYCLE_TICKS = 240, WARNING_TICKS = 30, SWING_TICKS = 12 };

static Box box_at_rest(const Character *self, bool upright)
{
    Vec hinge = self->as.fold.hinge;
    Box knuckle =
        box_grown((Box){hinge.x, hinge.y, hinge.x, hinge.y}, THICKNESS / 2, THICKNESS / 2);
    return box_stretched(knuckle, upright ? SIDE_TOP : side_ahead(self),
                         self->as.fold.length - THICKNESS);
}

static void take_place(Character *self)
{
    Box box = box_at_rest(self, self->as.fold.upright);
    self->size = vec(box.right - box.left, box.bottom - box.top);
    self->position = vec(box_centre(box).x, box.bottom);
}

/* Flat, it lies along the top of its own cell and those that it faces. */
static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.fold.hinge = vec(self->position.x - self->facing * (CELL - THICKNESS) / 2,
                              self->position.y - CELL + THICKNESS / 2);
    self->as.fold.length = placement->options[LENGTH] * CELL;
    take_place(self);
}

/* With no `every`, one that a signal works keeps no beat. */
static bool beat_raises(const Placement *placement, int32_t beat_ticks)
{
    int32_t every = placement->options[EVERY];
    if (every == UNSET && placement_is_wired(placement)) {
        return true;
    }
    every = every == UNSET ? USUAL_CYCLE_TICKS : every;
    return beat_at(beat_ticks, every, placement->options[PHASE]) >= every / 2;
}

/* One that is on is already upright when a run or a retry begins. */
static void restore(const World *world, const Stage *stage, Character *self)
{
    int32_t slot = (int32_t)(self - world->characters);
    const Placement *placement = &stage->placements[slot];
    if (placement_is_wired(placement) && receiver_is_on(world, stage, slot) &&
        beat_raises(placement, 0)) {
        self->as.fold.upright = true;
        self->body &= ~BODY_SOLID;
        enemy_set_state(self, SWINGING, 0);
        take_place(self);
    }
}

/* Clockwise from straight up. */
static int32_t angle_of(const Character *self)
{
    int32_t to_go = self->state == SWINGING ? self->timer : 0;
    int32_t lowered = self->as.fold.upright ? to_go : SWING_TICKS - to_go;
    return self->facing * lowered * (ANGLE_TURN / 4) / SWING_TICKS;
}

static void flip(Step *step, const Character *self, Character *body)
{
    int32_t cells = int_max(character_option(step, self, HEIGHT), self->as.fold.length / CELL);
    walking_launch(step, body, self->as.fold.hinge.y - THICKNESS / 2 - cells * CELL);
    body->facing = -self->facing;
    body->velocity.x = body->facing * FLIP_SPEED;
    if (step_slot(step, body) == HERO_SLOT) {
        hero_lose_momentum(step);
        hero_of(step)->air_speed = FLIP_SPEED;
    }
}

/* It flips whatever has its feet on the panel or is met by it on the way up. */
static void flip_all(Step *step, const Character *self)
{
    for (Fixed along = THICKNESS / 2; along < self->as.fold.length; along += THICKNESS) {
        Vec point =
            vec_add(self->as.fold.hinge, vec_at_angle(angle_of(self), along - THICKNESS / 2));
        Box part = box_grown((Box){point.x, point.y, point.x, point.y}, THICKNESS / 2, THICKNESS);
        SlotList bodies;
        step_bodies(step, part, &bodies);
        for (int32_t i = 0; i < bodies.count; i++) {
            const Character *body = &step->world->characters[bodies.slots[i]];
            bool is_free = (body->body & (BODY_LOOSE | BODY_ATTACHED)) == BODY_LOOSE &&
                           body->footing != FOOTING_GROUND && !body_is_enclosed(step->world, body);
            if (is_free && body->position.y <= self->as.fold.hinge.y) {
                flip(step, self, step_edit(step, bodies.slots[i]));
            }
        }
    }
}

static void swing(Step *step, Character *self)
{
    if (self->timer > 0 && self->as.fold.upright) {
        flip_all(step, self);
    }
    /* It is a floor as soon as it starts down, or a hero who leans on it would walk into the hole.
     */
    bool may_hold = self->timer == 0 || !self->as.fold.upright;
    if (may_hold && step_is_free(step, character_box(self), self)) {
        enemy_set_body(step, self, self->body | BODY_SOLID);
    }
    self->state = self->timer == 0 && (self->body & BODY_SOLID) ? RESTING : SWINGING;
    if (self->timer > 0 && --self->timer == 0) {
        step_emit(step, EVENT_GRAB, self, 0);
    }
}

static void resolve(Step *step, Character *self)
{
    const Placement *placement = &step->stage->placements[step_slot(step, self)];
    bool raised = signal_is_on(step, self) && beat_raises(placement, step->world->run.beat_ticks);
    bool is_still = self->state == RESTING || (self->state == SWINGING && self->timer == 0);
    if (is_still && raised != (self->as.fold.upright != 0)) {
        enemy_set_state(self, TREMBLING, WARNING_TICKS);
        step_emit(step, EVENT_SWELL, self, 0);
    } else if (self->state == TREMBLING && enemy_time_is_up(self)) {
        enemy_set_state(self, SWINGING, SWING_TICKS);
        self->as.fold.upright = !self->as.fold.upright;
        self->body &= ~BODY_SOLID;
        take_place(self);
        workspace_index(step->workspace, step->world, step_slot(step, self));
        step_emit(step, EVENT_ATTACK, self, 0);
    }
    if (self->state == SWINGING) {
        swing(step, self);
    }
}

bool fold_panel(const Character *self, Panel *panel)
{
    if (self->kind == KIND_FOLD) {
        *panel = (Panel){self->as.fold.hinge, self->as.fold.length, angle_of(self),
                         self->state == TREMBLING};
    }
    return self->kind == KIND_FOLD;
}

static Box danger(const Character *self)
{
    return box_around(box_at_rest(self, false), box_at_rest(self, true));
}

/* What it throws can lift something else in turn, so no height is promised. */
static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return (Aid){.type = AID_ROAMS, .area = danger(start)};
}

const CharacterClass fold_class = {
    .info.roles = ROLE_SWITCHED | ROLE_STATIONARY,
    .info.size = {CELL, CELL},
    .info.poses = WORDS([RESTING] = "idle", [TREMBLING] = "tremble", [SWINGING] = "swing"),
    .info.options =
        {
            [LENGTH] = {"length", OPTION_NUMBER, .fallback = 3, .min = 2, .max = 8},
            [HEIGHT] = {"height", OPTION_NUMBER, .fallback = 5, .min = 2, .max = 12},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = UNSET, .min = UNSET, .max = 3600},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_SOLID | BODY_ANCHORED,
    .keeps_beat = true,
    .setup = setup,
    .resolve = resolve,
    .restore = restore,
    .danger = danger,
    .pose = state_pose,
    .aid = aid,
};
