/* A bell buoy, from which breakers set off on the stage's beat, the way that it faces. */
#include "breaker.h"
#include "enemy.h"
#include "hazard.h"
#include "manager.h"
#include "wiring.h"

enum { HEIGHT, SPEED, RANGE, SHORE, EVERY, PHASE };
enum { CALM, RINGING };
enum { RING_TICKS = 40, START_BEAT = 10 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    if (tile_has(stage_tile(stage, placement->cell), TRAIT_LIQUID)) {
        self->position.y -= CELL;
    }
    self->as.wave.end_x = self->position.x + self->facing * placement->options[RANGE] * CELL;
}

static void update(Step *step, Character *self)
{
    const int32_t *options = step->stage->placements[step_slot(step, self)].options;
    self->state = enemy_time_is_up(self) ? CALM : RINGING;
    if (beat_at(step->world->run.beat_ticks, options[EVERY], options[PHASE]) != START_BEAT ||
        !signal_is_on(step, self)) {
        return;
    }
    BreakerShape shape = {options[HEIGHT] * CELL, options[SPEED] * FIXED_ONE, options[RANGE] * CELL,
                          options[SHORE] * CELL};
    if (breaker_send(step, self->position, self->facing, shape)) {
        enemy_set_state(self, RINGING, RING_TICKS);
        step_emit(step, EVENT_SWELL, self, 0);
    }
}

/* It acts while the hero is near any part of its breakers' way. */
static bool wakes(const Character *self, Box area)
{
    Box box = character_box(self);
    Box end = box_moved(box, vec(self->as.wave.end_x - self->position.x, 0));
    return box_overlaps(box_around(box, end), area);
}

const CharacterClass wave_class = {
    .info.roles = ROLE_SWITCHED | ROLE_SCENERY | ROLE_STATIONARY,
    .info.size = {PX(32), CELL},
    .info.poses = WORDS([CALM] = "idle", [RINGING] = "ring"),
    .info.options =
        {
            [HEIGHT] = {"height", OPTION_NUMBER, .fallback = 2, .min = 1,
                        .max = BREAKER_MOST_CELLS},
            [SPEED] = {"speed", OPTION_NUMBER, .fallback = 4, .min = 2, .max = 10},
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 24, .min = 2, .max = 200},
            [SHORE] = {"shore", OPTION_NUMBER, .fallback = 6, .min = 0, .max = 200},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = 200, .min = 90, .max = 3600},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_WAKES_ITSELF,
    .keeps_beat = true,
    .setup = setup,
    .update = update,
    .wakes = wakes,
    .pose = state_pose,
    /* A breaker throws the hero, in mid-air too, and its crest may reach through a thin wall. */
    .aid = wall_passing_aid,
};
