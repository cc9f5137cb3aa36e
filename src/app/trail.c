#include "trail.h"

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
    *trail = (Trail){0};
}

void trail_catch_up(Trail *trail, const Journey *journey, Cell here)
{
    const Campaign *campaign = journey->campaign;
    int lit = trail->clock + LIGHTING_DELAY;
    bool any = false;
    for (int i = 0; i < campaign->place_count; i++) {
        if (trail->cleared_at[i] < 0 && journey_has_cleared(journey, i)) {
            trail->cleared_at[i] = lit;
            any = true;
        }
    }
    int *steps = any ? open_ways(journey) : NULL;
    if (!steps) {
        return;
    }
    int last = lit;
    for (int i = 0; i < campaign->columns * campaign->rows; i++) {
        if (steps[i] >= 0 && trail->opens_at[i] < 0) {
            trail->opens_at[i] = lit + SPARK_DELAY + steps[i] * SPARK_TICKS;
            last = int_max(last, trail->opens_at[i]);
        }
    }
    free(steps);
    trail->ceremony_end = last + LINGER_TICKS;
    trail->spark = here;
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

static void move_spark(Trail *trail, const Campaign *campaign)
{
    static const Cell SIDES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        Cell next = {trail->spark.x + SIDES[i].x, trail->spark.y + SIDES[i].y};
        int index = campaign_cell(campaign, next);
        if (index >= 0 && trail->opens_at[index] == trail->clock) {
            trail->spark = next;
            return;
        }
    }
}

void trail_tick(Trail *trail, const Campaign *campaign, Cues *cues)
{
    trail->clock += trail->clock < LAST_TICK;
    if (!trail_in_ceremony(trail)) {
        return;
    }
    Cell before = trail->spark;
    move_spark(trail, campaign);
    if (before.x != trail->spark.x || before.y != trail->spark.y) {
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
