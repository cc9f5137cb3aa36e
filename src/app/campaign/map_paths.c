#include "map_paths.h"

#include <kodama/store/reach.h>

#include <stdlib.h>

enum {
    LONG_AGO = 0,
    FIRST_TICK = 10 * TICKS_PER_SECOND,
    LAST_TICK = INT32_MAX / 2,
    LIGHTING_DELAY = 24,
    SPARK_DELAY = 36,
    SPARK_TICKS = 7, /* for each cell */
    LINGER_TICKS = 40,
};

static bool has_left_secretly(const CampaignState *state, int place)
{
    return campaign_state_exit_record(state, place, EXIT_SECRET).cleared;
}

void map_paths_start(MapPaths *paths, const CampaignState *state)
{
    const Campaign *campaign = state->campaign;
    *paths =
        (MapPaths){.clock = FIRST_TICK, .opens_at = ways_open_to(state->campaign, &state->save)};
    for (int i = 0; i < campaign->columns * campaign->rows; i++) {
        paths->opens_at[i] = int_min(paths->opens_at[i], LONG_AGO);
    }
    for (int i = 0; i < campaign->place_count; i++) {
        paths->cleared_at[i] = campaign_state_has_cleared(state, i) ? LONG_AGO : NOT_ON_MAP;
        paths->left_secretly[i] = has_left_secretly(state, i);
    }
}

void map_paths_free(MapPaths *paths)
{
    free(paths->opens_at);
    free(paths->route);
    *paths = (MapPaths){0};
}

typedef struct {
    Cell cell;
    int from, steps; /* `from` is the visit before it */
} Visit;

/* Opens each new cell when a spark from the first visit gets to it. Returns how many visits
 * that makes. */
static int spread(MapPaths *paths, const Campaign *campaign, const int *open, Visit *visits)
{
    static const Cell SIDES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int count = 1;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            Cell cell = {visits[next].cell.x + SIDES[i].x, visits[next].cell.y + SIDES[i].y};
            int index = campaign_cell(campaign, cell);
            if (index >= 0 && open[index] >= 0 && paths->opens_at[index] < 0) {
                visits[count] = (Visit){cell, next, visits[next].steps + 1};
                paths->opens_at[index] = paths->spark_start + visits[count++].steps * SPARK_TICKS;
            }
        }
    }
    return count;
}

/* Where the way forks, the camera shows the way on: it follows the spark to the stage that is
 * latest in the list and needs no bells, or else the spark that goes farthest. */
static int visit_to_follow(const Campaign *campaign, const Visit *visits, int count)
{
    int followed = count - 1;
    int latest = NOT_ON_MAP;
    for (int i = 1; i < count; i++) {
        int place = campaign_place_at(campaign, visits[i].cell);
        if (place > latest && campaign->places[place].kind == PLACE_STAGE &&
            campaign->places[place].bells == 0) {
            latest = place;
            followed = i;
        }
    }
    return followed;
}

static void plan_route(MapPaths *paths, const Visit *visits, int last)
{
    int steps = visits[last].steps;
    free(paths->route);
    paths->route = memory_array((size_t)steps + 1, sizeof *paths->route);
    paths->route_steps = steps;
    for (int step = steps; step >= 0; step--, last = visits[last].from) {
        paths->route[step] = visits[last].cell;
    }
    paths->reveal_end = paths->spark_start + steps * SPARK_TICKS + LINGER_TICKS;
}

static void open_new_ways(MapPaths *paths, const CampaignState *state, Cell here)
{
    int cells = state->campaign->columns * state->campaign->rows;
    int *open = ways_open_to(state->campaign, &state->save);
    Visit *visits = memory_array((size_t)cells + 1, sizeof *visits);
    visits[0] = (Visit){.cell = here};
    int count = spread(paths, state->campaign, open, visits);
    plan_route(paths, visits, visit_to_follow(state->campaign, visits, count));
    /* Behind a place that waited for this stage, somewhere else on the map. */
    for (int i = 0; i < cells; i++) {
        if (open[i] >= 0 && paths->opens_at[i] < 0) {
            paths->opens_at[i] = paths->spark_start;
        }
    }
    free(visits);
    free(open);
}

void map_paths_catch_up(MapPaths *paths, const CampaignState *state, Cell here)
{
    for (int i = 0; i < state->campaign->place_count; i++) {
        bool is_cleared_now = paths->cleared_at[i] < 0 && campaign_state_has_cleared(state, i);
        if (is_cleared_now) {
            paths->cleared_at[i] = paths->clock + LIGHTING_DELAY;
        }
        if (is_cleared_now || (!paths->left_secretly[i] && has_left_secretly(state, i))) {
            paths->left_secretly[i] = has_left_secretly(state, i);
            paths->spark_start = paths->clock + LIGHTING_DELAY + SPARK_DELAY;
            open_new_ways(paths, state, here);
        }
    }
}

int map_paths_place_of(const MapPaths *paths, const Campaign *campaign, const Save *save)
{
    int place = campaign_find(campaign, save->place);
    if (place >= 0 && paths->opens_at[campaign_cell(campaign, campaign->places[place].cell)] >= 0) {
        return place;
    }
    while (--place >= 0) {
        if (save_record(save, campaign->places[place].id).cleared) {
            return place;
        }
    }
    for (place = 0; campaign->places[place].kind != PLACE_STAGE; place++) {
    }
    return place;
}

Cell map_paths_spark(const MapPaths *paths)
{
    return paths->route[int_clamp((paths->clock - paths->spark_start) / SPARK_TICKS, 0,
                                  paths->route_steps)];
}

void map_paths_tick(MapPaths *paths, const Campaign *campaign, Cues *cues)
{
    paths->clock += paths->clock < LAST_TICK;
    if (!map_paths_are_revealing(paths)) {
        return;
    }
    if (paths->opens_at[campaign_cell(campaign, map_paths_spark(paths))] == paths->clock) {
        cues_add(cues, SOUND_MENU_TALLY);
    }
    for (int i = 0; i < campaign->place_count; i++) {
        if (paths->cleared_at[i] == paths->clock) {
            cues_add(cues, EVENT_LANTERN);
        }
        if (paths->opens_at[campaign_cell(campaign, campaign->places[i].cell)] == paths->clock) {
            cues_add(cues, EVENT_BELL);
        }
    }
}
