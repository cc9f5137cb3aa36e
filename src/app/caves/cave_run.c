#include "cave_run.h"

#include <kodama/os/path.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char RECORDS_NAME[] = "caves.csv";

int32_t cave_run_daily_seed(void)
{
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    return date ? (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday : 0;
}

static SaveState read_records(CaveRun *cave_run, Problems *problems)
{
    if (!cave_run->setup->save_folder) {
        return SAVE_DAMAGED;
    }
    char *path = path_join(cave_run->setup->save_folder, RECORDS_NAME);
    SaveState state = caves_file_catch_up(&cave_run->records, &cave_run->known, path, problems);
    free(path);
    return state;
}

bool cave_run_open(CaveRun *cave_run, const AppSetup *setup, Problems *problems)
{
    *cave_run = (CaveRun){.setup = setup, .today = cave_run_daily_seed()};
    SaveState state = read_records(cave_run, problems);
    cave_run->unsaved = state == SAVE_DAMAGED || state == SAVE_NEWER;
    return state != SAVE_UNREAD;
}

void cave_run_catch_up(CaveRun *cave_run)
{
    Problems told_on_writing = {0};
    read_records(cave_run, &told_on_writing);
    problems_free(&told_on_writing);
}

void cave_run_close(CaveRun *cave_run)
{
    cave_job_cancel(&cave_run->job);
    cave_free(&cave_run->cave);
}

static bool make_folder(const char *folder, Problems *problems)
{
    if (!folder) {
        problems_error(problems, (Place){.file = "kodama"},
                       "the system names no folder to write in; set KODAMA_HOME to one");
    }
    return folder && folder_make_or_report(folder, problems);
}

bool cave_run_save(CaveRun *cave_run, Problems *problems)
{
    if (memcmp(&cave_run->records, &cave_run->known, sizeof cave_run->known) == 0) {
        return true;
    }
    const char *folder = cave_run->setup->save_folder;
    char *path = make_folder(folder, problems) ? path_join(folder, RECORDS_NAME) : NULL;
    cave_run->unsaved =
        !path || !caves_file_write(&cave_run->records, &cave_run->known, path, problems);
    free(path);
    return !cave_run->unsaved;
}

static void note_depth(Depth *record, Depth depth)
{
    *record = depth.floor > record->floor ? depth : *record;
}

static void record_run(CaveRun *cave_run, Playthrough *playthrough)
{
    CaveProgress run = cave_run->now;
    CaveRecords *records = &cave_run->records;
    records->run = run.tries > 0 ? run : (CaveProgress){0};
    note_depth(run.helps ? &records->best_assisted : &records->best, run.at);
    if (run.at.seed == cave_run->today && !run.helps) {
        records->daily.floor = records->daily.seed == run.at.seed ? records->daily.floor : 0;
        note_depth(&records->daily, run.at);
    }
    Problems problems = {0};
    cave_run_save(cave_run, &problems);
    playthrough_report(playthrough, &problems, "save:failed");
}

static void start_run_at(CaveRun *cave_run, CaveProgress run)
{
    cave_run->now = run;
    cave_run->best_floor = cave_run->records.best.floor;
    cave_run->best_assisted_floor = cave_run->records.best_assisted.floor;
    cave_run_is_ready(cave_run);
}

void cave_run_begin(CaveRun *cave_run, int32_t seed)
{
    start_run_at(cave_run, (CaveProgress){.at = {seed, 1}, .tries = FIRST_TRIES});
}

void cave_run_resume(CaveRun *cave_run)
{
    start_run_at(cave_run, cave_run->records.run);
}

bool cave_run_is_ready(CaveRun *cave_run)
{
    if (!cave_job_is_for(cave_run->job, cave_run->now.at)) {
        cave_job_cancel(&cave_run->job);
        cave_run->job = cave_job_start(cave_run->now.at);
    }
    return cave_job_has_ended(cave_run->job);
}

static Depth below(Depth depth)
{
    return (Depth){depth.seed, int_min(depth.floor + 1, CAVE_MAX_FLOOR)};
}

bool cave_run_enter(CaveRun *cave_run, Playthrough *playthrough, Problems *problems)
{
    Depth at = cave_run->now.at;
    PhraseText name = phrase_fill(cave_run->setup->art, "caves:name", number_text(at.seed).text,
                                  number_text(at.floor).text);
    Cave cave;
    CaveResult result = cave_job_finish(&cave_run->job, &cave);
    if (result != CAVE_MADE) {
        problems_error(problems, (Place){.file = name.text}, "the solver proved no draft of it");
    }
    if (result != CAVE_MADE ||
        !playthrough_open_text(playthrough, cave_run->setup, name.text, cave.file, problems)) {
        cave_free(&cave);
        return false;
    }
    cave_free(&cave_run->cave);
    cave_run->cave = cave;
    cave_run->kept = false;
    playthrough->cave = at;
    cave_run->top = cave_run->now;
    cave_run->job = cave_job_start(below(at));
    playthrough_restart(playthrough, (Start){.equipment = cave_run->top.equipment});
    record_run(cave_run, playthrough);
    return true;
}

/* Worked out afresh from the top of the floor, so that rewinding gives back what it takes back. */
static CaveProgress run_so_far(CaveProgress run, const Playthrough *playthrough)
{
    const Run *rules = &playthrough->live.game->world.run;
    const Belongings *has = &rules->hero.has;
    run.helps |= playthrough_helps(playthrough);
    run.tries = int_max(1, run.tries - rules->retries) - (rules->state == STATE_DEAD);
    if (rules->state == STATE_CLEARED || run.tries == 0) {
        run.ticks = int_min(run.ticks + playthrough->history.result.time, INPUT_MAX_TICKS);
        run.coins += has->coins;
    }
    if (rules->state == STATE_CLEARED) {
        int32_t bought = run.coins / COINS_A_TRY - (run.coins - has->coins) / COINS_A_TRY;
        run.tries = int_min(run.tries + has->bells + bought, MOST_TRIES);
        run.equipment = has->equipment;
        run.at = below(run.at);
    }
    return run;
}

void cave_run_follow(CaveRun *cave_run, Playthrough *playthrough)
{
    CaveProgress run = run_so_far(cave_run->top, playthrough);
    if (memcmp(&run, &cave_run->now, sizeof run) != 0) {
        cave_run->now = run;
        record_run(cave_run, playthrough);
    }
}

void cave_run_restart_floor(CaveRun *cave_run, Playthrough *playthrough)
{
    CaveProgress *top = &cave_run->top;
    CaveProgress now = run_so_far(*top, playthrough);
    top->tries = now.tries - (playthrough_state(playthrough) == STATE_PLAYING);
    top->helps = now.helps;
    top->ticks = int_min(top->ticks + playthrough->history.result.time, INPUT_MAX_TICKS);
    playthrough_start_over(playthrough, (Start){.equipment = top->equipment});
    cave_run_follow(cave_run, playthrough);
}

int32_t cave_run_best_before(const CaveRun *cave_run)
{
    return cave_run->now.helps ? cave_run->best_assisted_floor : cave_run->best_floor;
}

const char *cave_run_keep_label(const CaveRun *cave_run)
{
    return cave_run->kept ? NULL : "caves:keep";
}

/* The first name that is free, or that holds this very floor: an earlier copy may have been edited.
 */
static char *path_to_keep(const CaveRun *cave_run, const char *folder)
{
    Depth at = cave_run->top.at;
    char *path = string_format("%s/cave-%d-floor-%d.csv", folder, at.seed, at.floor);
    for (int copy = 2; file_exists(path); copy++) {
        Bytes bytes = {0};
        bool is_same = file_is_regular(path) &&
                       file_read(path, cave_run->cave.file.size, &bytes) == 0 &&
                       strcmp(bytes.data, cave_run->cave.file.data) == 0;
        free(bytes.data);
        if (is_same) {
            break;
        }
        free(path);
        path = string_format("%s/cave-%d-floor-%d-%d.csv", folder, at.seed, at.floor, copy);
    }
    return path;
}

void cave_run_keep_floor(CaveRun *cave_run, Playthrough *playthrough)
{
    const char *folder = cave_run->setup->own_stage_folder;
    Problems problems = {0};
    char *path = make_folder(folder, &problems) ? path_to_keep(cave_run, folder) : NULL;
    FileError error =
        path ? file_write(path, cave_run->cave.file.data, cave_run->cave.file.size) : 0;
    if (error) {
        problems_file_error(&problems, path, "write", error);
    }
    cave_run->kept = path && !error;
    playthrough_tell(playthrough, cave_run->kept ? "caves:kept" : "caves:not_kept",
                     !cave_run->kept);
    playthrough_report(playthrough, &problems, "caves:not_kept");
    free(path);
}
