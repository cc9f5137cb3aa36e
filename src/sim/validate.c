/* What must be true of every world between ticks. */
#include "manager.h"

#include <string.h>

static const char *validate_character(const World *world, const Stage *stage,
                                      const Character *character)
{
    if (character->facing != -1 && character->facing != 1) {
        return "a character faces neither left nor right";
    }
    if (character->size.x > MAX_CHARACTER_SIZE || character->size.y > MAX_CHARACTER_SIZE ||
        character->size.x <= 0 || character->size.y <= 0) {
        return "a character has a size that the broad phase cannot hold";
    }
    if ((character->footing == FOOTING_CHARACTER) != (character->support.generation != 0)) {
        return "a character's footing and support disagree";
    }
    if ((character->body & BODY_SOLID) &&
        terrain_overlaps(world_terrain(world, stage), character_box(character))) {
        return "a body is inside a solid tile or outside the stage";
    }
    const char *pose = character_pose(world, character);
    for (const char *const *listed = class_of(character)->info.poses; *listed; listed++) {
        if (strcmp(*listed, pose) == 0) {
            return NULL;
        }
    }
    return "a character has a pose that its kind does not list";
}

const char *world_validate(const World *world, const Stage *stage)
{
    if (world_hero(world)->kind != KIND_PLAYER) {
        return "the hero has lost its slot";
    }
    int32_t hearts = world_hero(world)->hit_points;
    if (hearts < 0 || hearts > world_full_hearts(world)) {
        return "the hero has more hearts than it can hold, or fewer than none";
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (!bits_has(world->touched, slot) &&
            !character_equals(&world->characters[slot], &stage->start[slot])) {
            return "a character has changed where no snapshot would look";
        }
    }
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        if (character_alive(&world->characters[slot]) != bits_has(world->live, slot)) {
            return "the set of live slots is wrong";
        }
        if (world->characters[slot].done >> DONE_BITS != 0) {
            return "a slot has a flag beyond DONE_BITS, which a snapshot would lose";
        }
    }
    FOR_EACH_BIT (slot, world->live, SLOT_WORDS) {
        const char *fault = validate_character(world, stage, &world->characters[slot]);
        if (fault) {
            return fault;
        }
    }
    return NULL;
}
