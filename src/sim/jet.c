#include "jet.h"

#include "manager.h"
#include "wiring.h"

static const Fixed FRONT_SPEED = PX(20);
/* The picture billows to a whole cell, but its edges do not hurt. */
static const Fixed MARGIN = PX(8);

enum { STEADY = 0 };

/* A cycle starts with the warning. However long `stay` is, it leaves room for that. */
static JetPhase phase_by_beat(const Step *step, const Character *self)
{
    int32_t every = character_option(step, self, JET_EVERY);
    if (every == STEADY) {
        return JET_BLOWING;
    }
    int32_t age = beat_at(step->world->run.beat_ticks - 1, int_max(every, JET_WARNING_TICKS + 1),
                          character_option(step, self, JET_PHASE));
    if (age < JET_WARNING_TICKS) {
        return JET_WARNING;
    }
    return age < JET_WARNING_TICKS + character_option(step, self, JET_STAY) ? JET_BLOWING
                                                                            : JET_RESTING;
}

void jet_keep_beat(Step *step, Character *self)
{
    bool is_on = signal_is_on(step, self);
    JetPhase phase = is_on ? phase_by_beat(step, self) : JET_RESTING;
    /* One that is switched on in the middle of its cycle still owes the whole warning. */
    phase = phase == JET_BLOWING && self->timer > 0 ? JET_WARNING : phase;
    self->timer = is_on ? int_max(self->timer - 1, 0) : JET_WARNING_TICKS;
    if ((int32_t)phase != self->state && phase != JET_RESTING) {
        step_emit(step, phase == JET_WARNING ? EVENT_SWELL : EVENT_ATTACK, self, 0);
    }
    self->state = (int32_t)phase;
}

/* The line that it blows from: the back of its cell. */
static Box mouth_of(const Character *self)
{
    Side side = (Side)self->as.jet.side;
    Box back = box_beside(character_box(self), side_opposite(side), 0);
    return side_is_level(side) ? box_grown(back, 0, -MARGIN) : box_grown(back, -MARGIN, 0);
}

static Fixed length_in(Terrain terrain, const Character *self, int32_t cells)
{
    Side side = (Side)self->as.jet.side;
    Box start = box_stretched(mouth_of(self), side, 1);
    return 1 + terrain_sweep(terrain, start, side, cells * CELL - 1, PLANKS_NONE).distance;
}

void jet_setup(const Stage *stage, const Placement *placement, Character *self)
{
    self->as.jet.side = placement->options[JET_TOWARD];
    self->as.jet.length = placement->options[JET_LENGTH] * CELL;
    self->as.jet.clear = length_in(stage_terrain(stage), self, placement->options[JET_LENGTH]);
}

Box jet_lane(const Character *self)
{
    return box_stretched(mouth_of(self), (Side)self->as.jet.side, self->as.jet.length);
}

/* How far it can blow just now. */
static Fixed clear_length(Step *step, const Character *self)
{
    Fixed length = length_in(step->terrain, self, self->as.jet.length / CELL);
    SlotList bodies;
    step_bodies(step, jet_lane(self), &bodies);
    for (int32_t i = 0; i < bodies.count; i++) {
        const Character *body = &step->world->characters[bodies.slots[i]];
        if (body->body & (BODY_ANCHORED | BODY_PUSHES | BODY_STRETCHES)) {
            Fixed gap = box_gap(mouth_of(self), (Side)self->as.jet.side, character_box(body));
            length = int_clamp(gap, 0, length);
        }
    }
    return length;
}

void jet_update(Step *step, Character *self)
{
    jet_keep_beat(step, self);
    if (self->state != JET_RESTING) {
        self->as.jet.clear = clear_length(step, self);
    }
    self->as.jet.reach = self->state == JET_BLOWING
                             ? int_min(self->as.jet.reach + FRONT_SPEED, self->as.jet.clear)
                             : 0;
}

Aid jet_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return (Aid){.type = AID_FOOTHOLD, .area = jet_lane(start)};
}

bool jet_wakes(const Character *self, Box area)
{
    return box_overlaps(jet_lane(self), area);
}

const char *jet_pose(const World *world, const Character *self)
{
    (void)world;
    return SIDE_WORDS[self->as.jet.side];
}

bool jet_blast(const Character *self, Box *blast)
{
    *blast = box_stretched(mouth_of(self), (Side)self->as.jet.side, self->as.jet.reach);
    return self->as.jet.reach > 0;
}

bool jet_in_slot(const World *world, int32_t slot, Jet *jet)
{
    const Character *self = &world->characters[slot];
    if (!character_alive(self) || !(class_of(self)->info.roles & ROLE_JET)) {
        return false;
    }
    Vec way = side_vec((Side)self->as.jet.side, 1);
    *jet = (Jet){(JetPhase)self->state, box_centre(mouth_of(self)), (Cell){way.x, way.y},
                 self->state == JET_BLOWING ? self->as.jet.reach : self->as.jet.clear};
    return true;
}
