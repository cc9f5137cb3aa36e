/* Water that harms: a wave, which only the stump breaks, or a spout. Each shows itself first, and
 * reaches down to the bed, so that diving is no escape. */
#include "catfish.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

static const Vec SPOUT_SIZE = {PX(80), PX(200)};
static const Fixed WAVE_SPEED = PX(5);

enum { SWELLING, ROLLING, BREAKING, BOILING, SPOUTING };
enum { BREAK_TICKS = 24, SPOUT_FALL_TICKS = 6 };

static Character prepare_surge(Step *step, const Character *parent, Vec surface, Fixed bed)
{
    Character surge = manager_prepare(step, KIND_CATFISH_SURGE, surface, parent->facing);
    surge.parent = handle_of(step, parent);
    surge.as.surge.bed = bed;
    return surge;
}

void surge_raise_wave(Step *step, const Character *parent, Vec surface, Fixed bed, Fixed range)
{
    Character wave = prepare_surge(step, parent, surface, bed);
    wave.as.surge.roll_ticks = range / WAVE_SPEED;
    enemy_set_state(&wave, SWELLING, WAVE_WARNING_TICKS);
    manager_spawn(step, &wave);
}

void surge_raise_spout(Step *step, const Character *parent, Vec surface, Fixed bed)
{
    Character spout = prepare_surge(step, parent, surface, bed);
    spout.size = SPOUT_SIZE;
    enemy_set_state(&spout, BOILING, SPOUT_WARNING_TICKS);
    if (manager_spawn(step, &spout)) {
        rafts_shake(step, character_box(&spout));
    }
}

bool surge_exists(Step *step, const Character *parent)
{
    FOR_EACH_BIT (slot, step->world->live, SLOT_WORDS) {
        const Character *surge = &step->world->characters[slot];
        if (surge->kind == KIND_CATFISH_SURGE &&
            handle_equals(surge->parent, handle_of(step, parent))) {
            return true;
        }
    }
    return false;
}

/* A wave takes the stump that broke it, so each one needs a fresh planting. */
static void subside(Step *step, Character *self)
{
    Character *stump = manager_find(step, self->as.surge.breaker);
    if (stump) {
        harm_pop(step, stump);
    }
    manager_remove(step, self);
}

static void update(Step *step, Character *self)
{
    self->velocity.x = self->state == ROLLING ? self->facing * WAVE_SPEED : 0;
    if (!enemy_time_is_up(self)) {
        return;
    }
    if (self->state == SWELLING) {
        enemy_set_state(self, ROLLING, self->as.surge.roll_ticks);
    } else if (self->state == ROLLING) {
        enemy_set_state(self, BREAKING, BREAK_TICKS);
    } else if (self->state == BOILING) {
        enemy_set_state(self, SPOUTING, SPOUT_TICKS);
        rafts_wreck(step, character_box(self));
    } else {
        subside(step, self);
    }
}

static bool breaks_on_stump(Step *step, Character *self, Box water, bool at_hero)
{
    Handle handle = hero_of(step)->stump;
    const Character *stump = world_find(step->world, handle);
    /* A hero that stands on its very edge is sheltered too. */
    if (!stump || !(box_overlaps(water, character_box(stump)) ||
                    (at_hero && hero_is_on_stump(step->world)))) {
        return false;
    }
    self->as.surge.breaker = handle;
    enemy_set_state(self, BREAKING, BREAK_TICKS);
    step_emit(step, EVENT_CRASH, self, 0);
    return true;
}

static void resolve(Step *step, Character *self)
{
    Box water = character_box(self);
    water.bottom = int_max(water.bottom, self->as.surge.bed);
    bool at_hero = box_overlaps(water, character_box(world_hero(step->world)));
    bool harms = self->state == ROLLING ? !breaks_on_stump(step, self, water, at_hero)
                                        : self->state == SPOUTING && self->timer > SPOUT_FALL_TICKS;
    if (harms && at_hero) {
        hero_take_hit(step, self->position.x);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    static const char *const ASHORE[] = {
        [SWELLING] = "swell_ashore", [ROLLING] = "roll_ashore", [BREAKING] = "break_ashore"};
    bool ashore = self->state <= BREAKING && self->as.surge.bed <= self->position.y;
    return ashore ? ASHORE[self->state] : class_of(self)->info.poses[self->state];
}

const CharacterClass catfish_surge_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(72), PX(288)},
    .info.poses =
        WORDS([SWELLING] = "swell", [ROLLING] = "roll", [BREAKING] = "break", [BOILING] = "boil",
              [SPOUTING] = "spout", "swell_ashore", "roll_ashore", "break_ashore"),
    .update = update,
    .resolve = resolve,
    .pose = pose,
};
