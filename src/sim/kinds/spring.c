/* Throws upward whatever walks or falls onto it, riders and all. */
#include "manager.h"
#include "walking.h"

enum { HEIGHT };
enum { BOUNCE_TICKS = 16, RECOIL_TICKS = 10 };

static void launch(Step *step, Character *self, Character *body)
{
    walking_launch(step, body, self->position.y - character_option(step, self, HEIGHT) * CELL);
    self->timer = BOUNCE_TICKS;
    step_emit(step, EVENT_SPRING, self, 0);
}

static void resolve(Step *step, Character *self)
{
    self->timer -= self->timer > 0;
    /* Under a low roof what it has thrown is back at once, and would be pinned to the ceiling. */
    if (self->timer > BOUNCE_TICKS - RECOIL_TICKS) {
        return;
    }
    SlotList bodies;
    step_bodies(step, character_box(self), &bodies);
    for (int32_t i = 0; i < bodies.count; i++) {
        const Character *body = &step->world->characters[bodies.slots[i]];
        bool free_to_fly = (body->body & (BODY_LOOSE | BODY_ATTACHED)) == BODY_LOOSE;
        if (free_to_fly && body->velocity.y >= 0 && body->position.y <= self->position.y) {
            launch(step, self, step_edit(step, bodies.slots[i]));
        }
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->timer > 0 ? "bounce" : "idle";
}

static Aid aid(const Placement *placement, const Character *start)
{
    Box area = character_box(start);
    area.top = area.bottom - placement->options[HEIGHT] * CELL - LAUNCH_OVERSHOOT;
    return (Aid){.type = AID_LAUNCH, .area = area};
}

const CharacterClass spring_class = {
    .info.code = "J",
    .info.size = {PX(40), PX(24)},
    .info.poses = WORDS("idle", "bounce"),
    .info.options = {[HEIGHT] = {"height", OPTION_NUMBER, .fallback = 6, .min = 1, .max = 12}},
    .resolve = resolve,
    .danger = character_box,
    .pose = pose,
    .aid = aid,
};
