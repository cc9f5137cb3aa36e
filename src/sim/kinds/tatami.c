/* A floor of mats that slide the way it faces, and carry whatever stands on them. On a beat it
 * stops, and then slides the other way. */
#include "hazard.h"
#include "manager.h"
#include "wiring.h"

static const Fixed SPEEDS[] = {PX(2), PX(4)};

enum { SPEED = FIRST_OPTION_AFTER_AREA, EVERY, PHASE };
enum { SLOW, FAST };
enum { STEADY = 0, PAUSE_TICKS = 30, LONGEST_CELLS = 10 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    Box area = placement_area(placement);
    self->size = vec(area.right - area.left, area.bottom - area.top);
    self->position.x = box_centre(area).x;
    self->as.tatami.speed = placement->facing * SPEEDS[placement->options[SPEED]];
}

/* 1 for the way that it faces, -1 for the other, and 0 in the pause before each turn. */
static int32_t way_by_beat(const Step *step, const Character *self)
{
    int32_t every = character_option(step, self, EVERY);
    if (every == STEADY) {
        return 1;
    }
    int32_t half = int_max(every / 2, 1);
    int32_t age = beat_at(step->world->run.beat_ticks, every, character_option(step, self, PHASE));
    int32_t left = (age < half ? half : every) - age;
    if (left <= int_min(PAUSE_TICKS, half / 2)) {
        return 0;
    }
    return age < half ? 1 : -1;
}

static void update(Step *step, Character *self)
{
    int32_t way = signal_is_on(step, self) ? way_by_beat(step, self) * self->facing : 0;
    if (way != 0 && way != int_sign(self->as.tatami.speed)) {
        step_emit(step, EVENT_ATTACK, self, 0);
    }
    self->as.tatami.speed = way * SPEEDS[character_option(step, self, SPEED)];
}

static Fixed belt_speed(const Character *self)
{
    return self->as.tatami.speed;
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    Fixed speed = self->as.tatami.speed;
    if (int_abs(speed) == SPEEDS[FAST]) {
        return speed < 0 ? "left_fast" : "right_fast";
    }
    return speed == 0 ? "idle" : speed < 0 ? "left" : "right";
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    /* A hero who runs off its end has had the mats' speed as well, for one tick. */
    return (Aid){.type = AID_FOOTHOLD, .area = box_grown(character_box(start), SPEEDS[FAST], 0)};
}

const CharacterClass tatami_class = {
    .info.roles = ROLE_SWITCHED | ROLE_AREA | ROLE_STATIONARY,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle", "left", "right", "left_fast", "right_fast"),
    .info.options =
        {
            [AREA_WIDTH] = {"width", OPTION_NUMBER, .fallback = 4, .min = 1, .max = LONGEST_CELLS},
            [AREA_HEIGHT] = {"height", OPTION_NUMBER, .fallback = 1, .min = 1,
                             .max = LONGEST_CELLS},
            [SPEED] = {"speed", OPTION_CHOICE, .fallback = SLOW, .choices = WORDS("slow", "fast")},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = STEADY, .min = STEADY, .max = 3600},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_SOLID | BODY_ANCHORED,
    .keeps_beat = true,
    .setup = setup,
    .update = update,
    .belt_speed = belt_speed,
    .pose = pose,
    .aid = aid,
};
