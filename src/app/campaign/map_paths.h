/* Which ways on the map are open, and the ceremony in which new ones open: the cleared stage's
 * flame is lit, and a spark runs from it along the new path. */
#pragma once

#include "campaign_state.h"

#include <kodama/view/mountain.h>

/* A zeroed Trail can be freed. */
typedef struct {
    int clock;
    int *opens_at; /* these two are as in MountainMoment */
    int cleared_at[MAP_MAX_PLACES];
    int spark_start, ceremony_end;
    Cell *route; /* of the spark, from the courier's cell and never wrapped */
    int route_steps;
} Trail;

/* With all that the save has opened already open. False if memory runs out. */
bool trail_start(Trail *trail, const Journey *journey);
void trail_free(Trail *trail);

/* Starts the ceremony at `here`, if a stage has been cleared since the last call. */
void trail_catch_up(Trail *trail, const Journey *journey, Cell here);

/* Where the save left the courier. For a new one, or if the way there is shut: the first stage. */
int trail_place_of(const Trail *trail, const Campaign *campaign, const Save *save);

void trail_tick(Trail *trail, const Campaign *campaign, Cues *cues);

/* Where it has got to; only during the ceremony. */
Cell trail_spark(const Trail *trail);

static inline bool trail_in_ceremony(const Trail *trail)
{
    return trail->clock < trail->ceremony_end;
}
