/* What the kettle lord does to a hero on foot: he changes form, takes his distance as a cloud of
 * smoke, and makes that form's attack. Whatever he pretends to be, what he spits is tea. */
#include "kettle.h"
#include "walking.h"

static const Fixed STAND_OFF = 5 * CELL + CELL / 2;
static const Fixed FLYING_HEIGHT = PX(164);
static const Vec SPOUT = {PX(64), PX(88)};
static const Fixed CHARGE_SPEED = PX(9);
static const Fixed CHARGE_GRIP = PX(0.4);
static const Fixed OVERSHOOT = 3 * CELL;
static const Fixed CLIMB_SPEED = PX(5);
static const Fixed DRIFT_SPEED = PX(4);
static const Fixed SPACING = 3 * CELL; /* of drops and plumes that come in a row */

enum {
    CAST_TICKS = 40,
    SMOKE_TICKS = 32,
    WARN_TICKS = 55,
    LOB_TICKS = 56,
    LOB_GAP_TICKS = 36,
    LOBS = 3,
    LEAP_TICKS = 48,
    LEAP_GAP_TICKS = LEAP_TICKS + 28,
    CHARGE_TICKS = 150,
    AIM_TICKS = 20,
    DIVE_TICKS = 30,
    SWOOP_TICKS = AIM_TICKS + DIVE_TICKS + 34,
    DRIP_GAP_TICKS = 28,
    DRIPS = 5,
    VOLLEY_GAP_TICKS = 76,
    VOLLEY_REACH = 2, /* drops or plumes to each side of the hero */
    REPEATS = 2,      /* of a leap, a swoop or a volley */
};

static Vec hero_feet(const Step *step)
{
    return world_hero(step->world)->position;
}

static Vec spout_of(const Character *self)
{
    return vec_add(self->position, vec(self->facing * SPOUT.x, -SPOUT.y));
}

/* Each attack is called with its age in ticks, and says whether it is over. */
static bool lob_at_hero(Step *step, Character *self, int32_t age)
{
    if (age % LOB_GAP_TICKS == 0 && age < LOBS * LOB_GAP_TICKS) {
        enemy_face_hero(step, self);
        tea_drop_lob(step, spout_of(self), hero_feet(step), LOB_TICKS);
    }
    return age == LOBS * LOB_GAP_TICKS;
}

static bool leap_on_hero(Step *step, Character *self, int32_t age)
{
    kettle_fall(self);
    if (age % LEAP_GAP_TICKS == 0) {
        enemy_face_hero(step, self);
        Fixed across = enemy_way_to_hero(step, self).x / LEAP_TICKS;
        self->velocity = vec(across, -GRAVITY * LEAP_TICKS / 2);
    } else if (age % LEAP_GAP_TICKS == LEAP_TICKS) {
        self->velocity.x = 0;
        step_emit_at(step, EVENT_CRASH, NULL, self->position, 0);
    }
    return age == REPEATS * LEAP_GAP_TICKS - 1;
}

/* The stump stops this charge as it does a real boar's, but does not survive it. */
static bool charge(Step *step, Character *self, int32_t age)
{
    bool passed = enemy_way_to_hero(step, self).x * self->facing < -OVERSHOOT;
    bool stopped = age > 0 && self->velocity.x == 0;
    self->velocity.x = int_approach(self->velocity.x, self->facing * CHARGE_SPEED, CHARGE_GRIP);
    Box snout = box_beside(character_box(self), side_ahead(self), CHARGE_SPEED);
    if (enemy_destroy_stump(step, snout) || stopped) {
        step_emit_at(step, EVENT_CRASH, NULL, box_centre(snout), 0);
        return true;
    }
    return passed || age == CHARGE_TICKS;
}

/* He picks his mark a moment before he dives, so there is time to run under him. */
static bool swoop(Step *step, Character *self, int32_t age)
{
    int32_t beat = age % SWOOP_TICKS;
    if (beat == 0) {
        enemy_face_hero(step, self);
        self->as.kettle.goal = hero_feet(step);
        self->velocity = vec(0, 0);
    } else if (beat == AIM_TICKS) {
        Vec way = vec_sub(self->as.kettle.goal, self->position);
        self->velocity = vec(way.x / DIVE_TICKS, way.y / DIVE_TICKS);
    } else if (beat >= AIM_TICKS + DIVE_TICKS) {
        Fixed rise = self->as.kettle.floor_y - FLYING_HEIGHT - self->position.y;
        self->velocity = vec(self->facing * CLIMB_SPEED, int_approach(0, rise, CLIMB_SPEED));
    }
    return age == REPEATS * SWOOP_TICKS - 1;
}

static bool drip_overhead(Step *step, Character *self, int32_t age)
{
    self->velocity.x = int_approach(0, enemy_way_to_hero(step, self).x, DRIFT_SPEED);
    self->facing = self->velocity.x ? int_sign(self->velocity.x) : self->facing;
    if (age % DRIP_GAP_TICKS == DRIP_GAP_TICKS - 1) {
        tea_drop_hang(step, vec_add(self->position, vec(0, CELL / 2)));
    }
    return age == DRIPS * DRIP_GAP_TICKS;
}

/* Each volley has one for the hero, and leaves gaps to either side of that. */
static bool fire_volleys(Step *step, const Character *self, int32_t age)
{
    Box arena = boss_fight(step)->arena;
    for (int32_t i = -VOLLEY_REACH; i <= VOLLEY_REACH && age % VOLLEY_GAP_TICKS == 0; i++) {
        Vec mark = vec(hero_feet(step).x + i * SPACING, self->as.kettle.floor_y);
        if (mark.x < arena.left || mark.x > arena.right) {
            continue;
        }
        if (self->as.kettle.form == FORM_KETTLE) {
            plume_open(step, mark, PLUME_ONCE);
        } else {
            tea_drop_lob(step, box_centre(character_box(self)), mark, VOLLEY_GAP_TICKS);
        }
    }
    return age == REPEATS * VOLLEY_GAP_TICKS - 1;
}

static bool play_attack(Step *step, Character *self, int32_t age)
{
    switch (self->as.kettle.form) {
    case FORM_MUSHROOM:
        return lob_at_hero(step, self, age);
    case FORM_FROG:
        return leap_on_hero(step, self, age);
    case FORM_BOAR:
        return charge(step, self, age);
    case FORM_CROW:
        return swoop(step, self, age);
    case FORM_LANTERN:
        return drip_overhead(step, self, age);
    default:
        return fire_volleys(step, self, age);
    }
}

static bool owes_decoy(const Character *self)
{
    return kettle_round(self)->has_decoy && !self->as.kettle.decoy_is_over;
}

void kettle_start_casting(Step *step, Character *self)
{
    enemy_face_hero(step, self);
    enemy_set_state(self, KETTLE_CASTING, CAST_TICKS);
    self->velocity = vec(0, 0);
}

/* On his own side of the hero, unless the wall is too near. */
static Vec place_to_attack_from(const Step *step, const Character *self)
{
    Fixed hero_x = hero_feet(step).x;
    Fixed x = hero_x + (self->position.x < hero_x ? -STAND_OFF : STAND_OFF);
    if (int_abs(kettle_within_arena(step, self, x) - x) > CELL) {
        x = 2 * hero_x - x;
    }
    Fixed height = form_flies(self->as.kettle.form) ? FLYING_HEIGHT : 0;
    return vec(kettle_within_arena(step, self, x), self->as.kettle.floor_y - height);
}

/* The blast of his change blows the stump away, wherever that is. */
void kettle_cast(Step *step, Character *self)
{
    if (!enemy_time_is_up(self)) {
        return;
    }
    const KettleRound *round = kettle_round(self);
    KettleForm form = owes_decoy(self) ? round->decoy : round->forms[self->as.kettle.gongs_rung];
    self->as.kettle.form = (int32_t)form;
    enemy_set_state(self, KETTLE_SMOKE, SMOKE_TICKS);
    step_emit(step, EVENT_EMERGE, self, 0);
    boss_destroy_stump(step);
    self->as.kettle.goal = place_to_attack_from(step, self);
}

void kettle_drift_as_smoke(Step *step, Character *self)
{
    Vec way = vec_sub(self->as.kettle.goal, self->position);
    if (enemy_time_is_up(self)) {
        self->velocity = vec(0, 0);
        enemy_face_hero(step, self);
        boss_warn(step, self, self->as.kettle.form, KETTLE_WARNING, WARN_TICKS);
    } else {
        self->velocity = vec(way.x / self->timer, way.y / self->timer);
    }
}

void kettle_warn(Step *step, Character *self)
{
    if (self->timer > MIN_WARNING_TICKS) {
        enemy_face_hero(step, self);
    }
    if (enemy_time_is_up(self)) {
        enemy_set_state(self, KETTLE_ATTACKING, 0);
        boss_attack(step, self, self->as.kettle.form);
    }
}

/* In this state his timer counts up. */
void kettle_attack(Step *step, Character *self)
{
    if (!play_attack(step, self, self->timer++)) {
        return;
    }
    if (owes_decoy(self)) {
        self->as.kettle.decoy_is_over = true;
        kettle_start_casting(step, self);
    } else {
        kettle_start_opening(step, self);
    }
}

/* A hero who has run into the smoke has time to step out of what it turns into. */
bool kettle_is_scalding(const Character *self)
{
    return self->state == KETTLE_ATTACKING ||
           (self->state == KETTLE_WARNING && self->timer < WARN_TICKS / 2);
}
