/* Which ways on the map are open, and how new ones are revealed: the cleared stage's
 * flame is lit, and a spark runs from it along the new path. */
#pragma once

#include "campaign_state.h"

#include <kodama/view/world_map.h>

/* A zeroed MapPaths can be freed. */
typedef struct {
    int clock;
    int *opens_at; /* these two are as in WorldMapState */
    int cleared_at[MAP_MAX_PLACES];
    bool left_secretly[MAP_MAX_PLACES]; /* as far as the paths show it */
    int spark_start, reveal_end;
    Cell *route; /* of the spark, from the courier's cell and never wrapped */
    int route_steps;
} MapPaths;

/* With all that the save has opened already open. */
void map_paths_start(MapPaths *paths, const CampaignState *state);
void map_paths_free(MapPaths *paths);

/* Starts the reveal at `here`, if a stage has been cleared, or left by its secret exit, since the
 * last call. */
void map_paths_catch_up(MapPaths *paths, const CampaignState *state, Cell here);

/* Where the save left the courier. If the way there is shut, it is the last cleared stage before
 * it in the list; failing that, the first stage. */
int map_paths_place_of(const MapPaths *paths, const Campaign *campaign, const Save *save);

void map_paths_tick(MapPaths *paths, const Campaign *campaign, Cues *cues);

/* Where it has got to; only during a reveal. */
Cell map_paths_spark(const MapPaths *paths);

static inline bool map_paths_are_revealing(const MapPaths *paths)
{
    return paths->clock < paths->reveal_end;
}
