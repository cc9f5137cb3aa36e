/* A stone statue that spits slow seeds in a steady rhythm. The reins turn it and hurry it, and its
 * rider can make it spit at once. It has no teeth behind. */
#include "enemy.h"
#include "manager.h"
#include "seed.h"
#include "walking.h"
#include "wiring.h"

static const Fixed SEED_HEIGHT = PX(14);

enum { EVERY, DELAY, RANGE };
enum { WAITING, WARNING, SPITTING };
enum { WARN_TICKS = 30, SPIT_TICKS = 10, SPURRED_WAIT_TICKS = 5 };
/* Long enough for one seed to get clear of the next. */
enum { AIMED_SPIT_TICKS = 20 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->timer = placement->options[DELAY];
}

/* False if there is no space for the seed. */
static bool spit(Step *step, Character *self, SeedState state)
{
    Character seed = manager_prepare(step, KIND_SEED, self->position, self->facing);
    seed.position.x += self->facing * (self->size.x + seed.size.x) / 2;
    seed.position.y -= SEED_HEIGHT;
    seed.as.seed.range = character_option(step, self, RANGE) * CELL;
    seed.state = (int32_t)state;
    return step_is_free(step, character_box(&seed), NULL) && manager_spawn(step, &seed);
}

static void spit_for_rider(Step *step, Character *self, int32_t age)
{
    if (age == 0 && signal_is_on(step, self)) {
        spit(step, self, SEED_AIMED);
        enemy_set_state(self, SPITTING, AIMED_SPIT_TICKS);
    }
}

static void update(Step *step, Character *self)
{
    if (enemy_obey_reins(step, self).held && self->state == WAITING) {
        self->timer = int_min(self->timer, SPURRED_WAIT_TICKS);
    }
    walking_fall(step, self);
}

/* It spits after everything has moved, so that a seed is only made where there is space for it. */
static void resolve(Step *step, Character *self)
{
    if ((self->state == WAITING && !signal_is_on(step, self)) || !enemy_time_is_up(self)) {
        return;
    }
    if (self->state == WAITING) {
        enemy_warn(step, self, WARNING, WARN_TICKS);
    } else if (self->state == WARNING) {
        if (spit(step, self, SEED_SPAT)) {
            step_emit(step, EVENT_ATTACK, self, 0);
        }
        enemy_set_state(self, SPITTING, SPIT_TICKS);
    } else {
        enemy_set_state(self, WAITING,
                        character_option(step, self, EVERY) - WARN_TICKS - SPIT_TICKS);
    }
}

/* Statues that face each other do not wear each other down. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    return blow.type == BLOW_SEED ? BLOW_BLOCKED : enemy_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->attack_ticks > 0 ? "blast" : class_of(self)->info.poses[self->state];
}

const CharacterClass spitter_class = {
    .info.code = "A",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT | ROLE_STATIONARY | ROLE_SWITCHED,
    .info.size = {PX(44), PX(48)},
    .info.poses = WORDS([WAITING] = "idle", [WARNING] = "warn", [SPITTING] = "spit", "blast"),
    .info.options =
        {
            [EVERY] = {"every", OPTION_NUMBER, .fallback = 120, .min = 45, .max = 3600},
            [DELAY] = {"delay", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 3600},
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 20, .min = 1, .max = 500},
        },
    .body = BODY_MOUNT | BODY_LOOSE | BODY_HARMLESS_BEHIND,
    .hit_points = 3,
    .attack_ticks = AIMED_SPIT_TICKS,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .attack = spit_for_rider,
    .pose = pose,
    .aid = walking_aid,
};
