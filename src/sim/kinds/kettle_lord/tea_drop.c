/* A gout of the kettle lord's tea. It scalds once it has had time to be seen. Any blow bursts it,
 * and the stump is a shelter. */
#include "harm.h"
#include "hazard.h"
#include "kettle.h"
#include "manager.h"

static const Fixed GRAVITY = PX(0.3125);

enum { HANGING, THROWN, SCALDING };
enum { HARMLESS_TICKS = MIN_WARNING_TICKS + 1 };

static void send(Step *step, Vec from, Vec velocity, int32_t state)
{
    Character drop = manager_prepare(step, KIND_TEA_DROP, from, 1);
    drop.velocity = velocity;
    enemy_set_state(&drop, state, HARMLESS_TICKS);
    if (!terrain_overlaps(step->terrain, character_box(&drop))) {
        const Character *sent = manager_spawn(step, &drop);
        step_emit_at(step, EVENT_THROW, sent, from, 0);
    }
}

void tea_drop_lob(Step *step, Vec from, Vec target, int32_t ticks)
{
    Vec way = vec_sub(target, from);
    send(step, from, vec(way.x / ticks, way.y / ticks - GRAVITY * (ticks + 1) / 2), THROWN);
}

void tea_drop_hang(Step *step, Vec at)
{
    send(step, at, vec(0, 0), HANGING);
}

static void update(Step *step, Character *self)
{
    (void)step;
    self->velocity.y += self->state == HANGING ? 0 : GRAVITY;
    if (enemy_time_is_up(self)) {
        self->state = SCALDING;
    }
}

static void resolve(Step *step, Character *self)
{
    Box box = character_box(self);
    bool scalds = self->state == SCALDING && enemy_hurt_by_touch(step, self, PX(2));
    if (scalds || hazard_meets_stump(step->world, box) ||
        (self->state == SCALDING && terrain_holds(step->terrain, box))) {
        harm_pop(step, self);
    }
}

const CharacterClass tea_drop_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(28), PX(28)},
    .info.poses = WORDS("hang", "thrown", "scald"),
    .body = BODY_SHOT | BODY_AIRY,
    .update = update,
    .resolve = resolve,
    .hurt = enemy_burst,
    .pose = state_pose,
};
