#include "playthrough.h"

#include <kodama/os/clock.h>
#include <kodama/stage/proof.h>

#include <stdlib.h>

enum {
    LOST_PLACE_TICKS = 2 * TICKS_PER_SECOND,
    NEWS_TICKS = 3 * TICKS_PER_SECOND / 2,
    BAD_NEWS_TICKS = 5 * TICKS_PER_SECOND,
    /* A tap undoes a slip, and a long hold crosses a stage. */
    REWIND_GEAR_TICKS = 2 * TICKS_PER_SECOND / 3,
    FASTEST_REWIND = 4,
    CLOSE_POLL_NS = NS_PER_SECOND / 2000,
};

void playthrough_tell(Playthrough *playthrough, const char *news, bool is_bad)
{
    playthrough->news = news;
    playthrough->news_is_bad = is_bad;
    playthrough->news_ticks = is_bad ? BAD_NEWS_TICKS : NEWS_TICKS;
}

void playthrough_report(Playthrough *playthrough, Problems *problems, const char *failure)
{
    if (problems->error_count > 0) {
        playthrough_tell(playthrough, failure, true);
    }
    problems_flush(problems, playthrough->setup->log);
}

void work_unless_closed(const AppSetup *setup, JobWork *work, void *context)
{
    bool (*is_closing)(void) = setup->is_closing;
    Job *job = job_start(work, context);
    while (is_closing && !job_is_done(job)) {
        if (is_closing()) {
            job_cancel(job);
        }
        clock_sleep_ns(CLOSE_POLL_NS);
    }
    job_wait(job);
}

static void read_best_run(void *context, const atomic_bool *cancelled)
{
    Playthrough *playthrough = context;
    const Stage *stage = playthrough->live.game->stage;
    Problems problems = {0};
    best_run_load(&playthrough->best, playthrough->setup->replay_folder, stage, EXIT_MAIN,
                  cancelled, &problems);
    playthrough_report(playthrough, &problems, "news:best_unread");
    playthrough->ghost = ghost_create(stage, (Start){0}, &playthrough->best.input, cancelled);
}

bool playthrough_open(Playthrough *playthrough, const AppSetup *setup, Recorder *recorder,
                      const char *path, Problems *problems)
{
    *playthrough = (Playthrough){
        .setup = setup, .recorder = recorder, .has_file = true, .watch = file_watch_start(path)};
    if (!live_stage_open(&playthrough->live, setup->art, path, problems)) {
        return false;
    }
    view_prepare_texts(playthrough->live.view);
    playthrough_restart(playthrough, (Start){0});
    work_unless_closed(playthrough->setup, read_best_run, playthrough);
    return true;
}

bool playthrough_open_text(Playthrough *playthrough, const AppSetup *setup, const char *name,
                           Bytes text, Problems *problems)
{
    *playthrough = (Playthrough){.setup = setup};
    if (!live_stage_open_text(&playthrough->live, setup->art, name, text, problems)) {
        return false;
    }
    free(playthrough->live.file->name);
    playthrough->live.file->name = string_copy(name);
    playthrough_restart(playthrough, (Start){0});
    return true;
}

static void dress_view(Playthrough *playthrough)
{
    Problems problems = {0};
    view_dress(playthrough->live.view, playthrough->outfit, &problems);
    problems_flush(&problems, playthrough->setup->log);
}

void playthrough_dress(Playthrough *playthrough, Outfit outfit)
{
    if (!outfit_equal(outfit, playthrough->outfit)) {
        playthrough->outfit = outfit;
        dress_view(playthrough);
    }
}

void autoplay_stop(Autoplay *autoplay)
{
    route_search_cancel(&autoplay->search);
    input_free(&autoplay->route);
    autoplay->tick = 0;
}

static void record(Playthrough *playthrough)
{
    if (playthrough->recorder) {
        Problems problems = {0};
        recorder_take(playthrough->recorder, playthrough->live.file, &playthrough->history,
                      playthrough_helps(playthrough), &problems);
        playthrough_report(playthrough, &problems, "news:recording_unsaved");
    }
}

/* One that cleared the stage was recorded when it did. */
static void abandon_run(Playthrough *playthrough)
{
    if (playthrough_state(playthrough) != STATE_CLEARED) {
        record(playthrough);
    }
}

/* Searches read the stage, so they end before it goes. */
static void close_stage(Playthrough *playthrough)
{
    autoplay_stop(&playthrough->autoplay);
    badge_close(&playthrough->badge);
    live_stage_close(&playthrough->live);
    ghost_destroy(playthrough->ghost);
    ghost_destroy(playthrough->route_ghost);
    playthrough->route_ghost = NULL;
    best_run_free(&playthrough->best);
}

void playthrough_close(Playthrough *playthrough)
{
    abandon_run(playthrough);
    close_stage(playthrough);
    history_free(&playthrough->history);
    problems_free(&playthrough->errors);
}

PlayState playthrough_state(const Playthrough *playthrough)
{
    return (PlayState)playthrough->live.game->world.run.state;
}

bool playthrough_is_whole(const Playthrough *playthrough)
{
    return playthrough->history.replayable && start_is_plain(playthrough->history.start);
}

bool playthrough_counts(const Playthrough *playthrough)
{
    return playthrough_is_whole(playthrough) && !playthrough->helped;
}

void playthrough_offer_best(Playthrough *playthrough)
{
    if (!playthrough_counts(playthrough)) {
        return;
    }
    const char *folder = playthrough->setup->replay_folder;
    const Stage *stage = playthrough->live.game->stage;
    Exit exit = playthrough->history.result.exit;
    Problems problems = {0};
    if (playthrough->best.exit != exit) {
        best_run_free(&playthrough->best);
        best_run_load(&playthrough->best, folder, stage, exit, NULL, &problems);
    }
    playthrough->best.time = best_run_offer(folder, stage, &playthrough->history.input,
                                            playthrough_helps(playthrough), &problems);
    playthrough_report(playthrough, &problems, "news:best_unsaved");
}

Helps playthrough_helps(const Playthrough *playthrough)
{
    return playthrough->helps | (playthrough->helped ? HELP_SHOW_ME : 0);
}

/* A run from anywhere but the stage's own start goes on with the clock of the one before it. */
static void begin_run(Playthrough *playthrough, LiveStage *live, Start start)
{
    int32_t time = playthrough->history.result.time;
    history_begin(&playthrough->history, live->game, start);
    playthrough->history.result.time = start_is_plain(start) ? 0 : time;
    playthrough->helps = start_is_plain(start) ? 0 : playthrough_helps(playthrough);
    playthrough->helped = false;
    view_reset(live->view, live->game);
}

void playthrough_restart(Playthrough *playthrough, Start start)
{
    begin_run(playthrough, &playthrough->live, start);
}

void playthrough_start_over(Playthrough *playthrough, Start start)
{
    abandon_run(playthrough);
    autoplay_stop(&playthrough->autoplay);
    playthrough_restart(playthrough, start);
    playthrough->history.result.time = 0;
    playthrough->time_before = 0;
    playthrough->helps = 0;
    playthrough->lost_place_ticks = 0;
}

static void reopen(Playthrough *playthrough, LiveStage *live, const Openings *openings)
{
    if (live->game->world.run.lantern != 0 && openings_apply(openings, live->game)) {
        playthrough->history.replayable = false;
        view_reset(live->view, live->game);
    }
}

void playthrough_reopen(Playthrough *playthrough, const Openings *openings)
{
    reopen(playthrough, &playthrough->live, openings);
}

/* The stage's own start, with the amulets and hearts that this run has. */
static Start start_afresh(const Game *game)
{
    const Run *run = &game->world.run;
    return (Start){.amulets = run->amulets, .extra_hearts = run->extra_hearts};
}

static Start start_with(int32_t lantern, Belongings has, const Game *game)
{
    Start start = start_afresh(game);
    start.lantern = lantern;
    start.abilities = has.abilities & ~game->stage->abilities;
    start.equipment = has.equipment;
    return start;
}

void playthrough_step(Playthrough *playthrough, Buttons held, Cues *cues)
{
    Game *game = playthrough->live.game;
    View *view = playthrough->live.view;
    const Run *run = &game->world.run;
    bool was_cleared = run->state == STATE_CLEARED;
    playthrough->rewind_ticks = 0;
    playthrough->helps |= (held & BUTTON_NO_DAMAGE) && !was_cleared ? HELP_NO_DAMAGE : 0;
    history_step(&playthrough->history, game, held);
    view_tick(view, game);
    cues_add_game(cues, game, view, &playthrough->live.file->theme_file);
    if (run->state == STATE_CLEARED && !was_cleared) {
        record(playthrough);
    } else if (!playthrough->history.replayable && events_include(&game->events, EVENT_RETRY) &&
               !autoplay_is_on(&playthrough->autoplay) && openings_count(game) == 0) {
        /* A retry undoes the move that a reload made, so from here there can be a replay again. But
         * a replay cannot start with a gate open. */
        playthrough_restart(playthrough, run->lantern ? start_with(run->lantern, run->kept, game)
                                                      : start_afresh(game));
    }
}

void playthrough_idle(Playthrough *playthrough)
{
    LiveStage *live = &playthrough->live;
    live->game->events.count = 0;
    view_tick(live->view, live->game);
}

bool playthrough_rewind(Playthrough *playthrough, Cues *cues)
{
    LiveStage *live = &playthrough->live;
    if (playthrough->rewind_ticks % REWIND_GEAR_TICKS == 0) {
        cues_add(cues, SOUND_REWIND);
    }
    int speed = int_min(1 + playthrough->rewind_ticks / REWIND_GEAR_TICKS, FASTEST_REWIND);
    playthrough->rewind_ticks++;
    if (!history_rewind(&playthrough->history, live->game, speed)) {
        return false;
    }
    playthrough->helps |= HELP_REWIND;
    view_tick_back(live->view, live->game);
    return true;
}

/* Starts the new version with what the hero had found, and where it was. An edit may shift every
 * slot, so the lantern is known by its cell. */
static void carry_over(Playthrough *playthrough, LiveStage *fresh)
{
    const Game *old = playthrough->live.game;
    const Run *run = &old->world.run;
    int32_t time = playthrough->history.result.time;
    Cell lit = old->stage->placements[run->lantern].cell;
    int32_t lantern = run->lantern ? stage_checkpoint_at(fresh->game->stage, lit) : 0;
    begin_run(playthrough, fresh, start_with(lantern, run->hero.has, old));
    Openings openings = openings_of(old);
    reopen(playthrough, fresh, &openings);
    openings_free(&openings);
    if (run->state != STATE_PLAYING) {
        return;
    }
    if (playthrough->lost_place_ticks == 0) {
        playthrough->lost_place = world_hero(&old->world)->position;
    }
    Vec place = playthrough->lost_place;
    Vec start = world_hero(&fresh->game->world)->position;
    bool is_there = place.x == start.x && place.y == start.y;
    bool moved = !is_there && game_move_hero(fresh->game, place);
    playthrough->lost_place_ticks = is_there || moved ? 0 : LOST_PLACE_TICKS;
    if (moved) {
        playthrough->history.replayable = false;
        playthrough->history.result.time = time;
        view_reset(fresh->view, fresh->game);
    }
}

/* If only texts or decorations have changed, the run simply goes on, past and all. */
static void hand_over(Playthrough *playthrough, LiveStage *fresh)
{
    const Game *old = playthrough->live.game;
    PlayState state = playthrough_state(playthrough);
    if (state == STATE_PLAYING && fresh->game->stage->hash == old->stage->hash) {
        fresh->game->world = old->world;
        workspace_rebuild(fresh->game->workspace, &fresh->game->world);
        view_reset(fresh->view, fresh->game);
        return;
    }
    abandon_run(playthrough);
    if (state == STATE_CLEARED) {
        begin_run(playthrough, fresh, start_afresh(old));
        playthrough->history.result.time = 0;
        playthrough->helps = 0;
    } else {
        carry_over(playthrough, fresh);
    }
}

bool playthrough_follow_file(Playthrough *playthrough)
{
    const char *path = playthrough->live.file->path;
    playthrough->lost_place_ticks = int_max(0, playthrough->lost_place_ticks - 1);
    playthrough->news_ticks = int_max(0, playthrough->news_ticks - 1);
    badge_tick(&playthrough->badge, playthrough->live.file);
    if (!playthrough->has_file || !file_watch_tick(&playthrough->watch, path)) {
        return false;
    }
    problems_free(&playthrough->errors);
    LiveStage fresh;
    bool loaded = live_stage_open(&fresh, playthrough->setup->art, path, &playthrough->errors);
    problems_print(&playthrough->errors, playthrough->setup->log);
    if (!loaded) {
        return false;
    }
    playthrough_tell(playthrough, "news:reloaded", false);
    hand_over(playthrough, &fresh);
    close_stage(playthrough);
    playthrough->live = fresh;
    dress_view(playthrough);
    work_unless_closed(playthrough->setup, read_best_run, playthrough);
    return true;
}

static void write_proof(void *context, const atomic_bool *cancelled)
{
    Playthrough *playthrough = context;
    const char *path = playthrough->live.file->path;
    bool up_to_date = file_stamp_equal(playthrough->watch.known, file_stamp(path));
    Problems problems = {0};
    if (file_is_regular_or_report(path, &problems) &&
        proof_embed(path, &playthrough->badge.found.route, cancelled, &problems)) {
        playthrough->badge.in_file = true;
        playthrough_tell(playthrough, "news:proof_kept", false);
        /* Nothing else is new in the file, so there is no need to reload it. */
        if (up_to_date) {
            playthrough->watch = file_watch_start(path);
        }
    }
    playthrough_report(playthrough, &problems, "news:proof_unsaved");
}

void playthrough_keep_proof(Playthrough *playthrough)
{
    work_unless_closed(playthrough->setup, write_proof, playthrough);
}
