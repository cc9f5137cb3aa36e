#include "course.h"

#include <kodama/store/reach.h>

#include <stdlib.h>

/* A stage that bells open is an extra, and is no part of a run. */
static bool takes(const CampaignState *state, Course course, int place)
{
    const StageSummary *stage = &state->stages[place];
    return stage->name && state->campaign->places[place].bells == 0 &&
           (course != COURSE_BOSSES || stage->has_boss);
}

static bool is_left(const CampaignState *state, Course course, const TimedRun *run, int place)
{
    return takes(state, course, place) && !timed_run_split(run, state->campaign->places[place].id);
}

/* As ways_open_to, for a new save that has made the first so many splits. */
static int *ways_after(const Campaign *campaign, const TimedRun *run, int split_count)
{
    Save save = {0};
    for (int i = 0; i < split_count; i++) {
        save_edit_record(&save, run->splits[i].stage)->cleared = true;
        save_edit_exit_record(&save, run->splits[i].stage, run->splits[i].exit)->cleared = true;
    }
    int *steps = ways_open_to(campaign, &save);
    save_free(&save);
    return steps;
}

/* `before` may be NULL. Otherwise it leaves out the stages that were open there already. */
static NextStages open_stages(const CampaignState *state, const TimedRun *run, const int *now,
                              const int *before)
{
    const Campaign *campaign = state->campaign;
    NextStages next = {0};
    for (int place = 0; place < campaign->place_count && next.count < MAX_NEXT_STAGES; place++) {
        int cell = campaign_cell(campaign, campaign->places[place].cell);
        if (is_left(state, COURSE_WHOLE_GAME, run, place) && now[cell] >= 0 &&
            !(before && before[cell] >= 0)) {
            next.places[next.count++] = place;
        }
    }
    return next;
}

/* The run goes on to what its last clear has opened, and turns back only from a dead end. */
static NextStages next_on_map(const CampaignState *state, const TimedRun *run)
{
    const Campaign *campaign = state->campaign;
    if (timed_run_split(run, campaign->places[campaign_last_stage(campaign)].id)) {
        return (NextStages){0};
    }
    int *now = ways_after(campaign, run, run->split_count);
    int *before = ways_after(campaign, run, run->split_count - 1);
    NextStages next = open_stages(state, run, now, before);
    if (next.count == 0) {
        next = open_stages(state, run, now, NULL);
    }
    free(now);
    free(before);
    return next;
}

NextStages course_next(const CampaignState *state, Course course, const TimedRun *run)
{
    if (course == COURSE_WHOLE_GAME && campaign_has_map(state->campaign)) {
        return next_on_map(state, run);
    }
    for (int place = 0; place < state->campaign->place_count; place++) {
        if (is_left(state, course, run, place)) {
            return (NextStages){{place}, 1};
        }
    }
    return (NextStages){0};
}

bool course_is_open(const CampaignState *state, Course course)
{
    int count = 0;
    for (int place = 0; place < state->campaign->place_count; place++) {
        /* With a stage missing, a run would stop short, and its time could never be beaten. */
        if (state->stages[place].path && !state->stages[place].name) {
            return false;
        }
        count += takes(state, course, place);
    }
    return count >= 2 && campaign_state_is_won(state);
}

const char *course_title(Course course)
{
    return course == COURSE_BOSSES ? "timed:bosses" : "timed:whole_game";
}
