/* A block that is there while it is on, or for part of each cycle of the stage's beat. It warns
 * before it goes, and waits until its place is clear before it comes. */
#include "enemy.h"
#include "hazard.h"
#include "manager.h"
#include "wiring.h"

enum { EVERY = FIRST_OPTION_AFTER_AREA, STAY, PHASE };
enum { THERE, GOING, GONE, COMING };
enum { UNSET = 0, USUAL_CYCLE_TICKS = 180, WARNING_TICKS = 36, LONGEST_CELLS = 10 };

/* With no `every`, one that a signal works keeps no beat. With no `stay`, two that are half a cycle
 * apart are both there for as long as one of them warns. */
static bool beat_holds(const Placement *placement, int32_t beat_ticks)
{
    int32_t every = placement->options[EVERY];
    if (every == UNSET && placement_is_wired(placement)) {
        return true;
    }
    every = every == UNSET ? USUAL_CYCLE_TICKS : every;
    int32_t stay = placement->options[STAY];
    return beat_at(beat_ticks, every, placement->options[PHASE]) <
           (stay == UNSET ? every / 2 + WARNING_TICKS : stay);
}

static void start_gone(Character *self)
{
    self->state = GONE;
    self->body &= ~BODY_SOLID;
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    Box area = placement_area(placement);
    self->size = vec(area.right - area.left, area.bottom - area.top);
    self->position.x = box_centre(area).x;
    if (!beat_holds(placement, 0)) {
        start_gone(self);
    }
}

static bool starts_in_anything(const Stage *stage, int32_t slot)
{
    Box box = character_box(&stage->start[slot]);
    FOR_EACH_BIT (other, stage->solid, SLOT_WORDS) {
        if (other != slot && box_overlaps(box, character_box(&stage->start[other]))) {
            return true;
        }
    }
    return terrain_overlaps(stage_terrain(stage), box);
}

/* A retry puts an enemy back where it started, even if a block has been switched on there. */
static void restore(const World *world, const Stage *stage, Character *self)
{
    int32_t slot = (int32_t)(self - world->characters);
    if (placement_is_wired(&stage->placements[slot]) &&
        (!receiver_is_on(world, stage, slot) || starts_in_anything(stage, slot))) {
        start_gone(self);
    }
}

/* However its time ends, it warns for the whole of WARNING_TICKS first. */
static void stay_or_go(Step *step, Character *self, bool wanted, bool wanted_soon)
{
    if (self->state == THERE && !(wanted && wanted_soon)) {
        enemy_set_state(self, GOING, WARNING_TICKS);
        step_emit(step, EVENT_CRACK, self, 0);
    } else if (self->state == GOING && enemy_time_is_up(self)) {
        self->state = wanted ? THERE : GONE;
    }
    if (self->state == GONE) {
        enemy_set_body(step, self, self->body & ~BODY_SOLID);
        step_emit(step, EVENT_POP, self, 0);
    }
}

static void update(Step *step, Character *self)
{
    const Placement *placement = &step->stage->placements[step_slot(step, self)];
    int32_t beat_ticks = step->world->run.beat_ticks;
    bool is_on = signal_is_on(step, self);
    bool wanted = is_on && beat_holds(placement, beat_ticks);
    bool wanted_soon = is_on && beat_holds(placement, beat_ticks + WARNING_TICKS);
    if (self->body & BODY_SOLID) {
        stay_or_go(step, self, wanted, wanted_soon);
    } else if (wanted && step_is_free(step, character_box(self), self)) {
        self->state = THERE;
        enemy_set_body(step, self, self->body | BODY_SOLID);
        step_emit(step, EVENT_ARRIVE, self, 0);
    } else {
        self->state = wanted || wanted_soon ? COMING : GONE;
    }
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return (Aid){.type = AID_FOOTHOLD, .area = character_box(start)};
}

const CharacterClass phantom_block_class = {
    .info.roles = ROLE_SWITCHED | ROLE_AREA,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle", "going", "gone", "coming"),
    .info.options =
        {
            [AREA_WIDTH] = {"width", OPTION_NUMBER, .fallback = 1, .min = 1, .max = LONGEST_CELLS},
            [AREA_HEIGHT] = {"height", OPTION_NUMBER, .fallback = 1, .min = 1,
                             .max = LONGEST_CELLS},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = UNSET, .min = UNSET, .max = 3600},
            [STAY] = {"stay", OPTION_NUMBER, .fallback = UNSET, .min = UNSET, .max = 3600},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_SOLID | BODY_ANCHORED,
    .keeps_beat = true,
    .setup = setup,
    .update = update,
    .restore = restore,
    .pose = state_pose,
    .aid = aid,
};
