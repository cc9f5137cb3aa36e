#include "campaign_run.h"

#include <kodama/os/path.h>

#include <stdlib.h>

/* A longer run is resumed without its past, rather than keep the player waiting. */
enum { MAX_RESUMED_TICKS = 60 * 60 * TICKS_PER_SECOND };

static const char *stage_id(const CampaignRun *run)
{
    return run->state->campaign->places[run->place].id;
}

/* Playing the saved buttons again gives back all of the run: coins, bells, clock and replay. False
 * if they no longer lead to that lantern, as after a change to the stage. */
static bool play_up_to(Playthrough *playthrough, const Resume *resume, int32_t lantern)
{
    Game *game = playthrough->live.game;
    int32_t ticks = int_min(input_ticks(&resume->input), MAX_RESUMED_TICKS);
    playthrough_restart(playthrough, resume->start);
    for (int32_t tick = 0; tick < ticks; tick++) {
        history_step(&playthrough->history, game, input_held(&resume->input, tick));
    }
    bool arrived = game->world.run.lantern == lantern && game->world.run.state == STATE_PLAYING &&
                   playthrough->history.result.time == resume->time;
    history_step(&playthrough->history, game, BUTTON_RETRY);
    view_reset(playthrough->live.view, game);
    return arrived;
}

/* False if the stage no longer has that lantern. What has been bought since is taken along, though
 * the run is then no longer one piece. */
static bool resume_run(CampaignRun *run, Playthrough *playthrough, const Resume *resume)
{
    const Stage *stage = playthrough->live.game->stage;
    int32_t lantern = stage_checkpoint_at(stage, resume->lantern);
    if (lantern == 0) {
        playthrough_tell(playthrough, "save:lantern_gone", true);
        return false;
    }
    run->start = save_start(&run->state->save);
    run->start.equipment = resume->start.equipment;
    bool has_same_gear = starts_have_same_purchases(run->start, resume->start);
    if (!has_same_gear || !play_up_to(playthrough, resume, lantern)) {
        playthrough_tell(playthrough, has_same_gear ? "save:run_broken" : "save:gear_changed",
                         true);
        Start start = run->start;
        start.lantern = lantern;
        start.abilities = resume->abilities & ~stage->abilities;
        start.equipment = resume->equipment;
        playthrough_restart(playthrough, start);
        playthrough->history.result.time = resume->time;
        Openings guess = openings_guess(stage, lantern);
        playthrough_reopen(playthrough, resume->lists_openings ? &resume->openings : &guess);
        openings_free(&guess);
    }
    playthrough->helps = resume->helps;
    run->saved_coins = playthrough->live.game->world.run.kept.coins;
    return true;
}

void campaign_run_load_ghost(const CampaignRun *run, Playthrough *playthrough)
{
    const Stage *stage = playthrough->live.game->stage;
    Replay best;
    bool fits = campaign_state_load_best(run->state, run->place, &best);
    ghost_destroy(playthrough->ghost);
    playthrough->ghost = fits ? ghost_create(stage, best.start, &best.input, NULL) : NULL;
    replay_free(&best);
}

void campaign_run_start_over(CampaignRun *run, Playthrough *playthrough)
{
    run->start = save_start(&run->state->save);
    run->saved_coins = 0;
    playthrough_start_over(playthrough, run->start);
}

void campaign_run_begin(CampaignRun *run, Playthrough *playthrough, bool resumes)
{
    playthrough->known_bells = campaign_state_record(run->state, run->place).bells;
    const Resume *resume = resumes ? campaign_state_resume(run->state, run->place) : NULL;
    playthrough_dress(playthrough, run->state->save.inventory.outfit);
    if (!resume || !resume_run(run, playthrough, resume)) {
        campaign_run_start_over(run, playthrough);
    }
    campaign_run_load_ghost(run, playthrough);
}

bool campaign_run_counts(const Playthrough *playthrough)
{
    const History *history = &playthrough->history;
    return history->replayable && !history->start.lantern && !history->start.abilities;
}

static void keep_lantern(const CampaignRun *run, const Playthrough *playthrough)
{
    const Game *game = playthrough->live.game;
    const History *history = &playthrough->history;
    Resume resume = {
        .lantern = game->stage->placements[game->world.run.lantern].cell,
        .time = history->result.time,
        .helps = playthrough_helps(playthrough),
        .abilities = game->world.run.kept.abilities,
        .equipment = game->world.run.kept.equipment,
        .start = run->start,
        .openings = openings_of(game),
        .lists_openings = true,
    };
    snprintf(resume.stage, sizeof resume.stage, "%s", stage_id(run));
    if (campaign_run_counts(playthrough) && history->result.ticks <= MAX_RESUMED_TICKS) {
        resume.input = history->input;
    }
    save_put_resume(&run->state->save, &resume);
    openings_free(&resume.openings);
}

static char *replay_path(const CampaignRun *run, const StageRecord *record, int32_t time,
                         bool assisted)
{
    const CampaignState *state = run->state;
    return slot_replay_path(state->save_folder, state->slot, record, time, assisted);
}

static void write_replay(const CampaignRun *run, Playthrough *playthrough,
                         const StageRecord *record, bool assisted)
{
    const History *history = &playthrough->history;
    char *path = replay_path(run, record, history->result.time, assisted);
    char *folder = path_folder(path);
    Problems problems = {0};
    Replay replay;
    replay_make(&replay, playthrough->live.game->stage, history->start, &history->input);
    replay.helps = playthrough_helps(playthrough);
    best_run_save(&replay, folder, path, &problems);
    playthrough_report(playthrough, &problems, "news:best_unsaved");
    replay_free(&replay);
    free(folder);
    free(path);
}

/* Returns the path of the replay that the run has beaten, or NULL. */
static char *keep_best(const CampaignRun *run, Playthrough *playthrough, StageRecord *record)
{
    int32_t *bests[] = {&record->best, &record->best_assisted};
    bool counts = campaign_run_counts(playthrough);
    /* A best time from another version of the stage may be unbeatable, so it is dropped. Its replay
     * stays. */
    for (int kind = 0; counts && kind < COUNT_OF(bests); kind++) {
        if (campaign_state_best_is_outdated(run->state, run->state->slot, run->place, record,
                                            kind)) {
            *bests[kind] = 0;
        }
    }
    int32_t time = playthrough->history.result.time;
    bool assisted = playthrough_helps(playthrough) != 0;
    int32_t before = playthrough->best.time = *bests[assisted];
    playthrough->best.helps = playthrough_helps(playthrough);
    playthrough->best.exit = record->exit;
    if (!counts || (before > 0 && time >= before)) {
        return NULL;
    }
    *bests[assisted] = time;
    if (run->state->save_folder) {
        write_replay(run, playthrough, record, assisted);
    }
    return before > 0 ? replay_path(run, record, before, assisted) : NULL;
}

static void keep_win(const CampaignRun *run, const Run *rules, StageRecord *record)
{
    Save *save = &run->state->save;
    /* What the run did not start with was stowed, or was found since it was put aside. */
    save->equipment = (save->equipment & ~run->start.equipment) | rules->hero.has.equipment;
    /* The pack may have grown since its end was told, and has then a new one to tell. */
    if (!campaign_state_is_won(run->state)) {
        save->seen &= ~(SEEN_ENDING | SEEN_TRUE_ENDING);
    }
    record->cleared = true;
    save_drop_resume(save, stage_id(run));
}

/* Nothing can take the clear away after a boss's last blow, so neither may a quit. */
static bool is_won(const Run *rules, const Stage *stage)
{
    return rules->state == STATE_CLEARED ||
           (rules->fight.state == FIGHT_DEFEAT && stage_ends_at(stage, rules->fight.boss));
}

/* Coins alone are not worth a write. */
static bool has_kept_more(const Run *before, const Run *now)
{
    return now->lantern != before->lantern || now->kept.bells > before->kept.bells ||
           now->kept.equipment != before->kept.equipment ||
           now->kept.abilities != before->kept.abilities;
}

/* Whether the hero has come back to its lantern, having opened something since it was saved. */
static bool has_opened_more(const CampaignRun *run, const Game *game, const Run *before)
{
    Vec feet = game->world.run.visit.feet;
    bool is_at_lantern = feet.x != before->visit.feet.x || feet.y != before->visit.feet.y;
    const Resume *saved = is_at_lantern ? campaign_state_resume(run->state, run->place) : NULL;
    return saved && openings_count(game) > saved->openings.count;
}

/* Going back in time takes no coin out of the save, and finding it again adds none. */
static void keep_coins(CampaignRun *run, const Game *game)
{
    const Run *rules = &game->world.run;
    int32_t coins = is_won(rules, game->stage) ? rules->hero.has.coins : rules->kept.coins;
    inventory_add_coins(&run->state->save.inventory, int_max(0, coins - run->saved_coins));
    run->saved_coins = int_max(run->saved_coins, coins);
}

void campaign_run_follow(CampaignRun *run, Playthrough *playthrough, const Run *before)
{
    const Game *game = playthrough->live.game;
    const Run *rules = &game->world.run;
    bool clears = rules->state == STATE_CLEARED && before->state != STATE_CLEARED;
    bool wins = clears || (is_won(rules, game->stage) && !is_won(before, game->stage));
    bool lights = rules->state == STATE_PLAYING && !is_won(rules, game->stage) &&
                  rules->lantern != 0 &&
                  (has_kept_more(before, rules) || has_opened_more(run, game, before));
    campaign_state_count_tick(run->state);
    keep_coins(run, game);
    if (!wins && !lights) {
        return;
    }
    if (wins) {
        campaign_state_catch_up(run->state); /* the time to beat may be another running game's */
    }
    StageRecord *record = save_edit_record(&run->state->save, stage_id(run));
    Bells bells = bells_of(game->stage);
    record->bells |= bells_taken(&bells, &game->world);
    playthrough->known_bells = record->bells;
    if (wins) {
        keep_win(run, rules, record);
    } else {
        keep_lantern(run, playthrough);
    }
    if (clears) {
        record = save_edit_exit_record(&run->state->save, stage_id(run), (Exit)rules->exit);
        record->cleared = true;
    }
    char *beaten = clears ? keep_best(run, playthrough, record) : NULL;
    bool written = campaign_state_write(run->state);
    if (written && beaten) {
        file_remove(beaten);
    }
    if (!written || lights) {
        playthrough_tell(playthrough, written ? "save:saved" : "save:failed", !written);
    }
    free(beaten);
}
