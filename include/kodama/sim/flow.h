/* Moving air and water, as the rules apply them and the view shows them. */
#pragma once

#include <kodama/sim/world.h>

typedef enum {
    MEDIUM_AIR,
    MEDIUM_WATER,     /* it moves only what is in water */
    MEDIUM_WATERFALL, /* it moves what is in the air or in water */
    MEDIUM_COUNT,
} Medium;

/* The `state` of a character that makes a flow or a flood. */
typedef enum { FLOW_RUNNING, FLOW_STILL, FLOW_SWELLING } FlowPhase;

/* A flow swells for this long before it runs. */
enum { FLOW_SWELL_TICKS = 40 };

typedef struct {
    Medium medium;
    Vec velocity; /* per tick, while it runs */
} Flow;

/* False if the character in this slot makes none. */
bool world_flow(const World *world, const Stage *stage, int32_t slot, Flow *flow);

/* What a character that makes a flow or a flood covers now. */
static inline Box flow_area(const Character *character)
{
    return box_moved(character->as.flow.area, character->position);
}

#define NO_WATER INT32_MAX

/* How high the floods stand in the cell, as a y from its top to its bottom, or NO_WATER. With no
 * world, they are as the stage starts. */
Fixed flood_level_in(const World *world, const Stage *stage, Cell cell);
