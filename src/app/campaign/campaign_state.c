#include "campaign_state.h"

#include "errors.h"

#include <kodama/os/path.h>
#include <kodama/view/pack_art.h>

#include <stdlib.h>

/* 0 if the stage has no such route, or it is stale. */
static int32_t route_time(const CampaignState *state, const StageSummary *summary, RouteKind kind)
{
    Replay route;
    Problems told_on_checking = {0};
    int place = (int)(summary - state->stages);
    bool fits = pack_load_route(state->pack, place, kind, &route, &told_on_checking) &&
                !stage_route_misfit(&route, summary->hash);
    int32_t time = fits ? route.result.time : 0;
    replay_free(&route);
    problems_free(&told_on_checking);
    return time;
}

static void read_stage(const CampaignState *state, StageSummary *summary)
{
    StageFile file;
    Problems told_on_entering = {0};
    free(summary->name);
    free(summary->thumbnail);
    *summary = (StageSummary){.path = summary->path, .stamp = file_stamp(summary->path)};
    if (!file_is_special(summary->path) &&
        stage_file_load(&file, summary->path, art_folder(state->setup->art), &told_on_entering)) {
        summary->name = string_copy(file.name);
        summary->hash = file.stage.hash;
        summary->bell_count = bells_of(&file.stage).count;
        summary->has_boss = file.stage.lists[0].next_boss != 0;
        summary->route_time = route_time(state, summary, ROUTE_BEST);
        summary->medals = medal_times_from(route_time(state, summary, ROUTE_GOLD));
        stage_file_free(&file);
    }
    if (told_on_entering.transient_error) {
        summary->stamp.size = -1; /* as no file has, so that it is read again */
    }
    problems_free(&told_on_entering);
}

void campaign_state_refresh_stage(CampaignState *state, int place)
{
    StageSummary *summary = &state->stages[place];
    if (summary->path && !file_stamp_equal(summary->stamp, file_stamp(summary->path))) {
        read_stage(state, summary);
    }
}

const Thumbnail *campaign_state_thumbnail(CampaignState *state, int place)
{
    StageSummary *summary = &state->stages[place];
    if (summary->name && !summary->thumbnail) {
        StageFile file;
        Problems told_on_entering = {0};
        summary->thumbnail = memory_alloc(sizeof *summary->thumbnail);
        if (file_is_regular(summary->path) &&
            stage_file_load(&file, summary->path, art_folder(state->art), &told_on_entering)) {
            *summary->thumbnail = thumbnail_make(&file);
            stage_file_free(&file);
        }
        problems_free(&told_on_entering);
    }
    return summary->thumbnail;
}

CampaignState *campaign_state_create(const AppSetup *setup, const char *path, Problems *problems)
{
    Pack *pack =
        path ? pack_open(path, problems) : pack_open_trusted(setup->stage_folder, problems);
    Art *art = pack && pack_expect_stages(pack, problems)
                   ? art_open_pack(setup->art, pack->path, problems)
                   : NULL;
    if (!art) {
        pack_close(pack);
        return NULL;
    }
    CampaignState *state = memory_alloc(sizeof *state);
    *state = (CampaignState){
        .setup = setup,
        .pack = pack,
        .campaign = pack->campaign,
        .art = art,
        .is_games_own = !path,
        .stages = memory_array((size_t)pack->campaign->place_count, sizeof *state->stages)};
    if (setup->save_folder) {
        state->save_folder =
            path ? pack_save_folder(pack, setup->save_folder) : string_copy(setup->save_folder);
    }
    for (int i = 0; i < pack->campaign->place_count; i++) {
        state->stages[i].path = pack->places[i].path;
        campaign_state_refresh_stage(state, i);
    }
    return state;
}

void campaign_state_destroy(CampaignState *state)
{
    if (!state) {
        return;
    }
    for (int i = 0; i < state->campaign->place_count; i++) {
        free(state->stages[i].name);
        free(state->stages[i].thumbnail);
    }
    free(state->stages);
    art_destroy(state->art);
    pack_close(state->pack);
    save_free(&state->save);
    free(state->save_folder);
    free(state->failure);
    free(state);
}

bool campaign_state_open_slot(CampaignState *state, int slot, Problems *problems)
{
    state->slot = slot;
    SaveState found = slot_load(&state->save, state->save_folder, slot, problems);
    return found == SAVE_NONE || found == SAVE_VALID;
}

void campaign_state_catch_up(CampaignState *state)
{
    slot_catch_up(&state->save, state->save_folder, state->slot);
}

bool campaign_state_try_write(CampaignState *state, Problems *problems)
{
    bool written = slot_write(&state->save, state->save_folder, state->slot, problems);
    free(state->failure);
    state->failure = written ? NULL : errors_summary(problems);
    return written;
}

bool campaign_state_write(CampaignState *state)
{
    Problems problems = {0};
    bool written = campaign_state_try_write(state, &problems);
    problems_flush(&problems, state->setup->log);
    return written;
}

void campaign_state_count_tick(CampaignState *state)
{
    state->save.played_ticks += state->save.played_ticks < INPUT_MAX_TICKS;
}

StageRecord campaign_state_record(const CampaignState *state, int place)
{
    return save_record(&state->save, state->campaign->places[place].id);
}

StageRecord campaign_state_exit_record(const CampaignState *state, int place, Exit exit)
{
    return save_exit_record(&state->save, state->campaign->places[place].id, exit);
}

bool campaign_state_has_cleared(const CampaignState *state, int place)
{
    return place >= 0 && state->stages[place].path && campaign_state_record(state, place).cleared;
}

const Resume *campaign_state_resume(const CampaignState *state, int place)
{
    return save_resume(&state->save, state->campaign->places[place].id);
}

Tally campaign_state_tally(const CampaignState *state, const Save *save)
{
    Tally tally = {0};
    for (int i = 0; i < state->campaign->place_count; i++) {
        const MapPlace *place = &state->campaign->places[i];
        StageRecord record = save_record(save, place->id);
        tally.stages += place->kind == PLACE_STAGE;
        tally.cleared += place->kind == PLACE_STAGE && record.cleared;
        for (int bell = 0; bell < state->stages[i].bell_count; bell++) {
            tally.bells += record.bells >> bell & 1;
            tally.all_bells++;
        }
    }
    return tally;
}

int campaign_state_bells_lacking(const CampaignState *state, int place)
{
    int needed = state->campaign->places[place].bells;
    /* A newer version of the pack may ask for more, but takes no cleared stage away. */
    return needed == 0 || campaign_state_has_cleared(state, place)
               ? 0
               : int_max(0, needed - campaign_state_tally(state, &state->save).bells);
}

bool campaign_state_is_won(const CampaignState *state)
{
    const Campaign *campaign = state->campaign;
    bool is_won = campaign_state_has_cleared(state, campaign_last_stage(campaign));
    for (int i = 0; is_won && !campaign_has_map(campaign) && i < campaign->place_count; i++) {
        is_won = campaign->places[i].bells > 0 || !state->stages[i].name ||
                 campaign_state_has_cleared(state, i);
    }
    return is_won;
}

/* A stage that cannot be read hides its bells from the tally, but has not given them up. */
bool campaign_state_is_complete(const CampaignState *state)
{
    for (int i = 0; i < state->campaign->place_count; i++) {
        const StageSummary *stage = &state->stages[i];
        int32_t all = (1 << stage->bell_count) - 1;
        if (stage->path && (!stage->name || (campaign_state_record(state, i).bells & all) != all)) {
            return false;
        }
    }
    return campaign_state_is_won(state);
}

typedef enum { RUN_NONE, RUN_OUTDATED, RUN_PLAYS } RunFit;

/* Many changes to a stage or to the rules leave a run as it was. */
static RunFit verify_run(const CampaignState *state, int place, Exit exit, const Replay *replay)
{
    StageFile file;
    Problems told_on_entering = {0};
    ReplayReport report;
    RunFit fit = RUN_NONE;
    if (state->stages[place].name &&
        stage_file_load(&file, state->stages[place].path, art_folder(state->setup->art),
                        &told_on_entering)) {
        replay_verify(replay, &file.stage, NULL, &report);
        bool same = report.result.state == STATE_CLEARED &&
                    report.result.time == replay->result.time && report.result.exit == exit;
        fit = same ? RUN_PLAYS : RUN_OUTDATED;
        stage_file_free(&file);
    }
    problems_free(&told_on_entering);
    return fit;
}

static RunFit load_run(CampaignState *state, int slot, int place, const StageRecord *record,
                       bool assisted, Replay *replay)
{
    char *path = slot_replay_path(state->save_folder, slot, record,
                                  assisted ? record->best_assisted : record->best, assisted);
    Problems problems = {0};
    *replay = (Replay){0};
    bool loaded = path && file_is_regular(path) && replay_file_load(replay, path, &problems);
    problems_flush(&problems, state->setup->log);
    free(path);
    if (!loaded || replay->rules_version > RULES_VERSION) {
        return RUN_NONE;
    }
    campaign_state_refresh_stage(state, place);
    bool as_made =
        replay->stage_hash == state->stages[place].hash && replay->rules_version == RULES_VERSION;
    return as_made ? RUN_PLAYS : verify_run(state, place, record->exit, replay);
}

bool campaign_state_load_best(CampaignState *state, int place, Replay *replay)
{
    StageRecord record = campaign_state_record(state, place);
    bool assisted = record_leads_assisted(record);
    return load_run(state, state->slot, place, &record, assisted, replay) == RUN_PLAYS;
}

bool campaign_state_best_is_outdated(CampaignState *state, int slot, int place,
                                     const StageRecord *record, bool assisted)
{
    Replay replay;
    bool outdated = load_run(state, slot, place, record, assisted, &replay) == RUN_OUTDATED &&
                    replay.stage_hash != state->stages[place].hash;
    replay_free(&replay);
    return outdated;
}

void campaign_state_judge_best(CampaignState *state, int place)
{
    StageRecord record = campaign_state_record(state, place);
    bool is_old = record.best > 0 && medal_times_exist(state->stages[place].medals) &&
                  campaign_state_best_is_outdated(state, state->slot, place, &record, false);
    state->stages[place].old_best = is_old ? record.best : 0;
}
