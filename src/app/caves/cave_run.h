/* The endless caves: a run down floor after floor, and the records that it leaves. They live in
 * memory, so play goes on when the disk refuses them. */
#pragma once

#include "cave_job.h"
#include "play/playthrough.h"

enum { FIRST_TRIES = 3, MOST_TRIES = 9, COINS_A_TRY = 100 };

typedef struct {
    const AppSetup *setup;
    int32_t today; /* the seed of the cave of the day */
    CaveRecords records;
    CaveRecords known;  /* what their file held when it was last read or written */
    bool unsaved;       /* the file could not be read, or the last write failed */
    int32_t best_floor; /* before this run, for a run with no assist and for one with */
    int32_t best_assisted_floor;
    CaveProgress top; /* the run as it entered the floor in play */
    CaveProgress
        now;      /* what has come of that so far: no tries left, or the top of the next floor */
    Cave cave;    /* the floor in play */
    bool kept;    /* it is in My stages */
    CaveJob *job; /* the floor to come */
} CaveRun;

/* False if the records could not be read just now: going on would write new ones over them. */
bool cave_run_open(CaveRun *cave_run, const AppSetup *setup, Problems *problems);
void cave_run_close(CaveRun *cave_run);

/* Takes in the records and the run of another running game. */
void cave_run_catch_up(CaveRun *cave_run);

/* Writes the records if the file lacks any of them. */
bool cave_run_save(CaveRun *cave_run, Problems *problems);

/* Today's date in UTC, as YYYYMMDD. */
int32_t cave_run_daily_seed(void);

/* Each starts generating the floor that the run is to enter. */
void cave_run_begin(CaveRun *cave_run, int32_t seed);
void cave_run_resume(CaveRun *cave_run);

static inline bool cave_run_can_resume(const CaveRun *cave_run)
{
    return cave_run->records.run.at.floor > 0 && cave_run->records.run.tries > 0;
}

/* Makes sure that the floor to enter is being generated. True once it waits for cave_run_enter. */
bool cave_run_is_ready(CaveRun *cave_run);

/* Opens that floor as the playthrough, and starts generating the one below. */
bool cave_run_enter(CaveRun *cave_run, Playthrough *playthrough, Problems *problems);

/* After each change to the playthrough. It saves whatever must outlast a crash. */
void cave_run_follow(CaveRun *cave_run, Playthrough *playthrough);

/* Goes back to the top of the floor. Like a retry it costs a try, unless a death has just cost one,
 * and the run keeps its time and its assists. There must be a try left for it. */
void cave_run_restart_floor(CaveRun *cave_run, Playthrough *playthrough);

/* The depth to beat, from before this run: the assisted one if the run is. */
int32_t cave_run_best_before(const CaveRun *cave_run);

/* The menu item for the next, or NULL if there is nothing to do. */
const char *cave_run_keep_label(const CaveRun *cave_run);

/* Copies the floor in play to the player's own stages, over no other file. */
void cave_run_keep_floor(CaveRun *cave_run, Playthrough *playthrough);
