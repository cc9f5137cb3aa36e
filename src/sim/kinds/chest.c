/* An offering box with something inside. It is a block that hangs where it is, and stays one when a
 * blow, a charge or the hero's head has opened it. */
#include "container.h"

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.side == SIDE_BOTTOM && !contact.moving &&
        contact.other == world_hero(step->world)) {
        container_open(step, self);
    }
}

/* A rider that its mount lifts makes no move of its own, and so no bump. */
static void resolve(Step *step, Character *self)
{
    const Character *hero = world_hero(step->world);
    if (hero->footing == FOOTING_CHARACTER &&
        box_overlaps(box_beside(character_box(self), SIDE_BOTTOM, 1), character_box(hero))) {
        container_open(step, self);
    }
}

const CharacterClass chest_class = {
    .info.roles = ROLE_CONTAINER,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle", "open"),
    .info.options = {CONTAINER_OPTIONS},
    .body = BODY_SOLID | BODY_ANCHORED,
    .resolve = resolve,
    .bump = bump,
    .hurt = container_take_hit,
    .signal = container_is_open,
    .latches = always_latches,
    .pose = container_pose,
    .aid = container_aid,
};
