#include "cave_run.h"

#include <kodama/os/path.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char RECORDS_NAME[] = "caves.csv";

int32_t expedition_daily_seed(void)
{
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    return date ? (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday : 0;
}

static SaveState read_records(Expedition *expedition, Problems *problems)
{
    if (!expedition->setup->save_folder) {
        return SAVE_DAMAGED;
    }
    char *path = path_join(expedition->setup->save_folder, RECORDS_NAME);
    SaveState state = caves_file_catch_up(&expedition->records, &expedition->known, path, problems);
    free(path);
    return state;
}

bool expedition_open(Expedition *expedition, const AppSetup *setup, Problems *problems)
{
    *expedition = (Expedition){.setup = setup, .today = expedition_daily_seed()};
    SaveState state = read_records(expedition, problems);
    expedition->unsaved = state == SAVE_DAMAGED || state == SAVE_NEWER;
    return state != SAVE_UNREAD;
}

void expedition_catch_up(Expedition *expedition)
{
    Problems told_on_writing = {0};
    read_records(expedition, &told_on_writing);
    problems_free(&told_on_writing);
}

void expedition_close(Expedition *expedition)
{
    dig_cancel(&expedition->dig);
    cave_free(&expedition->cave);
}

static bool make_folder(const char *folder, Problems *problems)
{
    if (!folder) {
        problems_error(problems, (Place){.file = "kodama"},
                       "the system names no folder to write in; set KODAMA_HOME to one");
    }
    return folder && folder_make_or_report(folder, problems);
}

bool expedition_save(Expedition *expedition, Problems *problems)
{
    if (memcmp(&expedition->records, &expedition->known, sizeof expedition->known) == 0) {
        return true;
    }
    const char *folder = expedition->setup->save_folder;
    char *path = make_folder(folder, problems) ? path_join(folder, RECORDS_NAME) : NULL;
    expedition->unsaved =
        !path || !caves_file_write(&expedition->records, &expedition->known, path, problems);
    free(path);
    return !expedition->unsaved;
}

static void note_depth(Depth *record, Depth depth)
{
    *record = depth.floor > record->floor ? depth : *record;
}

static void record_run(Expedition *expedition, Playthrough *playthrough)
{
    CaveRun run = expedition->now;
    CaveRecords *records = &expedition->records;
    records->run = run.tries > 0 ? run : (CaveRun){0};
    note_depth(run.helps ? &records->best_assisted : &records->best, run.at);
    if (run.at.seed == expedition->today && !run.helps) {
        records->daily.floor = records->daily.seed == run.at.seed ? records->daily.floor : 0;
        note_depth(&records->daily, run.at);
    }
    Problems problems = {0};
    expedition_save(expedition, &problems);
    playthrough_report(playthrough, &problems, "save:failed");
}

static void set_out(Expedition *expedition, CaveRun run)
{
    expedition->now = run;
    expedition->best_floor = expedition->records.best.floor;
    expedition->best_assisted_floor = expedition->records.best_assisted.floor;
    expedition_is_ready(expedition);
}

void expedition_begin(Expedition *expedition, int32_t seed)
{
    set_out(expedition, (CaveRun){.at = {seed, 1}, .tries = FIRST_TRIES});
}

void expedition_resume(Expedition *expedition)
{
    set_out(expedition, expedition->records.run);
}

bool expedition_is_ready(Expedition *expedition)
{
    if (!dig_is_for(expedition->dig, expedition->now.at)) {
        dig_cancel(&expedition->dig);
        expedition->dig = dig_start(expedition->now.at);
    }
    return dig_has_ended(expedition->dig);
}

static Depth below(Depth depth)
{
    return (Depth){depth.seed, int_min(depth.floor + 1, CAVE_MAX_FLOOR)};
}

bool expedition_enter(Expedition *expedition, Playthrough *playthrough, Problems *problems)
{
    Depth at = expedition->now.at;
    PhraseText name = phrase_fill(expedition->setup->art, "caves:name", number_text(at.seed).text,
                                  number_text(at.floor).text);
    Cave cave;
    CaveResult result = dig_finish(&expedition->dig, &cave);
    if (result == CAVE_NONE_PROVED) {
        problems_error(problems, (Place){.file = name.text}, "the solver proved no draft of it");
    } else if (result != CAVE_MADE) {
        problems_out_of_memory(problems, name.text);
    }
    if (result != CAVE_MADE || !playthrough_open_text(playthrough, expedition->setup, name.text,
                                                      cave.file.text, problems)) {
        cave_free(&cave);
        return false;
    }
    cave_free(&expedition->cave);
    expedition->cave = cave;
    expedition->kept = false;
    expedition->top = expedition->now;
    expedition->dig = dig_start(below(at));
    playthrough->expedition = expedition;
    playthrough_restart(playthrough, (Start){.equipment = expedition->top.equipment});
    record_run(expedition, playthrough);
    return true;
}

/* Worked out afresh from the top of the floor, so that rewinding gives back what it takes back. */
static CaveRun run_so_far(CaveRun run, const Playthrough *playthrough)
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

void expedition_follow(Expedition *expedition, Playthrough *playthrough)
{
    CaveRun run = run_so_far(expedition->top, playthrough);
    if (memcmp(&run, &expedition->now, sizeof run) != 0) {
        expedition->now = run;
        record_run(expedition, playthrough);
    }
}

int32_t expedition_best_before(const Expedition *expedition)
{
    return expedition->now.helps ? expedition->best_assisted_floor : expedition->best_floor;
}

const char *expedition_keep_label(const Expedition *expedition)
{
    return expedition->kept ? NULL : "caves:keep";
}

/* The first name that is free, or that holds this very floor: an earlier copy may have been edited.
 */
static char *path_to_keep(const Expedition *expedition, const char *folder)
{
    Depth at = expedition->top.at;
    char *path = string_format("%s/cave-%d-floor-%d.csv", folder, at.seed, at.floor);
    for (int copy = 2; path && file_exists(path); copy++) {
        Bytes bytes = {0};
        bool is_same = file_read(path, (size_t)expedition->cave.file.size, &bytes) == 0 &&
                       strcmp(bytes.data, expedition->cave.file.text) == 0;
        free(bytes.data);
        if (is_same) {
            break;
        }
        free(path);
        path = string_format("%s/cave-%d-floor-%d-%d.csv", folder, at.seed, at.floor, copy);
    }
    return path;
}

void expedition_keep_floor(Expedition *expedition, Playthrough *playthrough)
{
    const char *folder = expedition->setup->own_stage_folder;
    Problems problems = {0};
    char *path = make_folder(folder, &problems) ? path_to_keep(expedition, folder) : NULL;
    expedition->kept = path && csv_writer_save(&expedition->cave.file, path, &problems);
    playthrough_tell(playthrough, expedition->kept ? "caves:kept" : "caves:not_kept",
                     !expedition->kept);
    playthrough_report(playthrough, &problems, "caves:not_kept");
    free(path);
}
