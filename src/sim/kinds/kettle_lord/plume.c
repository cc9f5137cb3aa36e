/* A column of the kettle lord's steam, which comes up through the floor. It scalds the hero, except
 * on the umbrella, which it lifts. */
#include "hazard.h"
#include "kettle.h"
#include "manager.h"

enum { RESTING, WARNING, BLOWING };
enum { WARN_TICKS = 45, BURST_TICKS = 28, BLOW_TICKS = 60, REST_TICKS = 40 };

void plume_open(Step *step, Vec feet, PlumeManner manner)
{
    Character plume = manager_prepare(step, KIND_PLUME, feet, 1);
    plume.as.plume.manner = (int32_t)manner;
    manager_spawn(step, &plume);
}

bool plume_blows_on(const Step *step, Box box)
{
    SlotList met;
    step_non_solids(step, box, &met);
    for (int32_t i = 0; i < met.count; i++) {
        const Character *other = &step->world->characters[met.slots[i]];
        if (other->kind == KIND_PLUME && other->state == BLOWING) {
            return true;
        }
    }
    return false;
}

static const Character *lord_of(const World *world)
{
    return &world->characters[world->run.fight.boss];
}

/* A steady one rests then, or it would keep the hero from him. */
static bool parts_hero_from_lord(const World *world, const Character *self)
{
    const Character *lord = lord_of(world);
    bool hero_is_left = world_hero(world)->position.x < self->position.x;
    return !lord->as.kettle.bears_hero && hero_is_left != (lord->position.x < self->position.x);
}

static void update(Step *step, Character *self)
{
    int32_t manner = self->as.plume.manner;
    if (manner == PLUME_STEADY && parts_hero_from_lord(step->world, self)) {
        enemy_set_state(self, RESTING, 0);
    } else if (!enemy_time_is_up(self)) {
        return;
    } else if (self->state == RESTING) {
        enemy_set_state(self, WARNING, WARN_TICKS);
        step_emit(step, EVENT_SWELL, self, 0);
    } else if (self->state == WARNING) {
        enemy_set_state(self, BLOWING, manner == PLUME_ONCE ? BURST_TICKS : BLOW_TICKS);
        step_emit(step, EVENT_FLOW, self, 0);
    } else if (manner == PLUME_ON_A_BEAT) {
        enemy_set_state(self, RESTING, REST_TICKS);
    } else if (manner == PLUME_ONCE) {
        manager_remove(step, self);
    }
}

static void touch(Step *step, Character *self)
{
    const Character *lord = lord_of(step->world);
    bool is_sheltered = lord->as.kettle.form == FORM_UMBRELLA && lord->as.kettle.bears_hero;
    if (self->state == BLOWING && !is_sheltered) {
        hazard_hurt_hero(step, character_box(self));
    }
}

const CharacterClass plume_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(36), PX(276)},
    .info.poses = WORDS("rest", "wisp", "blow"),
    .update = update,
    .touch = touch,
    .pose = state_pose,
};
