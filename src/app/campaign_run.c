#include "campaign_run.h"

#include <kodama/os/path.h>

#include <stdlib.h>

/* A longer run is resumed without its past, rather than keep the player waiting. */
enum { MAX_RESUMED_TICKS = 60 * 60 * TICKS_PER_SECOND };

static const char *stage_id(const CampaignRun *run)
{
    return run->journey->campaign->places[run->place].id;
}

/* Whether the start and the buttons give the run from the stage's own beginning. */
static bool is_whole(const History *history)
{
    return history->replayable && !history->start.lantern && !history->start.abilities;
}

/* Playing the saved buttons again gives back all of the run: coins, bells, clock and replay. False
 * if they no longer lead to that lantern, as after a change to the stage. */
static bool play_up_to(Playthrough *playthrough, const Resume *resume, int32_t lantern)
{
    Game *game = playthrough->live.game;
    int32_t ticks = int_min(input_ticks(&resume->input), MAX_RESUMED_TICKS);
    playthrough_restart(playthrough, (Start){.equipment = resume->start_equipment});
    for (int32_t tick = 0; tick < ticks; tick++) {
        history_step(&playthrough->history, game, input_held(&resume->input, tick));
    }
    bool arrived = game->world.run.lantern == lantern && game->world.run.state == STATE_PLAYING &&
                   playthrough->history.result.time == resume->time;
    history_step(&playthrough->history, game, BUTTON_RETRY);
    view_reset(playthrough->live.view, game);
    return arrived;
}

/* False if the stage no longer has that lantern. */
static bool resume_run(Playthrough *playthrough, const Resume *resume)
{
    const Stage *stage = playthrough->live.game->stage;
    int32_t lantern = stage_checkpoint_at(stage, resume->lantern);
    if (lantern == 0) {
        return false;
    }
    if (!play_up_to(playthrough, resume, lantern)) {
        playthrough_restart(playthrough, (Start){.lantern = lantern,
                                                 .abilities = resume->abilities & ~stage->abilities,
                                                 .equipment = resume->equipment});
        playthrough->history.result.time = resume->time;
    }
    playthrough->helps = resume->helps;
    return true;
}

static void raise_ghost(const CampaignRun *run, Playthrough *playthrough)
{
    const Stage *stage = playthrough->live.game->stage;
    Replay best;
    bool fits = journey_load_best(run->journey, run->place, &best) &&
                best.stage_hash == stage->hash && best.rules_version == RULES_VERSION;
    ghost_destroy(playthrough->ghost);
    playthrough->ghost = fits ? ghost_create(stage, best.start, &best.input) : NULL;
    replay_free(&best);
}

void campaign_run_begin(CampaignRun *run, Playthrough *playthrough, bool resumes)
{
    const Save *save = &run->journey->save;
    playthrough->in_campaign = true;
    if (!resumes || !resume_run(playthrough, &save->resume)) {
        playthrough_restart(playthrough, (Start){.equipment = save->stowed ? 0 : save->equipment});
    }
    run->saved_lantern = playthrough->live.game->world.run.lantern;
    run->saved_bells = playthrough->live.game->world.run.kept.bells;
    raise_ghost(run, playthrough);
}

static bool comes_before(Cell a, Cell b)
{
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/* A bit for each bell that has been picked up, counting from the stage's left. */
static int32_t bells_found(const Game *game)
{
    const Stage *stage = game->stage;
    int32_t bells = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (stage->placements[slot].kind != KIND_BELL || !game->world.characters[slot].claim) {
            continue;
        }
        int rank = 0;
        for (int32_t other = 0; other < stage->placement_count; other++) {
            rank += stage->placements[other].kind == KIND_BELL &&
                    comes_before(stage->placements[other].cell, stage->placements[slot].cell);
        }
        bells |= rank < SAVE_MAX_BELLS ? 1 << rank : 0;
    }
    return bells;
}

static void keep_lantern(const CampaignRun *run, const Playthrough *playthrough)
{
    const Game *game = playthrough->live.game;
    const History *history = &playthrough->history;
    Save *save = &run->journey->save;
    save_drop_resume(save);
    save->resume = (Resume){
        .lantern = game->stage->placements[game->world.run.lantern].cell,
        .time = history->result.time,
        .helps = playthrough_helps(playthrough),
        .abilities = game->world.run.kept.abilities,
        .equipment = game->world.run.kept.equipment,
    };
    snprintf(save->resume.stage, sizeof save->resume.stage, "%s", stage_id(run));
    if (is_whole(history) && history->result.ticks <= MAX_RESUMED_TICKS) {
        save->resume.start_equipment = history->start.equipment;
        input_copy(&save->resume.input, &history->input);
    }
}

static char *replay_path(const CampaignRun *run, int32_t time, bool assisted)
{
    const Journey *journey = run->journey;
    return slot_replay_path(journey->setup->save_folder, journey->slot, stage_id(run), time,
                            assisted);
}

static void write_replay(const CampaignRun *run, Playthrough *playthrough, bool assisted)
{
    const History *history = &playthrough->history;
    char *path = replay_path(run, history->result.time, assisted);
    char *folder = path ? path_folder(path) : NULL;
    Problems problems = {0};
    Replay replay = {0};
    if (!folder ||
        !replay_make(&replay, playthrough->live.game->stage, history->start, &history->input)) {
        problems_out_of_memory(&problems, path);
    } else {
        replay.helps = playthrough_helps(playthrough);
        best_run_save(&replay, folder, path, &problems);
    }
    playthrough_report(playthrough, &problems, "news:best_unsaved");
    replay_free(&replay);
    free(folder);
    free(path);
}

/* Returns the path of the replay that the run has outdone, or NULL. */
static char *keep_clear(const CampaignRun *run, Playthrough *playthrough, StageRecord *record)
{
    Save *save = &run->journey->save;
    int32_t time = playthrough->history.result.time;
    bool assisted = playthrough_helps(playthrough) != 0;
    int32_t *best = assisted ? &record->best_assisted : &record->best;
    int32_t before = playthrough->best.time = *best;
    playthrough->best.helps = playthrough_helps(playthrough);
    int32_t carried = playthrough->live.game->world.run.hero.has.equipment;
    /* What the run did not start with was stowed, or was found since it was put aside. */
    save->equipment = (save->equipment & ~playthrough->history.start.equipment) | carried;
    record->cleared = true;
    if (journey_can_resume(run->journey, run->place)) {
        save_drop_resume(save);
    }
    if (before > 0 && time >= before) {
        return NULL;
    }
    *best = time;
    if (is_whole(&playthrough->history) && run->journey->setup->save_folder) {
        write_replay(run, playthrough, assisted);
    }
    return before > 0 ? replay_path(run, before, assisted) : NULL;
}

void campaign_run_follow(CampaignRun *run, Playthrough *playthrough)
{
    const Game *game = playthrough->live.game;
    const Run *rules = &game->world.run;
    bool cleared = rules->state == STATE_CLEARED;
    bool clears = cleared && !run->ended;
    bool lights = rules->state == STATE_PLAYING && rules->lantern != 0 &&
                  (rules->lantern != run->saved_lantern || rules->kept.bells > run->saved_bells);
    run->ended &= cleared;
    journey_count_tick(run->journey);
    StageRecord *record =
        clears || lights ? save_edit_record(&run->journey->save, stage_id(run)) : NULL;
    if (!record) {
        return; /* if that is for want of memory, the next tick tries again */
    }
    run->ended = cleared;
    run->saved_lantern = rules->lantern;
    run->saved_bells = rules->kept.bells;
    record->bells |= bells_found(game);
    char *outdone = clears ? keep_clear(run, playthrough, record) : NULL;
    if (lights) {
        keep_lantern(run, playthrough);
    }
    bool written = journey_write(run->journey);
    if (written && outdone) {
        file_remove(outdone);
    }
    if (!written || lights) {
        playthrough_tell(playthrough, written ? "save:saved" : "save:failed", !written);
    }
    free(outdone);
}
