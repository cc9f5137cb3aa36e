#include "map_paths.h"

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

static int *open_ways(const Journey *journey)
{
    bool cleared[MAP_MAX_PLACES];
    for (int i = 0; i < journey->campaign->place_count; i++) {
        cleared[i] = journey_has_cleared(journey, i);
    }
    return campaign_open_ways(journey->campaign, cleared);
}

bool trail_start(Trail *trail, const Journey *journey)
{
    const Campaign *campaign = journey->campaign;
    *trail = (Trail){.clock = FIRST_TICK, .opens_at = open_ways(journey)};
    for (int i = 0; trail->opens_at && i < campaign->columns * campaign->rows; i++) {
        trail->opens_at[i] = int_min(trail->opens_at[i], LONG_AGO);
    }
    for (int i = 0; i < campaign->place_count; i++) {
        trail->cleared_at[i] = journey_has_cleared(journey, i) ? LONG_AGO : NOT_ON_MAP;
    }
    return trail->opens_at != NULL;
}

void trail_free(Trail *trail)
{
    free(trail->opens_at);
    free(trail->route);
    *trail = (Trail){0};
}

typedef struct {
    Cell cell;
    int from, steps; /* `from` is the lead before it */
} Lead;

/* Opens each new cell when a spark from the first lead gets to it. Returns the last lead. */
static int spread(Trail *trail, const Campaign *campaign, const int *open, Lead *leads)
{
    static const Cell SIDES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int count = 1;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            Cell cell = {leads[next].cell.x + SIDES[i].x, leads[next].cell.y + SIDES[i].y};
            int index = campaign_cell(campaign, cell);
            if (index >= 0 && open[index] >= 0 && trail->opens_at[index] < 0) {
                leads[count] = (Lead){cell, next, leads[next].steps + 1};
                trail->opens_at[index] = trail->spark_start + leads[count++].steps * SPARK_TICKS;
            }
        }
    }
    return count - 1;
}

/* The camera follows the spark that goes farthest. */
static void plan_route(Trail *trail, const Lead *leads, int last)
{
    int steps = leads[last].steps;
    free(trail->route);
    trail->route = malloc((size_t)(steps + 1) * sizeof *trail->route);
    trail->route_steps = steps;
    for (int step = steps; trail->route && step >= 0; step--, last = leads[last].from) {
        trail->route[step] = leads[last].cell;
    }
    trail->ceremony_end =
        trail->route ? trail->spark_start + steps * SPARK_TICKS + LINGER_TICKS : 0;
}

static void open_new_ways(Trail *trail, const Journey *journey, Cell here)
{
    int cells = journey->campaign->columns * journey->campaign->rows;
    int *open = open_ways(journey);
    Lead *leads = malloc((size_t)(cells + 1) * sizeof *leads);
    if (open && leads) {
        leads[0] = (Lead){.cell = here};
        plan_route(trail, leads, spread(trail, journey->campaign, open, leads));
    }
    /* Behind a place that waited for this stage, somewhere else on the map. */
    for (int i = 0; open && i < cells; i++) {
        if (open[i] >= 0 && trail->opens_at[i] < 0) {
            trail->opens_at[i] = trail->spark_start;
        }
    }
    free(leads);
    free(open);
}

void trail_catch_up(Trail *trail, const Journey *journey, Cell here)
{
    for (int i = 0; i < journey->campaign->place_count; i++) {
        if (trail->cleared_at[i] < 0 && journey_has_cleared(journey, i)) {
            trail->cleared_at[i] = trail->clock + LIGHTING_DELAY;
            trail->spark_start = trail->cleared_at[i] + SPARK_DELAY;
            open_new_ways(trail, journey, here);
        }
    }
}

int trail_place_of(const Trail *trail, const Campaign *campaign, const Save *save)
{
    int place = campaign_find(campaign, save->place);
    if (place >= 0 && trail->opens_at[campaign_cell(campaign, campaign->places[place].cell)] >= 0) {
        return place;
    }
    for (place = 0; !campaign->places[place].is_stage; place++) {
    }
    return place;
}

Cell trail_spark(const Trail *trail)
{
    return trail->route[int_clamp((trail->clock - trail->spark_start) / SPARK_TICKS, 0,
                                  trail->route_steps)];
}

void trail_tick(Trail *trail, const Campaign *campaign, Cues *cues)
{
    trail->clock += trail->clock < LAST_TICK;
    if (!trail_in_ceremony(trail)) {
        return;
    }
    if (trail->opens_at[campaign_cell(campaign, trail_spark(trail))] == trail->clock) {
        cues_add(cues, SOUND_MENU_TALLY);
    }
    for (int i = 0; i < campaign->place_count; i++) {
        if (trail->cleared_at[i] == trail->clock) {
            cues_add(cues, EVENT_LANTERN);
        }
        if (trail->opens_at[campaign_cell(campaign, campaign->places[i].cell)] == trail->clock) {
            cues_add(cues, EVENT_BELL);
        }
    }
}
