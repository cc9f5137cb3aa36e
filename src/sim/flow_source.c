#include "flow_source.h"

#include "manager.h"
#include "wiring.h"

static const Fixed EARSHOT = 7 * CELL;

enum { SOUND_TICKS = 90 };

/* The ticks from the end of one gust to the start of the next one's warning. */
static int32_t lull_ticks(const int32_t *options)
{
    return int_max(options[FLOW_EVERY] - options[FLOW_LASTS] - FLOW_SWELL_TICKS, 1);
}

static void enter(Character *self, FlowPhase phase, int32_t ticks)
{
    self->state = (int32_t)phase;
    self->timer = ticks;
}

void flow_source_setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.flow.area = box_moved(placement_area(placement), vec_sub(vec(0, 0), self->position));
    self->as.flow.is_periodic = placement->options[FLOW_EVERY] > 0;
    if (self->as.flow.is_periodic) {
        enter(self, FLOW_STILL, placement->options[FLOW_DELAY]);
    }
}

void flow_source_restore(const World *world, const Stage *stage, Character *self)
{
    int32_t slot = (int32_t)(self - world->characters);
    if (!receiver_is_on(world, stage, slot)) {
        enter(self, FLOW_STILL, stage->placements[slot].options[FLOW_DELAY]);
    }
}

/* Gusts keep time however far away they are, so that a row of them stays in step. */
bool flow_source_wakes(const Character *self, Box area)
{
    return self->as.flow.is_periodic || self->timer > 0 ||
           box_overlaps(flow_area(self), box_grown(area, 2 * CELL, 2 * CELL));
}

/* An area may be far larger than the view, so it is heard from its nearest point. */
static void emit_if_near(Step *step, EventType type, const Character *self)
{
    Box area = flow_area(self);
    Vec hero = world_hero(step->world)->position;
    Vec nearest =
        vec(int_clamp(hero.x, area.left, area.right), int_clamp(hero.y, area.top, area.bottom));
    if (vec_longer_side(vec_sub(nearest, hero)) <= EARSHOT) {
        step_emit_at(step, type, self, nearest, 0);
    }
}

void flow_source_advance(Step *step, Character *self)
{
    const int32_t *options = step->stage->placements[step_slot(step, self)].options;
    if (!signal_is_on(step, self)) {
        enter(self, FLOW_STILL, options[FLOW_DELAY]);
        return;
    }
    self->timer -= self->timer > 0;
    if (self->timer > 0) {
        return;
    }
    if (self->state == FLOW_STILL) {
        enter(self, FLOW_SWELLING, FLOW_SWELL_TICKS);
        emit_if_near(step, EVENT_SWELL, self);
    } else if (self->state == FLOW_SWELLING) {
        enter(self, FLOW_RUNNING, self->as.flow.is_periodic ? options[FLOW_LASTS] : 0);
        emit_if_near(step, EVENT_FLOW, self);
    } else if (self->as.flow.is_periodic) {
        enter(self, FLOW_STILL, lull_ticks(options));
    }
}

void flow_source_sound(Step *step, const Character *self)
{
    /* A steady one goes by the run's clock, so that its own state never changes. */
    int32_t clock = self->timer > 0 ? self->timer + SOUND_TICKS / 2 : step->world->run.tick;
    if (clock % SOUND_TICKS == 1) {
        emit_if_near(step, EVENT_FLOW, self);
    }
}

void flow_source_update(Step *step, Character *self)
{
    flow_source_advance(step, self);
    if (self->state == FLOW_RUNNING) {
        flow_source_sound(step, self);
    }
}

bool world_flow(const World *world, const Stage *stage, int32_t slot, Flow *flow)
{
    const Character *self = world_find(world, (Handle){slot, 1});
    if (!self || !class_of(self)->flow) {
        return false;
    }
    *flow = class_of(self)->flow(&stage->placements[slot]);
    return true;
}
