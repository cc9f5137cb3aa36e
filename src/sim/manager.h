/* The character manager: who is in which slot of the world's fixed array. */
#pragma once

#include "step.h"

/* Puts a copy in the first free slot. NULL if the array is full. It acts from the next tick. */
Character *manager_spawn(Step *step, const Character *character);

/* A new character of this kind with its default options, not yet spawned. */
Character manager_prepare(const Step *step, Kind kind, Vec feet, int32_t facing);

void manager_remove(Step *step, Character *character);

/* Overwrites a slot, keeping the world's and the workspace's indexes right. */
void manager_replace(World *world, Workspace *workspace, int32_t slot, const Character *character);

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

/* Most handles that a tick asks about are empty, and this sees that without a look-up. */
static inline bool handle_names(const World *world, Handle handle, const Character *character)
{
    return handle.generation == character->generation && world_find(world, handle) == character;
}

/* NULL if the handle is empty or stale. */
static inline Character *manager_find(Step *step, Handle handle)
{
    return world_find(step->world, handle) ? step_edit(step, handle.slot) : NULL;
}

/* Whether it is attached to `ancestor`, directly or through others. */
bool character_travels_with(const Step *step, const Character *character,
                            const Character *ancestor);

/* The stage's value for one of the kind's options; the fallback for a character made in play. */
int32_t character_option(const Step *step, const Character *character, int option);
