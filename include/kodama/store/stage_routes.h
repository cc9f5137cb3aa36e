/* The two replays that a pack may keep for a stage, in routes/ beside it, and the medal times that
 * follow from one of them. docs/makers/medals.md describes them. */
#pragma once

#include <kodama/store/replay_file.h>

enum { ROUTE_MAX_TICKS = 30 * 60 * TICKS_PER_SECOND };

typedef enum {
    ROUTE_BEST, /* routes/NAME.csv, which the player may race */
    ROUTE_GOLD, /* routes/NAME.gold.csv, which sets the medal times */
    ROUTE_KIND_COUNT
} RouteKind;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

/* The most ticks that win each medal. Zeroed, it has no medals. */
typedef struct {
    int32_t ticks[MEDAL_COUNT];
} MedalTimes;

/* From the time of the gold route, or 0 for none. Each is a round number of seconds. */
MedalTimes medal_times_from(int32_t route_time);

static inline bool medal_times_exist(MedalTimes times)
{
    return times.ticks[MEDAL_GOLD] > 0;
}

/* A time of 0 is none. */
Medal medal_for(MedalTimes times, int32_t time);
const char *medal_name(Medal medal); /* such as "gold" */

TimeText medal_time_text(MedalTimes times, Medal medal); /* such as "1:05" */

/* On the heap. The stage may be named by its path, or by its name in a pack. */
char *stage_route_path(const char *stage_path, RouteKind kind);

/* Why the replay cannot be a route of the stage with that hash, in words that go on from "it"; or
 * NULL. This goes by what the replay says of itself, and plays nothing. */
const char *stage_route_misfit(const Replay *replay, uint64_t stage_hash);

/* The same, but it also plays the replay. */
const char *stage_route_fault(const Replay *replay, const Stage *stage);

/* Saves buttons that clear the stage, as a replay with no marks. Makes the folder if need be. */
bool stage_route_save(const Stage *stage, const Input *input, const char *path, Problems *problems);
