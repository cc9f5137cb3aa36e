#include "campaign_state.h"

#include "errors.h"

#include <kodama/os/path.h>

#include <stdlib.h>

static void read_stage(const Journey *journey, StageFacts *facts)
{
    StageFile file;
    Problems told_on_entering = {0};
    free(facts->name);
    *facts = (StageFacts){.path = facts->path, .stamp = file_stamp(facts->path)};
    if (stage_file_load(&file, facts->path, art_folder(journey->setup->art), &told_on_entering)) {
        facts->name = string_copy(file.name);
        facts->hash = file.stage.hash;
        facts->bell_count = bells_of(&file.stage).count;
        stage_file_free(&file);
    }
    if (told_on_entering.machine_error) {
        facts->stamp.size = -1; /* as no file has, so that it is read again */
    }
    problems_free(&told_on_entering);
}

void journey_refresh_stage(Journey *journey, int place)
{
    StageFacts *facts = &journey->stages[place];
    if (facts->path && !file_stamp_equal(facts->stamp, file_stamp(facts->path))) {
        read_stage(journey, facts);
    }
}

static Campaign *load_campaign(const AppSetup *setup, Problems *problems)
{
    char *own = path_join(art_folder(setup->art), "map/mountain.csv");
    const char *path = setup->campaign_path ? setup->campaign_path : own;
    Campaign *campaign = path ? campaign_load(path, problems) : NULL;
    free(own);
    return campaign;
}

Journey *journey_create(const AppSetup *setup, Problems *problems)
{
    Journey *journey = calloc(1, sizeof *journey);
    if (!journey || !(journey->campaign = load_campaign(setup, problems))) {
        free(journey);
        return NULL;
    }
    journey->setup = setup;
    for (int i = 0; i < journey->campaign->place_count; i++) {
        const MapPlace *place = &journey->campaign->places[i];
        if (place->is_stage &&
            !(journey->stages[i].path = path_join(setup->stage_folder, place->file))) {
            problems_out_of_memory(problems, place->id);
            journey_destroy(journey);
            return NULL;
        }
        journey_refresh_stage(journey, i);
    }
    return journey;
}

void journey_destroy(Journey *journey)
{
    if (!journey) {
        return;
    }
    for (int i = 0; i < MAP_MAX_PLACES; i++) {
        free(journey->stages[i].path);
        free(journey->stages[i].name);
    }
    campaign_destroy(journey->campaign);
    save_free(&journey->save);
    free(journey->failure);
    free(journey);
}

bool journey_open_slot(Journey *journey, int slot, Problems *problems)
{
    journey->slot = slot;
    SaveState state = slot_load(&journey->save, journey->setup->save_folder, slot, problems);
    return state == SAVE_NONE || state == SAVE_SOUND;
}

void journey_catch_up(Journey *journey)
{
    slot_catch_up(&journey->save, journey->setup->save_folder, journey->slot);
}

bool journey_try_write(Journey *journey, Problems *problems)
{
    bool written = slot_write(&journey->save, journey->setup->save_folder, journey->slot, problems);
    free(journey->failure);
    journey->failure = written ? NULL : errors_summary(problems);
    return written;
}

bool journey_write(Journey *journey)
{
    Problems problems = {0};
    bool written = journey_try_write(journey, &problems);
    problems_flush(&problems, journey->setup->log);
    return written;
}

void journey_count_tick(Journey *journey)
{
    journey->save.played_ticks += journey->save.played_ticks < INPUT_MAX_TICKS;
}

StageRecord journey_record(const Journey *journey, int place)
{
    return save_record(&journey->save, journey->campaign->places[place].id);
}

bool journey_has_cleared(const Journey *journey, int place)
{
    return place >= 0 && journey->campaign->places[place].is_stage &&
           journey_record(journey, place).cleared;
}

const Resume *journey_resume(const Journey *journey, int place)
{
    return save_resume(&journey->save, journey->campaign->places[place].id);
}

Tally journey_tally(const Journey *journey, const Save *save)
{
    Tally tally = {0};
    for (int i = 0; i < journey->campaign->place_count; i++) {
        const MapPlace *place = &journey->campaign->places[i];
        StageRecord record = save_record(save, place->id);
        tally.stages += place->is_stage;
        tally.cleared += place->is_stage && record.cleared;
        for (int bell = 0; bell < journey->stages[i].bell_count; bell++) {
            tally.bells += record.bells >> bell & 1;
            tally.all_bells++;
        }
    }
    return tally;
}

typedef enum { RUN_NONE, RUN_OUTDATED, RUN_PLAYS } RunFit;

/* Many changes to a stage or to the rules leave a run as it was. */
static RunFit try_again(const Journey *journey, int place, const Replay *replay)
{
    StageFile file;
    Problems told_on_entering = {0};
    ReplayReport report;
    RunFit fit = RUN_NONE;
    if (stage_file_load(&file, journey->stages[place].path, art_folder(journey->setup->art),
                        &told_on_entering)) {
        if (replay_verify(replay, &file.stage, &report)) {
            bool same =
                report.result.state == STATE_CLEARED && report.result.time == replay->result.time;
            fit = same ? RUN_PLAYS : RUN_OUTDATED;
        }
        stage_file_free(&file);
    }
    problems_free(&told_on_entering);
    return fit;
}

static RunFit load_run(Journey *journey, int place, bool assisted, Replay *replay)
{
    StageRecord record = journey_record(journey, place);
    char *path = slot_replay_path(journey->setup->save_folder, journey->slot, record.stage,
                                  assisted ? record.best_assisted : record.best, assisted);
    Problems problems = {0};
    *replay = (Replay){0};
    bool loaded = path && file_exists(path) && replay_file_load(replay, path, &problems);
    problems_flush(&problems, journey->setup->log);
    free(path);
    if (!loaded || replay->rules_version > RULES_VERSION) {
        return RUN_NONE;
    }
    journey_refresh_stage(journey, place);
    bool as_made =
        replay->stage_hash == journey->stages[place].hash && replay->rules_version == RULES_VERSION;
    return as_made ? RUN_PLAYS : try_again(journey, place, replay);
}

bool journey_load_best(Journey *journey, int place, Replay *replay)
{
    bool assisted = record_leads_assisted(journey_record(journey, place));
    return load_run(journey, place, assisted, replay) == RUN_PLAYS;
}

bool journey_best_is_outdated(Journey *journey, int place, bool assisted)
{
    Replay replay;
    RunFit fit = load_run(journey, place, assisted, &replay);
    replay_free(&replay);
    return fit == RUN_OUTDATED;
}
