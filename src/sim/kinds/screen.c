/* A wall of paper that slides between two places: on the stage's beat, with its signal, or at each
 * blow. It pushes what is in its way and never crushes it. A wall or the stump holds it. */
#include "enemy.h"
#include "hazard.h"
#include "manager.h"
#include "wiring.h"

static const Fixed ACCELERATION = PX(0.5);

enum { TOWARD = FIRST_OPTION_AFTER_AREA, RANGE, MODE, SPEED, EVERY, PHASE };
enum { BY_WIRING, ON_BEAT, ON_SIGNAL, ON_BLOW };
enum { RESTING, WARNING, SLIDING, YIELDING };
enum { WARNING_TICKS = 24, STRUCK_TICKS = 14, PINNED_TICKS = 30, YIELD_TICKS = 90 };

static int32_t mode_of(const Placement *placement)
{
    int32_t usual = placement_is_wired(placement) ? ON_SIGNAL : ON_BEAT;
    return placement->options[MODE] == BY_WIRING ? usual : placement->options[MODE];
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    Box area = placement_area(placement);
    self->size = vec(area.right - area.left, area.bottom - area.top);
    self->position.x = box_centre(area).x;
    self->as.screen.home = self->position;
    self->as.screen.way =
        side_vec((Side)placement->options[TOWARD], placement->options[RANGE] * CELL);
    self->as.screen.mode = mode_of(placement);
}

static bool should_be_out(const Step *step, const Character *self)
{
    int32_t every = character_option(step, self, EVERY);
    if (self->as.screen.mode == ON_BLOW) {
        return self->as.screen.is_out;
    }
    return signal_is_on(step, self) && (self->as.screen.mode == ON_SIGNAL ||
                                        beat_at(step->world->run.beat_ticks, every,
                                                character_option(step, self, PHASE)) >= every / 2);
}

static Vec way_to_end(const Character *self, bool is_out)
{
    Vec end = vec_add(self->as.screen.home, is_out ? self->as.screen.way : vec(0, 0));
    return vec_sub(end, self->position);
}

static void slide(Step *step, Character *self)
{
    Vec way = way_to_end(self, self->as.screen.is_out != (self->state == YIELDING));
    Fixed speed = int_min(vec_longer_side(self->velocity) + ACCELERATION,
                          character_option(step, self, SPEED) * FIXED_ONE);
    self->velocity = vec(int_clamp(way.x, -speed, speed), int_clamp(way.y, -speed, speed));
    if (self->state == SLIDING && vec_both_sides(way) == 0) {
        self->state = RESTING;
        step_emit(step, EVENT_SWITCH, self, self->as.screen.is_out);
    }
}

static void set_off(Step *step, Character *self)
{
    enemy_set_state(self, SLIDING, 0);
    self->velocity = vec(0, 0);
    step_emit(step, EVENT_ATTACK, self, 0);
}

static void update(Step *step, Character *self)
{
    bool time_is_up = enemy_time_is_up(self);
    if (should_be_out(step, self) != self->as.screen.is_out) {
        self->as.screen.is_out = !self->as.screen.is_out;
        enemy_set_state(self, WARNING, WARNING_TICKS);
        step_emit(step, EVENT_SWELL, self, 0);
    } else if (time_is_up && (self->state == WARNING || self->state == YIELDING)) {
        set_off(step, self);
    }
    if (self->state == SLIDING || self->state == YIELDING) {
        slide(step, self);
    } else {
        self->velocity = vec(0, 0);
    }
}

/* Whether it has stopped short with the hero, or what the hero rides, pressed against it. */
static bool pins_hero(const Step *step, const Character *self)
{
    if (self->state != SLIDING || vec_both_sides(self->velocity) > 0) {
        return false;
    }
    Vec way = way_to_end(self, self->as.screen.is_out);
    Side side = way.x != 0 ? side_of_x(way.x) : way.y < 0 ? SIDE_TOP : SIDE_BOTTOM;
    Box left_to_go = box_beside(character_box(self), side, vec_longer_side(way));
    return box_overlaps(left_to_go, character_box(world_hero(step->world)));
}

/* One that has shut the hero in draws back for a while. */
static void resolve(Step *step, Character *self)
{
    self->as.screen.pinned_ticks = pins_hero(step, self) ? self->as.screen.pinned_ticks + 1 : 0;
    if (self->as.screen.pinned_ticks == PINNED_TICKS) {
        enemy_set_state(self, YIELDING, YIELD_TICKS);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (self->as.screen.mode != ON_BLOW || blow.type == BLOW_SHIELD || self->hurt_ticks > 0) {
        return BLOW_MISSED;
    }
    if (!signal_is_on(step, self)) {
        return BLOW_BLOCKED;
    }
    self->hurt_ticks = STRUCK_TICKS;
    self->as.screen.is_out = !self->as.screen.is_out;
    set_off(step, self);
    return BLOW_LANDED;
}

static bool is_at_far_end(const Character *self)
{
    return vec_both_sides(way_to_end(self, true)) == 0;
}

static Box lane_of(const Character *self)
{
    Box home = box_on_feet(self->as.screen.home, self->size);
    return box_around(home, box_moved(home, self->as.screen.way));
}

static bool wakes(const Character *self, Box area)
{
    return box_overlaps(lane_of(self), area);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->state == WARNING ? "rattle" : "idle";
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return start->as.screen.mode == ON_BLOW ? hazard_pogo_aid(lane_of(start))
                                            : (Aid){.type = AID_FOOTHOLD, .area = lane_of(start)};
}

bool screen_in_slot(const World *world, int32_t slot, Screen *screen)
{
    static const char *const MODES[] = {
        [ON_BEAT] = "beat", [ON_SIGNAL] = "signal", [ON_BLOW] = "blow"};
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_SCREEN) {
        return false;
    }
    *screen = (Screen){lane_of(self), self->as.screen.way.x != 0, MODES[self->as.screen.mode],
                       self->state == WARNING};
    return true;
}

const CharacterClass screen_class = {
    .info.roles = ROLE_SWITCHED | ROLE_AREA,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle", "rattle"),
    .info.options =
        {
            [AREA_WIDTH] = {"width", OPTION_NUMBER, .fallback = 1, .min = 1, .max = 10},
            [AREA_HEIGHT] = {"height", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 10},
            [TOWARD] = {"toward", OPTION_CHOICE, .fallback = SIDE_RIGHT, .choices = SIDE_WORDS},
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 24},
            [MODE] = {"mode", OPTION_CHOICE, .fallback = BY_WIRING,
                      .choices = WORDS("auto", "beat", "signal", "blow")},
            [SPEED] = {"speed", OPTION_NUMBER, .fallback = 5, .min = 1, .max = 12},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = 240, .min = 60, .max = 3600},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_SOLID | BODY_PUSHES | BODY_NEVER_CRUSHES | BODY_WAKES_ITSELF,
    .keeps_beat = true,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .wakes = wakes,
    .signal = is_at_far_end,
    .danger = lane_of,
    .pose = pose,
    .aid = aid,
};
