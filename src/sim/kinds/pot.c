/* A pot with something inside. It is in nobody's way, and breaks at a blow, a shot or a charge. */
#include "container.h"

/* A boar's charge is this fast, and so is a dash. A run is not, even with the flare. */
static const Fixed SMASHING_SPEED = PX(8);

static bool smashes(const Character *other)
{
    return (other->body & BODY_SHOT) ||
           ((other->body & BODY_LOOSE) && int_abs(other->velocity.x) >= SMASHING_SPEED);
}

static void resolve(Step *step, Character *self)
{
    if (container_is_open(self)) {
        return;
    }
    SlotList met;
    step_overlaps(step, character_box(self), &met);
    for (int32_t i = 0; i < met.count; i++) {
        if (smashes(&step->world->characters[met.slots[i]])) {
            container_open(step, self);
        }
    }
}

const CharacterClass pot_class = {
    .info.roles = ROLE_CONTAINER | ROLE_SCENERY,
    .info.size = {PX(40), PX(48)},
    .info.poses = WORDS("idle", "open"),
    .info.options = {CONTAINER_OPTIONS},
    .resolve = resolve,
    .hurt = container_take_hit,
    .signal = container_is_open,
    .latches = always_latches,
    .pose = container_pose,
    .light = glimmer,
    .aid = container_aid,
};
