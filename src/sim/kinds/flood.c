/* Water that fills the open cells of its area while it is on, and drains while it is off. */
#include "flow_source.h"
#include "manager.h"

enum { LOW = FIRST_OPTION_AFTER_FLOW, PACE };

/* The depth that it is heading for. */
static Fixed final_depth(const Placement *placement, const Character *self)
{
    int32_t height = placement->options[AREA_HEIGHT];
    return CELL * (self->state == FLOW_RUNNING ? height : int_min(placement->options[LOW], height));
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    flow_source_setup(stage, placement, self);
    self->as.flow.depth = final_depth(placement, self);
}

/* Water that had risen by the last lantern is at its full height at once. */
static void restore(const World *world, const Stage *stage, Character *self)
{
    flow_source_restore(world, stage, self);
    self->as.flow.depth = final_depth(&stage->placements[self - world->characters], self);
}

/* It moves once every body has, so that all that floats sees the same level in a tick. */
static void resolve(Step *step, Character *self)
{
    const Placement *placement = &step->stage->placements[step_slot(step, self)];
    flow_source_advance(step, self);
    Fixed depth = final_depth(placement, self);
    if (self->as.flow.depth != depth) {
        self->as.flow.depth =
            int_approach(self->as.flow.depth, depth, CELL / placement->options[PACE]);
        flow_source_sound(step, self);
    }
}

/* It goes on rising or draining wherever the hero is. */
static bool wakes(const Character *self, Box area)
{
    (void)self;
    (void)area;
    return true;
}

const CharacterClass flood_class = {
    .info.roles = ROLES_OF_A_FLOW | ROLE_FLOOD,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle"),
    .info.options =
        {FLOW_OPTIONS(6, 4), [LOW] = {"low", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 4096},
         /* Any faster, it would drop away from under what floats on it. */
         [PACE] = {"pace", OPTION_NUMBER, .fallback = 32, .min = 24, .max = 600}},
    .body = BODY_WAKES_ITSELF,
    .setup = setup,
    .resolve = resolve,
    .wakes = wakes,
    .restore = restore,
    .pose = idle_pose,
    .aid = area_aid,
};
