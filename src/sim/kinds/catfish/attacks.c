/* The catfish's quake, wave and gulp. Each is one stroke at first, and two in a later phase. */
#include "catfish.h"
#include "hero/hero.h"

static const Fixed WAVE_INSET = PX(36);    /* from the arena's side to where the wave swells */
static const Fixed TAIL_INSET = PX(200);   /* and to the catfish */
static const Fixed STALK_SPEED = PX(7);    /* faster than a run */
static const Vec JAWS = {PX(96), PX(170)}; /* to each side, and above the waterline */

enum {
    ATTACK_COUNT = 3,
    SWIM_TICKS = 45,
    RUMBLE_TICKS = 20,
    SLAP_TICKS = 30,
    STALK_TICKS = 70,
    AIM_TICKS = 52,
    GULP_TICKS = 40,
    BITE_TICKS = 18,
};

typedef struct {
    CatfishAttack attack;
    int32_t strokes;
} Turn;

/* A phase opens with the quake, which takes away the floor that it is to do without. */
static const Turn TURNS[FIGHT_PHASES][ATTACK_COUNT] = {
    {{CATFISH_QUAKE, 1}, {CATFISH_WAVE, 1}, {CATFISH_GULP, 1}},
    {{CATFISH_QUAKE, 2}, {CATFISH_GULP, 1}, {CATFISH_WAVE, 1}},
    {{CATFISH_QUAKE, 2}, {CATFISH_GULP, 2}, {CATFISH_WAVE, 2}},
};

static Turn turn_of(const Character *self)
{
    return TURNS[boss_phase(self)][self->as.catfish.turn % ATTACK_COUNT];
}

CatfishAttack catfish_attack(const Character *self)
{
    return turn_of(self).attack;
}

static Fixed side_behind(const Character *self, Box arena)
{
    return self->facing > 0 ? arena.left : arena.right;
}

static void swim_to_start(Step *step, Character *self)
{
    Box arena = catfish_arena(step, self);
    bool to_side = catfish_attack(self) == CATFISH_WAVE;
    self->as.catfish.goal_x =
        to_side ? side_behind(self, arena) + self->facing * TAIL_INSET : self->position.x;
    enemy_set_state(self, CATFISH_SWIMMING, SWIM_TICKS);
}

void catfish_begin_attack(Step *step, Character *self)
{
    self->as.catfish.strokes = turn_of(self).strokes;
    self->facing = enemy_way_to_hero(step, self).x < 0 ? -1 : 1;
    swim_to_start(step, self);
}

/* The first stroke is under the hero and in every other lane; the second is in the rest. Where the
 * hero was is kept in the way that the catfish faces. */
static void warn_of_quake(Step *step, Character *self)
{
    Box arena = catfish_arena(step, self);
    if (self->as.catfish.strokes == turn_of(self).strokes) {
        Fixed from_first = world_hero(step->world)->position.x - lane_middle(arena, 0);
        int32_t lane = floor_div(from_first + LANE_WIDTH / 2, LANE_WIDTH);
        self->facing = int_clamp(lane, 0, lane_count(arena) - 1) % 2 ? -1 : 1;
    } else {
        self->facing = -self->facing;
    }
    for (int32_t lane = self->facing < 0; lane < lane_count(arena); lane += 2) {
        Vec surface = vec(lane_middle(arena, lane), catfish_waterline(step, self));
        surge_raise_spout(step, self, surface, arena.bottom);
    }
    boss_warn(step, self, CATFISH_QUAKE, CATFISH_REARING, SPOUT_WARNING_TICKS);
}

static void warn_of_wave(Step *step, Character *self)
{
    Box arena = catfish_arena(step, self);
    Vec surface =
        vec(side_behind(self, arena) + self->facing * WAVE_INSET, catfish_waterline(step, self));
    surge_raise_wave(step, self, surface, arena.bottom, arena.right - arena.left);
    boss_warn(step, self, CATFISH_WAVE, CATFISH_COILING, WAVE_WARNING_TICKS);
    /* The hero may have nothing left to stand on, and so no other way to recharge the stump. */
    hero_recharge(step);
}

static void warn(Step *step, Character *self)
{
    if (catfish_attack(self) == CATFISH_QUAKE) {
        warn_of_quake(step, self);
    } else if (catfish_attack(self) == CATFISH_WAVE) {
        warn_of_wave(step, self);
    } else {
        enemy_set_state(self, CATFISH_STALKING, STALK_TICKS);
    }
}

static Box jaws_of(const Step *step, const Character *self)
{
    return (Box){self->position.x - JAWS.x, catfish_waterline(step, self) - JAWS.y,
                 self->position.x + JAWS.x, catfish_arena(step, self).bottom};
}

static void stalk(Step *step, Character *self)
{
    Fixed prey = world_hero(step->world)->position.x;
    self->as.catfish.goal_x = int_approach(self->as.catfish.goal_x, prey, STALK_SPEED);
}

/* The jaws open at the surface, so they reach only as high as the catfish has risen. */
static void bite(Step *step, const Character *self)
{
    Box jaws = jaws_of(step, self);
    jaws.top = self->position.y - JAWS.y;
    rafts_wreck(step, jaws);
    enemy_destroy_stump(step, jaws);
    if (box_overlaps(jaws, character_box(world_hero(step->world)))) {
        hero_take_hit(step, self->position.x);
    }
}

static void strike(Step *step, Character *self, CatfishState state, int32_t ticks)
{
    enemy_set_state(self, (int32_t)state, ticks);
    boss_attack(step, self, (int32_t)catfish_attack(self));
    step_emit(step, EVENT_CRASH, self, 0);
}

/* Goes on to the attack's next stroke. True if there is none. */
static bool end_stroke(Step *step, Character *self)
{
    if (--self->as.catfish.strokes == 0) {
        return true;
    }
    if (catfish_attack(self) == CATFISH_WAVE) {
        self->facing = -self->facing;
        swim_to_start(step, self);
    } else {
        warn(step, self);
    }
    return false;
}

static bool go_to_next_state(Step *step, Character *self)
{
    switch (self->state) {
    case CATFISH_SWIMMING:
        warn(step, self);
        return false;
    case CATFISH_REARING:
        strike(step, self, CATFISH_POUNDING, SPOUT_TICKS);
        boss_destroy_stump(step);
        return false;
    case CATFISH_COILING:
        strike(step, self, CATFISH_SLAPPING, SLAP_TICKS);
        return false;
    case CATFISH_STALKING:
        self->as.catfish.goal_x = self->position.x;
        boss_warn(step, self, CATFISH_GULP, CATFISH_AIMING, AIM_TICKS);
        rafts_shake(step, jaws_of(step, self));
        return false;
    case CATFISH_AIMING:
        strike(step, self, CATFISH_GULPING, GULP_TICKS);
        return false;
    case CATFISH_SLAPPING:
        return !surge_exists(step, self) && end_stroke(step, self);
    default:
        return end_stroke(step, self);
    }
}

bool catfish_continue_attack(Step *step, Character *self, bool time_is_up)
{
    if (time_is_up) {
        return go_to_next_state(step, self);
    }
    if (self->state == CATFISH_STALKING) {
        stalk(step, self);
    } else if (self->state == CATFISH_GULPING && self->timer > GULP_TICKS - BITE_TICKS) {
        bite(step, self);
    } else if (self->state == CATFISH_REARING && self->timer % RUMBLE_TICKS == 0) {
        step_emit(step, EVENT_CRASH, self, 0);
    }
    return false;
}
