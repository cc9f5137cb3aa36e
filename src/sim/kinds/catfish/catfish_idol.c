/* A stone catfish that does one of the catfish's tricks, so that a stage can teach it first. */
#include "catfish.h"
#include "manager.h"
#include "water.h"

static const Fixed TOP_STAIR_AHEAD = 7 * CELL;
static const Fixed SIGHT = 6 * CELL + CELL / 2; /* so that its warning is in the narrowest view */
static const Fixed WAVE_DEPTH = 2 * CELL;

enum { SENDS, RANGE };
enum { SENDS_WAVE, SENDS_FRY };
enum { RESTING, ROUSED, SPENT };
enum { REST_TICKS = 60, SIGHT_ROWS = 4, FRY_SIGHT_CELLS = 4 };

static void send_waves(Step *step, Character *self)
{
    Fixed range = character_option(step, self, RANGE) * CELL;
    Vec way = enemy_way_to_hero(step, self);
    Fixed ahead = way.x * self->facing;
    if (self->state == ROUSED) {
        if (!surge_exists(step, self)) {
            enemy_set_state(self, RESTING, REST_TICKS);
        }
    } else if (enemy_time_is_up(self) && ahead > 2 * CELL && ahead < SIGHT &&
               int_abs(way.y) < SIGHT_ROWS * CELL) {
        bool wet = water_at(step, vec_add(self->position, vec(self->facing * CELL, 0)));
        surge_raise_wave(step, self, self->position, self->position.y + wet * WAVE_DEPTH, range);
        enemy_warn(step, self, ROUSED, WAVE_WARNING_TICKS);
    }
}

/* A stair that was sent before the last lantern is sent again at once after a retry. */
static void send_fry(Step *step, Character *self)
{
    bool near = vec_longer_side(enemy_way_to_hero(step, self)) < FRY_SIGHT_CELLS * CELL;
    if (self->state == RESTING && (near || (self->done & DONE_LATCHED))) {
        self->state = SPENT;
        self->done |= DONE_LATCHED;
        fry_spit_stairs(step, self, self->position.x + self->facing * TOP_STAIR_AHEAD,
                        FRY_FOR_EVER);
        step_emit(step, EVENT_EMERGE, self, 0);
    }
}

static bool latches(const Placement *placement)
{
    return placement->options[SENDS] == SENDS_FRY;
}

static void update(Step *step, Character *self)
{
    if (character_option(step, self, SENDS) == SENDS_WAVE) {
        send_waves(step, self);
    } else {
        send_fry(step, self);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->state == ROUSED ? "warn" : "idle";
}

const CharacterClass catfish_idol_class = {
    .info.roles = ROLE_SCENERY,
    .info.size = {PX(48), PX(72)},
    .info.poses = WORDS("idle", "warn"),
    .info.options = {[SENDS] = {"sends", OPTION_CHOICE, .choices = WORDS("wave", "fry")},
                     [RANGE] = {"range", OPTION_NUMBER, .fallback = 10, .min = 3, .max = 14}},
    .update = update,
    .latches = latches,
    .pose = pose,
    /* Its fry fly through walls to their places, and its waves roll through them. */
    .aid = wall_passing_aid,
};
