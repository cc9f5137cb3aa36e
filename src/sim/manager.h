/* The character manager: who is in which slot of the world's fixed array. */
#pragma once

#include "step.h"

/* Copies the character into the first free slot, where it acts from the next tick. NULL if the
 * array is full. */
Character *manager_spawn(Step *step, const Character *character);

/* A new character of this kind with its default options, not yet spawned. */
Character manager_prepare(const Step *step, Kind kind, Vec feet, int32_t facing);

void manager_remove(Step *step, Character *character);

/* Overwrites a slot, keeping the world's and the workspace's indexes right. */
void manager_replace(World *world, Workspace *workspace, int32_t slot, const Character *character);

bool character_equals(const Character *a, const Character *b);

/* What the slot holds as the stage starts. */
const Character *manager_start_of(const Stage *stage, int32_t slot);

static inline Handle handle_of(const Step *step, const Character *character)
{
    return (Handle){step_slot(step, character), character->generation};
}

static inline bool handle_equals(Handle a, Handle b)
{
    return a.slot == b.slot && a.generation == b.generation;
}

/* Whether the handle refers to this character. Most handles are empty, and comparing the
 * generations first saves a look-up for those. */
static inline bool handle_names(const World *world, Handle handle, const Character *character)
{
    return handle.generation == character->generation && world_find(world, handle) == character;
}

/* The character, ready to be changed. NULL if the handle is empty or stale. */
static inline Character *manager_find(Step *step, Handle handle)
{
    return world_find(step->world, handle) ? step_edit(step, handle.slot) : NULL;
}

/* Whether it is attached to `ancestor`, directly or through others. */
bool character_travels_with(const Step *step, const Character *character,
                            const Character *ancestor);

/* The value that the stage gives one of the kind's options. A character that was made in play has
 * the default. */
int32_t character_option(const Step *step, const Character *character, int option);
