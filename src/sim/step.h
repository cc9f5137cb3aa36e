/* The tick in progress: all that a character's functions can see and do. */
#pragma once

#include "character_class.h"
#include "collision/terrain.h"
#include "workspace.h"

/* What the hero asks of the mount that it stands on. */
typedef struct {
    bool held;
    int32_t direction; /* -1, 0 or 1 */
    Fixed pace;        /* the speed of a rider that has leapt off and may land on it again */
    bool flaring;
    int32_t vertical; /* -1 up, 0 or 1 down; only a mount with BODY_STEERS_FREELY heeds it */
} Reins;

struct Step {
    World *world;
    const Stage *stage;
    Workspace *workspace;
    Events *events;
    Terrain terrain;
    Buttons held, pressed;
};

static inline Step step_make(World *world, const Stage *stage, Workspace *workspace, Events *events)
{
    return (Step){world, stage, workspace, events, world_terrain(world, stage), 0, 0};
}

static inline int32_t step_slot(const Step *step, const Character *character)
{
    return (int32_t)(character - step->world->characters);
}

/* Hands out a character to be changed. Snapshots look only at the slots that were handed out this
 * way. */
static inline Character *step_edit(Step *step, int32_t slot)
{
    bits_add(step->world->touched, slot);
    return &step->world->characters[slot];
}

static inline Character *step_hero(Step *step)
{
    return step_edit(step, HERO_SLOT);
}

/* The direction that is held: -1, 0 or 1. Left and right together cancel out. */
static inline int32_t step_direction(const Step *step)
{
    return ((step->held & BUTTON_RIGHT) != 0) - ((step->held & BUTTON_LEFT) != 0);
}

/* The vertical direction that is held: -1 up, 0 or 1 down. */
static inline int32_t step_vertical_direction(const Step *step)
{
    return ((step->held & BUTTON_DOWN) != 0) - ((step->held & BUTTON_UP) != 0);
}

/* The characters that overlap the box, the lowest first and then from the left. */
void step_overlaps(const Step *step, Box box, SlotList *found);

/* The same for solid bodies alone, and for the rest alone. */
void step_bodies(const Step *step, Box box, SlotList *found);
void step_non_solids(const Step *step, Box box, SlotList *found);

/* Whether a solid body other than `except`, which may be NULL, overlaps the box. */
bool step_has_body(Step *step, Box box, const Character *except);

/* Whether the box is clear of walls and of such bodies. */
bool step_is_free(Step *step, Box box, const Character *except);

void step_emit(Step *step, EventType type, const Character *who, int32_t value);

/* Reports an event at a given place. `who` may be NULL. */
void step_emit_at(Step *step, EventType type, const Character *who, Vec position, int32_t value);

/* Ends the run as cleared, unless the hero has died first. */
void step_clear_stage(Step *step);
