#include "drift.h"

#include "collision/motion.h"
#include "hero/hero.h"
#include "manager.h"
#include "water.h"

const Drifting DRIFTING_HEAVY = {{50, 100, 100}, .sink_speed = PX(16)};
const Drifting DRIFTING_FLIES = {.percent = {50, 100, 100}};
const Drifting DRIFTING_GLIDES = {{100, 100, 100}, .standing_percent = 25, .sink_speed = PX(3)};

/* How much a drift can change in a tick. */
static const Vec DRIFT_GRIP = {PX(0.5), PX(1)};
static const Fixed UPDRAFT_BRAKE = PX(2);
/* Flows that overlap add up, as far as this. */
static const Fixed FASTEST_DRIFT = PX(16);
/* An updraft holds feet this far above its top, so that a ledge at that level can be reached. */
static const Fixed UPDRAFT_CREST = PX(16);

static const Drifting *drifting_of(const Character *self)
{
    const CharacterClass *class = class_of(self);
    int32_t roles = class->info.roles;
    if (!(self->body & BODY_SOLID) || (self->body & BODY_ATTACHED)) {
        return NULL;
    }
    if (class->drifting || (roles & (ROLE_BOSS | ROLE_STATIONARY))) {
        return class->drifting;
    }
    if (self->body & BODY_LOOSE) {
        return roles & (ROLE_ENEMY | ROLE_MOUNT) ? &DRIFTING_HEAVY : NULL;
    }
    return roles & ROLE_MOUNT ? &DRIFTING_FLIES : NULL;
}

/* A hero that has just been put somewhere keeps its footing until the player moves it, so that no
 * retry starts by blowing it off a ledge. */
static bool hero_holds_on(Step *step, const Character *self)
{
    Hero *hero = hero_of(step);
    bool standing = self->footing != FOOTING_AIR;
    hero->adrift |= hero->stun_ticks == 0 && (!standing || step_direction(step) != 0);
    bool crouches = standing && (step->held & BUTTON_DOWN) && step_direction(step) == 0;
    return !hero->adrift || crouches || hero->climbing || hero->dash_ticks > 0;
}

static bool holds_on(Step *step, const Character *self)
{
    const Character *support = world_find(step->world, self->support);
    return (step_slot(step, self) == HERO_SLOT && hero_holds_on(step, self)) ||
           (support && drifting_of(support));
}

static bool is_within(const Character *self, Box area, Flow flow)
{
    Box box = character_box(self);
    bool lifts = flow.medium == MEDIUM_AIR && flow.velocity.y < 0;
    Fixed y = lifts ? box.bottom - 1 : box_centre(box).y;
    return self->position.x >= area.left && self->position.x < area.right &&
           y >= area.top - (lifts ? UPDRAFT_CREST : 0) && box.top < area.bottom;
}

/* The velocity that the flows would give it. `updraft` is set to the speed of the rising air. */
static Vec pull_on(const Step *step, const Character *self, const Drifting *drifting,
                   const SlotList *sources, Fixed *updraft)
{
    Vec pull = {0};
    bool wet = water_at(step, vec(self->position.x, self->position.y - self->size.y / 3));
    for (int32_t i = 0; i < sources->count; i++) {
        const Character *source = &step->world->characters[sources->slots[i]];
        Flow flow = class_of(source)->flow(&step->stage->placements[sources->slots[i]]);
        bool reaches = flow.medium == MEDIUM_WATERFALL || wet == (flow.medium == MEDIUM_WATER);
        if (reaches && is_within(self, flow_area(source), flow)) {
            int32_t percent = drifting->percent[flow.medium];
            Vec part = vec(flow.velocity.x * percent / 100, flow.velocity.y * percent / 100);
            pull = vec_add(pull, part);
            *updraft -= flow.medium == MEDIUM_AIR ? part.y : 0;
        }
    }
    return vec(int_clamp(pull.x, -FASTEST_DRIFT, FASTEST_DRIFT),
               int_clamp(pull.y, -FASTEST_DRIFT, FASTEST_DRIFT));
}

static void ease_drift(Step *step, Character *self, const SlotList *sources)
{
    const Drifting *drifting = drifting_of(self);
    if (!drifting || holds_on(step, self)) {
        self->drift = vec(0, 0);
        return;
    }
    Fixed updraft = 0;
    Vec pull = pull_on(step, self, drifting, sources, &updraft);
    if (updraft > 0 && self->velocity.y > drifting->sink_speed) {
        self->velocity.y = int_approach(self->velocity.y, drifting->sink_speed, UPDRAFT_BRAKE);
    }
    if (self->footing != FOOTING_AIR) {
        /* One that is too heavy for an updraft stays down, and does not hop. */
        bool lifts_off = pull.y < 0 && (updraft <= 0 || updraft > drifting->sink_speed);
        pull = vec(pull.x * drifting->standing_percent / 100, lifts_off ? pull.y : 0);
        self->drift.y = lifts_off ? int_min(self->drift.y, -self->velocity.y) : 0;
    }
    self->drift = vec(int_approach(self->drift.x, pull.x, DRIFT_GRIP.x),
                      int_approach(self->drift.y, pull.y, DRIFT_GRIP.y));
}

/* What is left of a body's own speed after a move. If it was stopped, only the parts that led into
 * the obstacle are lost. */
static Fixed own_speed_after(Fixed after, Fixed own, Fixed drift)
{
    if (after == own + drift) {
        return own;
    }
    return after == 0 && int_sign(own) == -int_sign(own + drift) ? own : after;
}

static void find_running_flows(const Step *step, SlotList *sources)
{
    const SlotList *awake = &step->workspace->awake;
    sources->count = 0;
    for (int32_t i = 0; i < awake->count; i++) {
        const Character *self = &step->world->characters[awake->slots[i]];
        if (character_alive(self) && class_of(self)->flow && self->state == FLOW_RUNNING) {
            sources->slots[sources->count++] = awake->slots[i];
        }
    }
}

bool drift_waterfall_over(const Step *step, const Character *self, Box *area)
{
    SlotList sources;
    find_running_flows(step, &sources);
    for (int32_t i = 0; i < sources.count; i++) {
        const Character *source = &step->world->characters[sources.slots[i]];
        Flow flow = class_of(source)->flow(&step->stage->placements[sources.slots[i]]);
        if (flow.medium == MEDIUM_WATERFALL && is_within(self, flow_area(source), flow)) {
            *area = flow_area(source);
            return true;
        }
    }
    return false;
}

void drift_move_all(Step *step)
{
    if (!step->stage->has_flows) {
        motion_move_all(step);
        return;
    }
    Workspace *workspace = step->workspace;
    SlotList sources;
    SlotList carried;
    carried.count = 0;
    find_running_flows(step, &sources);
    for (int32_t i = 0; i < workspace->awake.count; i++) {
        int32_t slot = workspace->awake.slots[i];
        Character *self = &step->world->characters[slot];
        if (workspace->move_state[slot] == ASLEEP) {
            continue;
        }
        ease_drift(step, self, &sources);
        if (self->drift.x != 0 || self->drift.y != 0) {
            carried.slots[carried.count++] = slot;
            workspace->own_velocities[slot] = self->velocity;
            self->velocity = vec_add(self->velocity, self->drift);
        }
    }
    motion_move_all(step);
    for (int32_t i = 0; i < carried.count; i++) {
        Character *self = &step->world->characters[carried.slots[i]];
        Vec own = workspace->own_velocities[carried.slots[i]];
        if (workspace->move_state[carried.slots[i]] != ASLEEP) {
            self->velocity.x = own_speed_after(self->velocity.x, own.x, self->drift.x);
            self->velocity.y = self->footing == FOOTING_AIR
                                   ? own_speed_after(self->velocity.y, own.y, self->drift.y)
                                   : 0;
        }
    }
}
