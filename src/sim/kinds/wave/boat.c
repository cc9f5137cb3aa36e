/* A boat. It floats, rides breakers and floods, and goes with a current unless it is moored. */
#include "breaker.h"
#include "manager.h"
#include "walking.h"
#include "water.h"

static const Fixed DRAFT = PX(20);
static const Fixed FASTEST_HEAVE = PX(16);
static const Fixed MOORING_SPEED = PX(2);
static const Fixed GLIDE_GAIN = PX(0.125); /* in a tick */
static const Fixed THWART = PX(24);        /* a hero this near the middle does not tip it */
static const Drifting DRIFTING = {.percent = {50, 100, 0}};

enum { MODE, SPEED };
enum { ADRIFT, MOORED, ROWED };
enum { LEVEL, LEFT_DOWN, RIGHT_DOWN };

/* It starts afloat, whether it was placed in the water's top cell or just above it. */
static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    Cell cell = placement->cell;
    if (tile_has(stage_tile(stage, cell), TRAIT_LIQUID)) {
        self->position.y -= CELL - DRAFT;
    }
    self->as.boat.home_x = self->position.x;
}

/* The end toward which the hero's weight tips it: -1, 0 or 1. */
static int32_t tipped_end(const Step *step, const Character *self)
{
    const Character *hero = world_hero(step->world);
    Fixed offset = hero->position.x - self->position.x;
    return handle_names(step->world, hero->support, self) && int_abs(offset) > THWART
               ? int_sign(offset)
               : 0;
}

/* False if it is out of the water. */
static bool heave(const Step *step, Character *self, const Swell *swell)
{
    if (swell) {
        self->velocity.y =
            int_approach(0, swell->surface + DRAFT - self->position.y, FASTEST_HEAVE);
        return true;
    }
    self->velocity.y = int_clamp(self->velocity.y + GRAVITY, 0, FASTEST_FALL);
    return water_float(step, self, DRAFT);
}

static void update(Step *step, Character *self)
{
    Swell swell = {0};
    bool swells = breaker_swell_at(step, self->position, &swell);
    bool afloat = heave(step, self, swells ? &swell : NULL);
    int32_t mode = character_option(step, self, MODE);
    int32_t end = afloat ? tipped_end(step, self) : 0;
    if (mode == MOORED) {
        self->velocity.x =
            int_approach(0, self->as.boat.home_x - self->position.x, MOORING_SPEED) - self->drift.x;
    } else {
        Fixed rowing = mode == ROWED ? end * character_option(step, self, SPEED) * FIXED_ONE : 0;
        self->velocity.x = int_approach(self->velocity.x, rowing + swell.push, GLIDE_GAIN);
    }
    int32_t low_end = swell.uphill != 0 ? -swell.uphill : end;
    self->state = low_end == 0 ? LEVEL : low_end < 0 ? LEFT_DOWN : RIGHT_DOWN;
}

const CharacterClass boat_class = {
    .info.size = {3 * CELL, PX(36)},
    .info.poses = WORDS([LEVEL] = "idle", [LEFT_DOWN] = "left", [RIGHT_DOWN] = "right"),
    .info.options =
        {
            [MODE] = {"mode", OPTION_CHOICE, .fallback = ADRIFT,
                      .choices = WORDS("adrift", "moored", "rowed")},
            [SPEED] = {"speed", OPTION_NUMBER, .fallback = 4, .min = 1, .max = 8},
        },
    .body = BODY_SOLID | BODY_ANCHORED,
    .drifting = &DRIFTING,
    .setup = setup,
    .update = update,
    .pose = state_pose,
    .aid = roaming_aid,
};
