/* A gong that floats, and rings only for a mount that the hero rides into it. One that a stage has
 * placed then sends its signal for good. One that the kettle lord's opening made goes away. */
#include "harm.h"
#include "hero/hero.h"
#include "kettle.h"

enum { WAITING, RINGING, RUNG };
enum { RING_TICKS = 40 };

bool gong_has_rung(const Character *gong)
{
    return gong->state != WAITING;
}

static bool is_placed(const Step *step, const Character *self)
{
    return world_placement(step->world, step->stage, step_slot(step, self)) != NULL;
}

/* A mount that keeps pace under a leaping rider counts too. */
static bool is_struck(const World *world, const Character *self)
{
    const Character *mount = hero_mount(world);
    mount = mount ? mount : world_find(world, world->run.hero.leapt_from);
    return mount && box_overlaps(character_box(mount), character_box(self));
}

static void resolve(Step *step, Character *self)
{
    if (self->state == WAITING && is_struck(step->world, self)) {
        enemy_set_state(self, RINGING, RING_TICKS);
        self->done |= is_placed(step, self) ? DONE_LATCHED : 0;
        step_emit(step, EVENT_SWITCH, self, 1);
    } else if (self->state == RINGING && enemy_time_is_up(self)) {
        self->state = RUNG;
        if (!is_placed(step, self)) {
            harm_pop(step, self);
        }
    }
}

/* A blade only makes it clink, and a pogo goes through, so that it is no foothold. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    (void)step;
    return blow.type == BLOW_SLASH && self->state == WAITING ? BLOW_BLOCKED : BLOW_MISSED;
}

static void restore(const World *world, const Stage *stage, Character *self)
{
    (void)world;
    (void)stage;
    self->state = self->done & DONE_LATCHED ? RUNG : WAITING;
}

const CharacterClass gong_class = {
    .info.roles = ROLE_SCENERY,
    .info.size = {PX(88), PX(88)},
    .info.poses = WORDS("wait", "ring", "rung"),
    .resolve = resolve,
    .hurt = hurt,
    .signal = gong_has_rung,
    .latches = always_latches,
    .restore = restore,
    .pose = state_pose,
    .light = glimmer,
    .aid = no_aid,
    .trigger = TRIGGER_BODY,
};
