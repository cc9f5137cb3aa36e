#include "campaign_medals.h"

MedalStanding campaign_medals_standing(const CampaignState *state, int place)
{
    const StageSummary *stage = &state->stages[place];
    if (!campaign_state_has_cleared(state, place)) {
        return (MedalStanding){0};
    }
    int32_t best = campaign_state_record(state, place).best;
    bool is_old = best > 0 && best == stage->old_best;
    return (MedalStanding){stage->medals, stage->route_time, is_old ? 0 : best, is_old};
}

MedalTally campaign_medals_tally(CampaignState *state, const Save *save, int slot)
{
    MedalTally tally = {0};
    for (int place = 0; place < state->campaign->place_count; place++) {
        MedalTimes times = state->stages[place].medals;
        StageRecord record = save_record(save, state->campaign->places[place].id);
        Medal medal = medal_for(times, record.best);
        if (medal != MEDAL_NONE &&
            campaign_state_best_is_outdated(state, slot, place, &record, false)) {
            medal = MEDAL_NONE;
        }
        tally.stages[medal] += medal_times_exist(times);
    }
    return tally;
}

bool campaign_medals_load_route(CampaignState *state, int place, Replay *replay)
{
    const StageSummary *stage = &state->stages[place];
    StageFile file;
    Problems told_on_checking = {0};
    bool plays = false;
    *replay = (Replay){0};
    if (campaign_state_has_cleared(state, place) && stage->route_time > 0 &&
        file_is_regular(stage->path) &&
        stage_file_load(&file, stage->path, art_folder(state->setup->art), &told_on_checking)) {
        plays = pack_load_route(state->pack, place, ROUTE_BEST, replay, &told_on_checking) &&
                !stage_route_fault(replay, &file.stage);
        stage_file_free(&file);
    }
    problems_free(&told_on_checking);
    return plays;
}
